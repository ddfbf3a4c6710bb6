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
CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_a2b04b" ON "game_game" ("guild_id", "started_at", "number");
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
        DROP TABLE IF EXISTS "game_seat";
        DROP TABLE IF EXISTS "game_game";
        DROP TABLE IF EXISTS "game_journal";
        DROP TABLE IF EXISTS "game_standing_ban";
        DROP TABLE IF EXISTS "game_occupant";
        DROP TABLE IF EXISTS "game_ban";"""


MODELS_STATE = (
    "eJztXG1v2zYQ/iuEPnVAFrROmmTDMMBO3TRtEw+xtxYtCoGWaJuLTDoSldTr8t9HynqhJM"
    "o2HduRPX6TyHso6eHxdDwe+cMawjE6bEFi/Qp+WITf8Ius8ABYcDJJisQtg30vlbH7sUw/"
    "YD50GC8fQC9AvMhFgePjCcNUNG01ARcFmABKEIiaBx1+9YDZiIYMQDBG4z7yAQ74dcAgcT"
    "EZCswBcOgEIxdABtgIiTqfHYqHutThT+ViG2o/JPguRDajQ8QrfP6Ur19TGgiMvuzbN36N"
    "iYu+o0AIiNvJrT3AyHNzjGJXoKJym00nUdklYW8jQfExfduhXjgmmfBkyt+dpNKYMFE6RA"
    "T5kCHRPPNDQTUJPS/ulYT92btnIrNXlDAuGsDQEx0m0LMXyMos277u9Oxuu2fbVqkzE4TE"
    "f1zkUCIUgb9qEH39ULzCz41Xx6fHZ0cnx2dcJHrNtOT0cfbojJgZMKLnumc9RvWQwZlExH"
    "FGatwJJWLPR9BXM5shCuzy1y6ym3A5j96kIOM30/9tEDyG320PkSEb8duT4zls/tW8OX/X"
    "vHlxcvyTeCDlw3U2jq/jmkZUJQjP2wFbS3UlxGL93QWG16LCGaMzM6THaQ6zEqvxoN8nUo"
    "WlHdwqzUJio/P0vqU+wkPyAU0jli+J+As4SMFp9Pu4iBvZMX19TJQnKc1634cP6Y9JHqf8"
    "y13kITYznc3uefNN21Io7VModbjk4VXazG6p67Kc5sZpjtWbdrd3c3nO9VaobR86tw/Qd+"
    "2c/ooa2qCFklS2XDVujIslkMBhxI/4EPHamSqX3LtEwef6d0npQgevmky1GxXimaEjYaQT"
    "RT8qloi55GrFwiC+8rna2JBZHJGXQhyurpFQhUcaX21rvlqotiGVxGYA88sr+xHZkCi7vm"
    "1OXckg57jN0Ntzg7lBEeNfkKTHsVWc7C3jC786WcIXfnVS6QuLqoLnRl2FV7Ec3wm2zpOO"
    "mtDshx5aWa9T8BbV+h4SzJvYTaUO8D8Kpa60yYm4mdopTPLs00tktij1ECRqQlNMgdE+B2"
    "2K0sSr2JynrOKr1el8FC2Pg+DOiwouewU9/fOq1eb6G6kvF8Iz37lM9D3FrjbTGWiLVKcl"
    "O8t1gFRM99D3KguBlCRv0gBrWt51ENxrf+7lCE5s7Iur5ueI0/E0rvnYub5IxCX+zz92Wg"
    "WqnREkBHnK2FALDyuNch63R87yL43G0dFp4+XRydnr49PT12cvUxNdrppnq1uXF0Kzcz1Q"
    "VnU28hF0tenPwTbE/jNMBLdMfsAQHNseJrda1iaHMjZH2+YwPEYBf5znqcx8tc4XYNvzB1"
    "/uiDMojPIwDTnlaX3DOREMVpvzDFlg1o2hh8nFDvrd83T88qrd7TWv/sgp+ptmry1qGjkl"
    "T0pfFOc7aSPg02XvHRC34Evnuh3RSQM29KMnZnK9LyLcbcGQUZvQBxu6MidJcVJUDMNIkU"
    "Wdbs4j19DNNfuH71Mvp5FlzT6WcaaH69zDjkeD1ay1DDR9XOc+vscOo/501diiBF/J0dxO"
    "z9YkrshCnyiiuNUOZSK/R9PX9fmSlAywP9YOeeVwJuqlEfVycTAJ9aO5MszwrcG3vFi/fO"
    "RFRu3TisSWQy8j/p/VS0iTEMZeKxaC0IRGc7v+VI/XMtDQuzjbL0klelJu2kXSyo6ZjKXz"
    "/SRbuTjhTwzwJ1O67+l+khWsSParMAqG2QXMlu2gdjalvIIJmWIq0ophbz/cIK9qV0CUKN"
    "lFcBediSqyHzeXaPqe8mkc9NqE8XlyKeE0V3uwIPH075lwJLdwc9GnEQUudsHDSGzioQDG"
    "O4DEozAKAPQRoMSbAnSPfABdF7nlHUSrNqLIb33KpqB5Du+e5Zpuxc+tzkjVD/aZJZkdCP"
    "Pdcg7LHVu9hpzI1zk3s7brxxMPTqMtD4o/7Ptu51pNeR5VHE/YYeBf4OFgY39d67dBSBzB"
    "Lehzv5hhEhyK5/1ubb9bBEvzu6XYA4UxIxoodouLGMSeVp9IkHp0iHjs3nQIoTP3pvy7nx"
    "dPlFAmnKgRToRipUYv9CJDTNBFEaGt407gXdsftTt7VrfJ7Ea2rEbj2QRaFlAqW70abVjt"
    "OE44gdFbF2IIac3BgvgBlQUXBhDEUSFcE6biABEIRMSIi2I/kI4EQf6BuCEAQWcEgpC3iV"
    "nIUDmQ8NTG1hxQ+L9EEza2c3Xg07EtEhQ0uM1hjD+hWiODriIQPn+zVIIxzrCGM3wXYkWg"
    "ay7RCcTwrMHz85zsUjNfbu3b3PnfU49SCWEIXTjtCJAqCq457VjfAlkdpx2SQtXvpJwd5b"
    "SuJ+VEmlyadCT6PXfCkYyk9Z6UYxz/Z3T8JzTA6gMGK6mVIfuUkri2H/oEO7d6O8ozRI3T"
    "7mu7QBdNRAN4rwguVlOeAxnWV1oWdXTOVUnlTaigbDIeIG/YzoJkmpNZFdxMbHWOAEmp04"
    "2CKZBGwc3amllbq92EbOHa2jKZtsmay5OybeUVnh3zlZ8h47Ybn2SvPMBfrjxYNH2NZZc+"
    "0V9rGisf+GoOzn/+ma05OH/TB+ebDY2SHm8h0dtsENv4BrFtBmQf/wO2p7Il"
)
