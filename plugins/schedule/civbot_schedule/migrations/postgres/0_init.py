from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "schedule_feed" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "token" VARCHAR(64) NOT NULL UNIQUE,
    "language" VARCHAR(16) NOT NULL,
    "checked_at" TIMESTAMPTZ NOT NULL,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "schedule_feed" IS 'A member''s secret address for the calendar.';
        CREATE TABLE IF NOT EXISTS "schedule_night" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "channel_id" BIGINT NOT NULL,
    "state" VARCHAR(16) NOT NULL,
    "at" TIMESTAMPTZ NOT NULL,
    "moves" INT NOT NULL,
    "reminded" BOOL NOT NULL,
    "size" INT NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "note" TEXT NOT NULL,
    "weekly" BOOL NOT NULL,
    "series" VARCHAR(32) NOT NULL,
    "week" INT NOT NULL,
    "first_local" VARCHAR(32) NOT NULL,
    "zone" VARCHAR(64) NOT NULL,
    "author_id" INT REFERENCES "core_member" ("id") ON DELETE SET NULL,
    "game_id" INT REFERENCES "game_game" ("id") ON DELETE SET NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "host_id" INT REFERENCES "core_member" ("id") ON DELETE SET NULL
);
CREATE INDEX IF NOT EXISTS "idx_schedule_ni_author__fb7505" ON "schedule_night" ("author_id");
CREATE INDEX IF NOT EXISTS "idx_schedule_ni_game_id_b9f6fb" ON "schedule_night" ("game_id");
CREATE INDEX IF NOT EXISTS "idx_schedule_ni_host_id_67b12d" ON "schedule_night" ("host_id");
CREATE INDEX IF NOT EXISTS "idx_schedule_ni_guild_i_4304b2" ON "schedule_night" ("guild_id", "state", "at");
COMMENT ON TABLE "schedule_night" IS 'One planned evening. A weekly one is followed by another row, once it is no longer ahead.';
        CREATE TABLE IF NOT EXISTS "schedule_zone" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "name" VARCHAR(64) NOT NULL,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
);
        CREATE TABLE IF NOT EXISTS "schedule_pause" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "at" TIMESTAMPTZ NOT NULL,
    "stage" INT NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "schedule_pause" IS 'A game''s way to its next evening. It goes when that evening is past.';
        CREATE TABLE IF NOT EXISTS "schedule_answer" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "comes" BOOL NOT NULL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "pause_id" INT NOT NULL REFERENCES "schedule_pause" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_schedule_an_pause_i_fa4b74" UNIQUE ("pause_id", "member_id")
);
CREATE INDEX IF NOT EXISTS "idx_schedule_an_member__2f616f" ON "schedule_answer" ("member_id");
COMMENT ON TABLE "schedule_answer" IS 'Whether a player of a paused game comes.';
        CREATE TABLE IF NOT EXISTS "schedule_signup" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "maybe" BOOL NOT NULL,
    "seated" BOOL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "night_id" INT NOT NULL REFERENCES "schedule_night" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_schedule_si_night_i_181629" UNIQUE ("night_id", "member_id")
);
CREATE INDEX IF NOT EXISTS "idx_schedule_si_member__ac2520" ON "schedule_signup" ("member_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "schedule_night";
        DROP TABLE IF EXISTS "schedule_signup";
        DROP TABLE IF EXISTS "schedule_answer";
        DROP TABLE IF EXISTS "schedule_zone";
        DROP TABLE IF EXISTS "schedule_pause";
        DROP TABLE IF EXISTS "schedule_feed";"""


MODELS_STATE = (
    "eJztXO9P2zwQ/lesfBlIeytoGfC+3woUVg3aCbp3EwhFbuImEandJc5KN/G/z3aa306bQF"
    "vSKl9Qer4L7pPL3ePzuX8UVzOR7tmo0cbuFDnKf+CPguEYsYvM2EegwMkkPsJFFA7thLoK"
    "I/WhSx2oUTY8graLmEhHruZYE2oRzI2+m4iayAEQTGw4YxdkxK+h5yIdGGwiQCNj5Db43X"
    "SisdtZ2Chr6GHrp4dUSgxhw8wfHhShykfHaDxkwsdHdm1hHT0jl2vwj5MndWQhW0/AYunc"
    "SshVOpsIWRfTS6HIpzlUNWJ7YxwpT2bUJDjUtjDlUgNh5ECK+O2p43F0sGfbczwDwPzJRy"
    "r+FGM2OhpBz+YYc2t/ApFMUdVef6DedQaqqmTwDyxiyM5FGsH82bGpuuLbG3wK/zQPj06O"
    "TlvHR6dMRUwzlJy8+P86AsY3FPD0BsqLGIcU+hoC4whU8bCyuJ4RYiOI5diGNil4h8wojW"
    "+A5iKAA0GEcOS0G4B4AX5n/f61cFXX/WkLQXfAPxP2cvkvX+/bzVnndu9wn4uZkkVRHPgI"
    "aN/b1VJOnLBZ7suvw3r7vDkCVcSScpjGTdYF6UbddxWY8pg7epIGiDBcJ/G9JA6yDPwFzQ"
    "TMXTYliDUkQTXMZl+DO20ZwC+BCwXS6KVx4DRMVAnPYt9fRzbyg8F5++68fdFRJPHgLcBq"
    "TLNxE95muyJBUVATIVCOKnfeIdSeptDR1YQX8xHSJClJqJsdGjfHaQnE0BDo8O/BZx368y"
    "VCSYKSHCnK2kaB8lLO1gY+Gh9c4CLNQRRAXXeQ64IRcQBjWECDNsI6dLK0raSthLnVNO0d"
    "aRolTwhncT03oSMHNjRIR2P6qmDxvuCO4bPKnNOgJvt4fLQAyf/bt+ef27d7x0f7KZ42H2"
    "mKoSSLsCE2PPaWl8E3brMaiN+bRiRAPjwuAPLhcS7IfCgJMgt32hPSVUizMF8wmKg1RjnL"
    "jYRlCmx9btoILrYQ+gVQD7o3nbtB++ZrYhVy0R50+EhTSGcp6V76sYQ3Ad+7g8+AfwT3/V"
    "5HwElcajjiP0Z6g3vOVRToUaJiMlVZqohhEogDURWXOVufDDKMvAzLWc4y+xgNCPuzZo75"
    "ro9hXRTzjbSxZxkmlfNGf6goccSh9lLmyJ40L9dhjHSAfiHMYGuANpgi9GTPAGGjFieCtk"
    "2mTGM4AxATUeVzyPQjG9eYAuU6mACbYIPX/0wE9SzPXOt/Ws5KHxTDs5if+w+TuTUV4LHU"
    "8VgT1o3WFU3uA7Y0EZxZRi6+SbtdKtD822y2WifNg9bx6aejk5NPpwch5tmhReCfda84/o"
    "kUny2Nhb6fZbQd7I0zgT/xFELjzVFbZR41lHJPQUlHoPdht+VZbc1mt4HNkl+y3ZF8Jhvo"
    "by5wHVQ6QURQOmjMv4YsHSzaa4qbbXC7KZRs7X6Ta/2WhP9czw3Udynjrs53Gd2WhIFiuT"
    "Q0rnKZqCJplK0FJE47QM85Xhvob5CmlOQnK0mbnR+DRFQIINy7af/YT2TN637vKlCPQX5+"
    "3T9LQe2vyEpG48iojsVlYjFyrLwAkhOOQ4sqR41XFpdbzQJxo9XMjRt8KOvMJZJdoF6ztL"
    "SnjizHpapNNGiXcdeUWe2zBXz2N8GldpwC/R0Ed/VbemxVZ5KS2xAJm1eFhnkBryItFquO"
    "Dby5sxyiMYsazyyesUp18QJp3GqXFmsbLo+ahCWsUs4cs6ideVnXoPDSLLglm9uugrtsmU"
    "sX3XmMv8vLOwb9/PRmUAvv5lbLYYtimsjiCVDZDEDv2/W1kgkENaaLMY2FvgKI8qz/FkS5"
    "feMKFtr82E48Y7woB8/8bo94hdfA3kR2eGNuePnlFtlQfAnJuiFoOrgTt9mhKPuy3rbf/h"
    "Tf86WYtIMjGPxYsIcjWNQtbeHIR6Vu1a1W5wOWhr/8dX2gX6/rC6zr6/bCur2wIo+hou2F"
    "/ikraXIKD2AVSk3hwa8iB1M4o/nggimcAUqARV2A0TONOgC7FBgEMQUTYUBNGA7xVr8JdK"
    "nsxMpqblrnx2rlx7pVaidbpViMl52gyW84ofLTM1tdxNziWvvuBaEVcRx5OaMowylTzKjW"
    "I3hrMWMt7GZerJDSm6iQUYjfuJH6ShffD0p4MKP+hZMK8I0xnA0lL/DCPqfQpm5zKtXmJC"
    "ApB3Vk9Dqsl1eAq0Lp6h+TqWLgiBXueNguh2ncpOaxy7eFw8z42r2h7FHJLQO4KKuKe1b9"
    "YzK7+WMyL38BQZiUSQ=="
)
