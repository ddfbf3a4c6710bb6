from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "career_adjustment" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "amount" BIGINT NOT NULL,
    "admin_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE
) /* An admin's change to someone's mastery. Rows are only ever added. */;
CREATE INDEX IF NOT EXISTS "idx_career_adju_member__117c93" ON "career_adjustment" ("member_id");
        CREATE TABLE IF NOT EXISTS "career_empire" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "nation" TEXT NOT NULL,
    "seat_id" INT,
    "eliminated_turn" INT,
    "production" BIGINT NOT NULL,
    "by_turn" JSON NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE
) /* What a person's nation produced in a closed game's save. */;
CREATE INDEX IF NOT EXISTS "idx_career_empi_game_id_ec83f2" ON "career_empire" ("game_id");
        CREATE TABLE IF NOT EXISTS "career_kept_level" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "level" INT NOT NULL,
    "rates" JSON NOT NULL,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
) /* The highest level that a member reached at rates that have since changed. */;
        CREATE TABLE IF NOT EXISTS "career_known_rates" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "rates" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* A guild's rates as of the last time that levels were kept. With no row, the defaults. */;
        CREATE TABLE IF NOT EXISTS "career_saved_game" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "turn" INT NOT NULL,
    "is_final" INT NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
) /* What the save of a game that is over says of its length. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "career_kept_level";
        DROP TABLE IF EXISTS "career_saved_game";
        DROP TABLE IF EXISTS "career_adjustment";
        DROP TABLE IF EXISTS "career_empire";
        DROP TABLE IF EXISTS "career_known_rates";"""


MODELS_STATE = (
    "eJztWm1z2jgQ/isaf2k6k2NaQpNcvwGlKdcEOsR36fTmxiPsja2LLVFLDmF6+e8nyfgVQy"
    "CQBDJ8YWC1K8uPVrvPavll2DgECGtN59+IiwCoMD6iXwbFAcgvFaOHyMCjUTamBAIP/Zy6"
    "hYvqQy5CbKuJr7HPQYoc4HZIRoIwqsyaFGEnIPQNR7aHqQtIMMRZAIyClAWYCwgnNTRgY4"
    "7kIxCj/gTBLYTSzgGnph7jMFs+h1B3YzNGlPyMwBLMBeHJN/2I/v5Higl14A548nN0Y10T"
    "8J0CbsRRE2i5JSYjLetS8VkrqsUOLZv5UUAz5dFEeIym2iQGzwUKIRagphdhpMCjke9PAU"
    "/wjFeaqcRLzNk4cI0jX22Bso4XkMkMy+r1TeuyY1qWMbM9iUUO36nIZlRtrVwq12/vqiX8"
    "Vn/fOGmcHh03TqWKXmYqObmPH50BExtqeHqmca/HscCxhsY4AxWLWVA/SWwECaAa2diihK"
    "wzNaklX8o4J6guAjoRZEhnvv0cUIeAnb702ekWL8DV7F50Ls3mxTf1uIDzn77GrWl21Ehd"
    "Sycl6cHxWyVn8tjGBzudBF11zS9I/UQ/+r2Ohpdx4Yb6iZme+cNQa8KRYBZlYxkSct6YSB"
    "PUpGZulwMW0YqdbhF37gnKbB4+Rbuwu/FB+r1ePzo6qb87Oj790Dg5+XD6Lj1Rs0OLjlar"
    "e6ZOV2FHk+OWA14FTGulyJU3eU3IrxnCMkwDCIYyIa4EasHmqVDdtbygMu31TWVaiPGaBf"
    "gzC4G49CtMNM5duSZMbahA1ZaatYt0mt1C9z7xn0SaPT/E45SbFN1KvrwDPgj9+u3mZbv5"
    "qWPMRoOtAvVZA8GyqOYjYAHUgcyDg25b+q5y3SG2b8Y4dKyCD6sRVmclSao7OxTUg7IEU+"
    "xqeNR7qFVPKXsnGJEQjAoyPx1ZhshDpvogib/ysEAYjSDkTPFuitUIGoXMiWxwEJGUHNk+"
    "4/K7K1ckVTi+hVnuvs5Ee8q+XZQ93rtZYE24m4NsZlFCVy57d+NIJTHvfDcLnLz3V3PQ/t"
    "IcHFw0v78t8PLzfu8sUc8oXK993m+VCAcHLFajGzmLR5GNqbtuC+CbZnDgExnh1etbIgor"
    "XHkusBWWe4BnAY7jenWYWFTzFe1eU/XxzHXfcDLHs/+47Peqsc+ZlC9XiC3Qf8gnfBc3YA"
    "GWCozF0bocmA+LVyNqgnK0VvRltWids9iXhg+WhgqtdWoYZV87w5u6ItzGsjDnUNVF4cuU"
    "L19hJM7hFnyjooLJBg+XKGJupLblp+oPFjKmB8gjrgdcIG2GRFyRxBU0CgHbnqw9pEy5A4"
    "+HPVmCIE6kH007DhVdiY3OvC91tqvUST1sSVxT/ddEXTbGCrX/r0JJUoM9IVmDkGzJffXO"
    "B4oZTrJKFn34artPwWTy44nvYF90GzZ4r71BWkLZmA50qKniJdnoUsREqVtp4FrifxLIjY"
    "jvvOFTeoA5YteSJADysaQUqpcdUwadWzgaQwhI0Z8auiLCQ5ShkI0PtcV0v3jFfyee6il7"
    "xrJdjGWfY1+m6FenqzLFLrruylu9niT7DFddG0rFGv81M/FZMsdObdXSNwk5D33qPHwpa2"
    "LnLN6amTScDS6ThVXv0LGSm6Il+5wqtylDlRmx7kLGKZHIXKn+RMjxRGdNIrhMk9QV3pw+"
    "5yMn2qfS7UqlDnGBV/xpre3hsBrZzOJV9DnlUb2zYgeVP48bC9BMUuhxo5xBpyN1PVRMmi"
    "v23tZquG0dthu+WyFcKlJccVnVYswHTOfEgpxZCdehtNtBYBfxiX7/vMD8Wt1y9/3Pi1Zn"
    "cPBeO7FUImJOf20Lmjw7H3s3ReIq+0HLcri1ukG7QeFWagY9gsHd/w8DaR7r"
)
