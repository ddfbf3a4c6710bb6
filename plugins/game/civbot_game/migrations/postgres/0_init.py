from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "game_game" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "number" INT,
    "status" VARCHAR(16) NOT NULL,
    "mode" VARCHAR(16) NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "size" INT NOT NULL,
    "rated" BOOL NOT NULL,
    "voided" BOOL NOT NULL,
    "seed" TEXT NOT NULL,
    "channel_id" BIGINT,
    "thread_id" BIGINT,
    "steam_link" TEXT NOT NULL,
    "times_filled" INT NOT NULL,
    "changed_at" TIMESTAMPTZ NOT NULL,
    "started_at" TIMESTAMPTZ,
    "ended_at" TIMESTAMPTZ,
    "closed_at" TIMESTAMPTZ,
    "victory" VARCHAR(16),
    "turns" INT,
    "confirmed" BOOL NOT NULL,
    "disputed" BOOL NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "host_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "reported_by_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_game_game_guild_i_693560" UNIQUE ("guild_id", "number")
);
CREATE INDEX IF NOT EXISTS "idx_game_game_thread__53d19d" ON "game_game" ("thread_id");
CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_f0189e" ON "game_game" ("guild_id", "status", "started_at");
CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_322fb4" ON "game_game" ("guild_id", "ended_at");
        CREATE TABLE IF NOT EXISTS "game_ban" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "nation" VARCHAR(64) NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "member_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_game_ban_game_id_e45afc" UNIQUE ("game_id", "nation")
);
COMMENT ON TABLE "game_ban" IS 'A ban in one game. One without a member is a standing ban, copied at the start.';
        CREATE TABLE IF NOT EXISTS "game_journal" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "at" TIMESTAMPTZ NOT NULL,
    "kind" TEXT NOT NULL,
    "player_ids" JSONB NOT NULL,
    "details" JSONB NOT NULL,
    "notable" BOOL NOT NULL,
    "actor_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_game_journa_game_id_d305f0" ON "game_journal" ("game_id");
COMMENT ON TABLE "game_journal" IS 'Who did what to a game. Entries are only ever added.';
        CREATE TABLE IF NOT EXISTS "game_seat" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "position" INT NOT NULL,
    "picked" TEXT,
    "from_save" TEXT,
    "place" INT,
    "wants_substitute" BOOL NOT NULL,
    "substitute_turn" INT,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_game_seat_game_id_2e7098" ON "game_seat" ("game_id");
        CREATE TABLE IF NOT EXISTS "game_occupant" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "from_turn" INT,
    "ready" BOOL NOT NULL,
    "quit" BOOL NOT NULL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "seat_id" INT NOT NULL REFERENCES "game_seat" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_game_occupa_member__a54282" ON "game_occupant" ("member_id");
