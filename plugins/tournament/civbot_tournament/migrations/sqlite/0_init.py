from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "tournament_tournament" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "channel_id" BIGINT NOT NULL,
    "name" TEXT NOT NULL,
    "state" VARCHAR(16) NOT NULL,
    "has_signup" INT NOT NULL,
    "ranking" TEXT,
    "capacity" INT NOT NULL,
    "table_size" INT NOT NULL,
    "advance" INT,
    "days" INT NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "rated" INT NOT NULL,
    "ended_at" TIMESTAMP,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_tournament__guild_i_c8dd21" ON "tournament_tournament" ("guild_id");
        CREATE TABLE IF NOT EXISTS "tournament_entrant" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "seed" INT NOT NULL,
    "withdrawn" INT NOT NULL,
    "champion" INT NOT NULL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "tournament_id" INT NOT NULL REFERENCES "tournament_tournament" ("id") ON DELETE CASCADE
) /* After accounts were merged a member may have two, of which one has withdrawn. */;
CREATE INDEX IF NOT EXISTS "idx_tournament__member__4d20f5" ON "tournament_entrant" ("member_id");
CREATE INDEX IF NOT EXISTS "idx_tournament__tournam_86c776" ON "tournament_entrant" ("tournament_id");
        CREATE TABLE IF NOT EXISTS "tournament_table" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "round" INT NOT NULL,
    "number" INT NOT NULL,
    "seats" INT NOT NULL,
    "quota" INT NOT NULL,
    "line_up" JSON NOT NULL,
    "ruling" JSON,
    "through" JSON,
    "trouble" VARCHAR(16),
    "game_id" INT REFERENCES "game_game" ("id") ON DELETE SET NULL,
    "tournament_id" INT NOT NULL REFERENCES "tournament_tournament" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_tournament__tournam_04040b" UNIQUE ("tournament_id", "round", "number")
) /* One game of a round. Its lists hold the ids of entrants. */;
CREATE INDEX IF NOT EXISTS "idx_tournament__game_id_718187" ON "tournament_table" ("game_id");
CREATE INDEX IF NOT EXISTS "idx_tournament__tournam_5899d4" ON "tournament_table" ("tournament_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "tournament_tournament";
        DROP TABLE IF EXISTS "tournament_table";
        DROP TABLE IF EXISTS "tournament_entrant";"""


MODELS_STATE = (
    "eJztmu9P2zgYx/8VK6+YxFWjMGCn00ktdKx30J4gu5s2TZGbuIlFYpfEWent+N/Pdn46dU"
    "tDV2hR3qD28fN1nI/Nk+d5mh8Go3FIYIAIa/UICyFhxq/ghyFM/INueB8YcDJRB4WRwZFf"
    "0ViopBlF/LMtph9DP0Lc5KDIDvGEYUqErjNmKATQtmlMWASmKEQgQKGLHAD5h2DERwM4Ax"
    "78jgCb0n1Ax2DqYdsDlCBu5hrMPCeEU9ISl3Soza+JibuR2WOC72JkMeoi5qGQX+PrN27G"
    "xEH3KMq+Tm6tMUa+o1DFjphA2i02m0hbn7AP0lEsfGTZ1I8DUjhPZsyjJPfGCVQXERRChs"
    "T0LIwFVBL7froTGedkpYVLssSSxkFjGPtia4Q6WUBhMyxrMDStm55pWcbctmWKEuvUZFMi"
    "tpwvNZJ374ol/NI+ODo5Oj08PjrlLnKZueXkIbl0ASYRSjwD03iQ45DBxEMyLqBGCNXBmr"
    "k/DjbDuIxsZijQFod8Z9gWLPOTPg+0S6mPINFDVXQVsiMu3BTa3LIBtkvAdYfDSzFzEEV3"
    "vjT0TfGd8kCXxMLBp6tu73rv4I0wcyfMkJ647cFgIlZWD3hZ1vCuwTuJ+FatSKxoNhU3di"
    "8k67KFemDndA3cBK7IIMa32sedmnypoD/QEGGX/IlmknefrwsSG2nIlvI7U5lwt1g/ZCcq"
    "sxbX50+jPAObP2gchYN8lESJs87NWee8Z2gCxTqMbe7ZusqneZ1kldiopyoO8wjat1MYOp"
    "ZyqsUIbdOKJfedHwraQdUCCXQlHXEfYtXlo52y1dY1yeB+jaqG5YpHa5ohLx1crhLFBAQh"
    "rz2cFujz+sPHEf/rUd8BvHoA2ImES1ovRfPlyzoTaSqVr5XblBMa8iTKc/qtKWVesJTJd2"
    "NFrrl/U8xospL0SK+OsxA0PDU8IwT5xKvjzP0bmhqadzFlsAbN3L+hqaHpY4KseDLP84+b"
    "4UAPtCSpIHWwzcB/8gm7KbTGb+OY2IIaGMXYZ5hELXG9343N5nM6mgKRUl0P/u5cn33sXO"
    "9ddT6/qdTZZ5fDrkRGI+aGchY5QbeyIWHsi+XU2I9CsdZ2pPnAthz05+bOPJ4UuF4d8CVJ"
    "Q34N8pxiWh+o5M88GPZ4bjFXL6q7UMgru8BvamvoG9UCZUF4D+C95SPiMo9/PTheshcZ+Y"
    "PjKvh0pC2HVNaiIqrXaiopnvQAfRzv7hUiTQOvaeDtSJvpCQ088R+/DmGhb12kk+xUdFgV"
    "aikmKjj59cHg0+Xli7buikO9qH+nHPvVm3iq7LFO3mLozXsA29U8sz1ICPK1D7AudhfyVX"
    "Wvqbp+324fHp603x4en747Ojl5d/o2Zz4/tAx+t38h+Cvpmabfpg24Jrpf1G5L/Z+U7m4b"
    "8iX0zN5nc3m1EczSkcvh4CJzr5YglWYc42yeWmvk4udDb/CAi8K0wN+9gsODkRXxvEHXYl"
    "r6ooYqfMZXNV7mrP/ENzVCSG61LaTFEaUk2eIaemtjig0n0MZsViM5KUte06Pz51XW4j55"
    "BPhXE6wXl9WKqOGq4Qqd79mjbUWoJcWGOkA7DdSBszo/7mXuzeHUPbpiH2lgrpac5eJtzo"
    "u3JC1LQNTLyHJNk4ytnowhfnOOBTUty3OOiuEA6WGXddUfl1JhK/uwezF4WYLWv+rdmJ2r"
    "v5QNOO+YPTHSVjK0zLpXPfr5JOCfvvkRiK/gy3DQq/4clfuZX0QP1IAxoxahUws6ZSaZOT"
    "Op7dIY85uo2zwpq15R7/8ZOidLfiGQUNdpXcs3Ty+yWXZrB1ZuXpdO3su/d/rwPzdsp1Y="
)
