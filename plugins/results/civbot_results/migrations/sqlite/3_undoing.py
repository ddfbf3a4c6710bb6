from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "results_import" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "sheet" INT NOT NULL,
    "added" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* An import that can be undone. */;
        CREATE TABLE IF NOT EXISTS "results_link" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "name" TEXT NOT NULL,
    "former_id" INT NOT NULL,
    "games" JSON NOT NULL,
    "aliases" JSON NOT NULL,
    "earlier" JSON NOT NULL,
    "import_id" INT,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE
) /* A placeholder who was linked to `member` or merged with them, and what they brought. */;
CREATE INDEX IF NOT EXISTS "idx_results_lin_member__2c8258" ON "results_link" ("member_id");
        CREATE TABLE IF NOT EXISTS "results_revision" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "before" TEXT NOT NULL,
    "day" TEXT,
    "clock" TEXT,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "source_id" INT NOT NULL REFERENCES "results_import" ("id") ON DELETE CASCADE
) /* A game as it was before an import corrected it. */;
CREATE INDEX IF NOT EXISTS "idx_results_rev_game_id_636204" ON "results_revision" ("game_id");
        ALTER TABLE "results_alias" ADD "import_id" INT;
        ALTER TABLE "results_origin" ADD "import_id" INT;
        ALTER TABLE "results_origin" ADD "clock" TEXT;
        ALTER TABLE "results_unheard" ADD "import_id" INT;
        CREATE INDEX "idx_results_ori_import__19ae04" ON "results_origin" ("import_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_results_ori_import__19ae04";
        ALTER TABLE "results_alias" DROP COLUMN "import_id";
        ALTER TABLE "results_origin" DROP COLUMN "import_id";
        ALTER TABLE "results_origin" DROP COLUMN "clock";
        ALTER TABLE "results_unheard" DROP COLUMN "import_id";
        DROP TABLE IF EXISTS "results_link";
        DROP TABLE IF EXISTS "results_import";
        DROP TABLE IF EXISTS "results_revision";"""


MODELS_STATE = (
    "eJztXF1v2zYU/SuEXtYCWZA5aZLtzUnc1FtjD4m3Fg0KlZZomTBFuhIVN+jy30dS1qdlW7"
    "JjRwr40lqX91LS4YfOuSTz0/CQHxDuH7YJhr7xB/hpUOgi8SNXcgAMOJ2m7NLC4ZCkfU0Y"
    "+w597kGLi8IRJD4SJhv5loenHDMqQz6NmQsgkHcDmIpfI0wQcBGk/BB0OWABJ/gB+aKEYD"
    "oBzBO/PCT9D4DPAGXAkbEWc4WTqIHPsIUO5c1tZom7Y+rs+D4Bxd8DZHLmID5Gnrjb/b3h"
    "BJjYsnTEiI1sU8EpLuX/Ppwg4+tXcYWpjX4gCfi9vJxOzBFGIi7dADisRtpN/jhVti7l75"
    "WjfM2haTESuDRxnj7yMaOxN6ZcWh1EkQc5ktVzL5CNQQNC5o0XtU/4NolL+IipGBuNoGhl"
    "YZDR4QMkNsM0e/2BedcZmKax0NxRRKpl5iaLUdlVxKOG3c+Rj/Br67eTs5Pz49OTc+GiHj"
    "O2nD2Ft06ACQMVPL2B8aTKIYehh8I4ATXXKll0B+jHEnhzYTmcxQvkcY5QXQV0ZEiQTsbK"
    "HqBegeOg83kga3Z9/zuRht6/7dvLD+3bNzftz29VyeO85GO/dx25MzHkwwmhd/mxf6GaIo"
    "E+HgEVcE/HaNA3AB27U+Zxs9pcko5ZP6UUoD6fMeoC+vNMKgmoao4vxPQCO0thTUdthGrd"
    "+vIc1t9brePjs9bR8en5u5Ozs3fnRzG+i0WrgL7oXkusM316EXwXuUPkVevRmZhdYd+0z6"
    "QkHqNJ4VcyITEZfN8zD2GH/oUeFcxd8UiQWkWTsyU8D6+jWhrWr5+i7hNZk8b14CxmapkB"
    "Ld7dRgRx9faX7bvL9lXHKOi3W4N6E1fTrB5bFtTMUC1GVXbcIbQmM+jZZqYHyxLWYjlL7L"
    "tY5LbcvAVS6Ch05HvIp46EUFd9Fo0ijTQvOiglknDivFYltSkI3QEfQw4sSMEQgYDajBZo"
    "nbXeBYpFq5EXVCOQL4J6JbDh2EXFyIYROWTtechh9KO5k24hMe7edO4G7Zu/M+z4qj3oyJ"
    "JWhhlH1jenb7NEIq4EfOoOPgB5Cb70ex0FJ/O546k7Jn6DL3L+NmDAmUnZzIR2GpPIHJky"
    "U70/RqigZZcOl9h/f7TwqNYjJjVCbKG7F6H8867fWzJAooD8GMEWB/8Bgv0mUu0VmEkoVs"
    "vGvELM9XhZQV42aoWzZ4WjyfjOyfgL0caPmE4KSaMqKEcZSeS6njCCKYEWGst8pQdmYwZm"
    "0FeZbWQDzsC3kF9/k3luF3nikcEM87EgjMg9AJCKS0kdxeUjGHoscMa8gGfu6CaantaLnl"
    "bNkuv0+BaZ2hHz3Kp5rUzMa/riPl+qVi4gVOGPcYDmj1vwR7UQXA34VIiGfgvoEfQILko0"
    "Loc+FaKh3wJ6vdi2gxlcr/fsfr1Hr000fG2i72EHU6NIZs6LDkoJTZY4l9jBJTQcjJYchM"
    "ZT+6SkErQgIeIaizLuqw1XRfuyKkZrcVgvcSjeGpEq6jAO0PJwA3low8cqYM/dN4K6ZoRi"
    "30hbhFmTKljHARrt17NBrXlTdTbpUQ3RVMTz0OXGf/oW2HIVZpdtisV26FM0YOKfdaxaRh"
    "9ew80W9F+0CUov2yQdrwSh3o4k36IH7IfvsUiT48JyRNlLu5dYlVHsVpBbzBXHHaKREEwJ"
    "/wVCP3nIkjwYFy64VI7XdLledDlssSq0IonQhFkT5hojrQnzPtGuAbl7XWzZZ4FnVYQ0E6"
    "MXXtdnmEPAtskwL+61bhjCZSlxpm+tP1dQrDDK47qVxmhG3r6ayNhf1v42WKJFgtIyJCiv"
    "QOQGuV/8SDBgCqYek6uZ/oHcp6V2ZGEfEDTigI0Aoyg8RSDlxgTLlHyhLnmeWrVaqZda4W"
    "yCaBVKFwdorbKJVhHjokIvjtz1cYE8l+OMw4JFqaVIxv4ayroecq7DPPsSBwA2zDcXHxYo"
    "m3De7qhAMzLO1Q4KbMfw/qFjJGopZHlRWTmmF6S8qx4bpQwQBm1kgykJHMHR5H4+0bZys7"
    "76IzhyJ78v9+MDH0FfIBjGSYP6czkOfFh/3PT57qLZYL3YIEWzgq28K84BzP01F3xFC+KN"
    "y0bVkczUA1Z9nvHFp5OGnWd8+h8QOpNT"
)