CREATE INDEX IF NOT EXISTS "idx_game_occupa_seat_id_e05ecd" ON "game_occupant" ("seat_id");
COMMENT ON TABLE "game_occupant" IS 'One stay in a seat: first the starter, then each substitute.';
        CREATE TABLE IF NOT EXISTS "game_standing_ban" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "nation" VARCHAR(64) NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_game_standi_guild_i_bff068" UNIQUE ("guild_id", "nation")
);"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "game_game";
        DROP TABLE IF EXISTS "game_occupant";
        DROP TABLE IF EXISTS "game_seat";
        DROP TABLE IF EXISTS "game_journal";
        DROP TABLE IF EXISTS "game_standing_ban";
        DROP TABLE IF EXISTS "game_ban";"""


MODELS_STATE = (
    "eJztXFFv2zYQ/iuEnzogC1onTbJhGGCnbpu2iYfEW4sWhUBLjM1FJl2JSup1+e8jJVGiJM"
    "o2E9uRPb5J5H2U9PF0PB6P/NEawQna70LS+hX8aBF+wy/ywj3QgtOpLBK3DA79TMYZpjLD"
    "kAXQZbz8Gvoh4kUeCt0ATxmmoulWB3BRgAmgBIG4edDnV3eYjWnEAAQTNBmiAOCQX4cMEg"
    "+TkcDsAZdOMfIAZICNkagL2L54qEdd/lQutqb2I4K/RchhdIR4RcCf8uVLRgOB8Zd9/cqv"
    "MfHQdxQKAXE7vXGuMfK9AqPYE6i43GGzaVx2RtjrWFB8zNBxqR9NSC48nfF3J5k0JkyUjh"
    "BBAWRINM+CSFBNIt9Pe0Wyn7x7LpK8ooLx0DWMfNFhAp28QF7WcpyL/sC56g0cp1XpTIlQ"
    "+E+LXEqEIvBXDeOvH4lX+Ln94vD48OTg6PCEi8SvmZUc3yePzolJgDE9F4PWfVwPGUwkYo"
    "5zUtNOqBB7OoaBntkcUWKXv3aZXcnlPHplQc5vrv+bIHgCvzs+IiM25rdHh3PY/Ktzefq2"
    "c/ns6PAn8UDKf9fkP75Ia9pxlSC8aAccI9VVEIv1dxsYXokK54wmZsiM0wLmQaymP/0ukS"
    "os7fWN1ixIG12k9zUNEB6R92gWs3xGxCjgIg2n8fDxJm1ky/T1XiqPLM17P4B32cCk/qf8"
    "yz3kI5aYzs7VaedVr6VR2sdQ6nLJ/fOsme1S12U5LfynBVYve1eDy7NTrrdCbYfQvbmDge"
    "cU9FfU0DYtlWSy1apJe1IugQSOYn7Eh4jXzlW54t5JBZ/r38nShQ5ePZl6NyrCiaEjUawT"
    "ZT8qlUi55GrFojC9CrjaOJC1OKIohTg8qbFe2Ea9sEhvHWqJzQF2MKt6CLmyV53aHqeuYm"
    "oL3ObozTm43FSIP1uQZMZxqzyNW8bLfXG0hJf74qjWyxVVJZ+Mehp/YTm+JbbJ04mG0BxE"
    "PnqwXmfgDar1LSSYN7GdSh3ifzRKXWuTpbidtGlMcvLpFTK7lPoIEj2hGabE6JCD1kWp9C"
    "rW5wPr+Or2+x9Ey5Mw/ObHBWeDkp7+ed7tcf2N1ZcL4cQrrhJ9S7FnzHQO2iDVWcnWch0i"
    "HdMD9L3OQiAtyes0wIaWdxUED3qfBgWCpY19dt75FHM6maU1H/oXb6S4wv/ph363RLU7ho"
    "QgXxv16eJRrVEu4nbIWf6l3T44OG4/Pzg6eXl4fPzy5HlmoqtV82x19+yN0OxCD1RVnY0D"
    "BD1j+guwNbH/BBPBDZMfMgQnjo/JjZG1KaCszTG2OQxPUMgf5/s6M1+v8yXY5vzB51viDA"
    "qjPEoCTRVaX3FOBIP15jxHlpj1Uui+vNhCv3uejp+d964GnfM/Cor+qjPoiZp2Qcll6bPy"
    "fCdrBHw8G7wF4hZ87l/0YjppyEZB/MRcbvBZBLJbMGLUIfTOgZ7KiSyWReUwjIw0GnZzEb"
    "mCbm7YGL5LvZzFjA37WMXZHm5yD7s+DR9mrVWg7eMm9/EtdhkNZg+NLSrwBzmam+nZhsQV"
    "WRQQTRS33qGU8js0fV2dL0nJNQ4mxiGvAs5GvQyiXh4Op5F5NFeFWb4N+FYX6JePvKioXV"
    "qR2HDoZczHWbNUMwVh7bVmIQhNaTy3G87MeK0CLb2L8/hkktCjss7eyFa2zGQsncmn2MrF"
    "qXziB380pbueyKdYwZo0vhqjYJldwGzVDhrnSaormJBppiLdFPb6/SXy6/L94xTIKwS30Z"
    "moI/t+fSmk7yifxkG/RxifJ1dSSQu1ewtSSv9OhGO5hduGPo4p8LAH7sZiew4FMN3bIx6F"
    "UQhggAAl/gygWxQA6HnIq+4NemgjmszVx2z3mefw7liu6Ub83PqMVPNgn12S2YIw3w3nsN"
    "qx9WvIUr7JuZmNXT+e+nAWb2bQjLDvrvoXesqLqPL/hF0G/gU+Dtc26rZ+u46IK7gFQ+4X"
    "M0zCffG831ub7xbB0vxuKfdA6Z8RDZS7xUMMYt+oTxRIMzpEPHZnOoTQxL2pDvfz4okKyo"
    "YTDcKJUKzUmIVeVIgNumgitE3c47tt+6O2ZzfqJpldy2bU+H+2gZYFlKpWr0FbUfuuG01h"
    "/NalGEJWs7cgfkBVwYUBBHEICNeEmTgaBAIRMeKiOAiVwz5QsCduCEDQHYMw4m1iFjFUDS"
    "Q8trEVBxT+L9GEte1cvQ7oxBEJCgbcFjDWn9CtkUFPEwifv1lKYqwzbOAMf4uwJtA1l2gJ"
    "sTwb8Pw0Z7Y0zJdb+TZ3PnqaUaogLKELpx0h0kXBDacdq1sga+K0Q1Go5p2Bs6WcNvUMnF"
    "iTK5MOqd9zJxzyT1rtGTjW8X9Cx39KQ6w/OrCWWhWySymJKxvQp9i9MdtRniManHbf2AW6"
    "eCIawltNcLGe8gLIsv6gZVHX5FyVTN6GCqom4w7yhp08SGY4mdXB7cTW5AiQjDrTKJgGaR"
    "Xcrq3ZtbXGTcgWrq0tk2kr11welW2rrvBsma/8BBm3V+kZ9dqj+dXKvUXT11R26bP6jaax"
    "6lGu9kj8p5/Z2iPx130kvt3QqOjxBhK97QaxtW8Q22RA9v4/yuilyA=="
)
