from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "presets_agreement" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "options" JSON NOT NULL,
    "chosen" INT,
    "votes" JSON,
    "in_save" JSON,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
) /* A game's settings, or its vote on them. It holds copies, which outlast a preset's edits. */;
        CREATE TABLE IF NOT EXISTS "presets_ballot" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "option" INT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_presets_bal_game_id_3dd033" UNIQUE ("game_id", "member_id")
) /* A vote in a lobby. It is deleted once it is counted. */;
        CREATE TABLE IF NOT EXISTS "presets_preset" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "values" JSON NOT NULL,
    "is_default" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* Settings that a server keeps under a name. */;
CREATE INDEX IF NOT EXISTS "idx_presets_pre_guild_i_24d8d8" ON "presets_preset" ("guild_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "presets_agreement";
        DROP TABLE IF EXISTS "presets_preset";
        DROP TABLE IF EXISTS "presets_ballot";"""


MODELS_STATE = (
    "eJztmFtP2zAUx7+K1ZcxiVVQLmV7axiwbtBO0E2TEIqc5JBaOHaIHRhi/e6zneZGAm0pl4"
    "L6wuX4nGP7d07sv3zbCCMQIEWz40cAATDZ+IJuGwwHoP6oGV1FDRyGhTFtkdihRX8bl/wd"
    "ISPs6sznmApQJg+EG5FQEs50WAf5asIPAqlgSZgvVhGPEJECXXEJiDMkhxA0UVeiIaeeQC"
    "4PCSiv6yFxh4jHkmIhEUbJ/CoReCq6qWf3uKumV0mfe6KYkcsYbMl9UEkiNd3pmTIT5sFf"
    "EOm/4YV9ToB6JczE0wmM3ZY3obF1mdw3jnoPju1yGgcsdw5v5JCzzJskqH1gEGEJOr2MYo"
    "2axZSOy5PST1aauyRLLMR4cI5jqgumo5MF5LaGbff6A/tkb2DbjUox04gC9rHJ5Uw3glqq"
    "MLv39RI+tdY325s7G9ubO8rFLDOztEfJ1DmYJNDg6Q0aIzOOJU48DOMcKjcrElWy30/6vX"
    "q0hZA7fD3iSvQPUSIqnFOqD4FODTnp/Et4AdQPcNQwdOZAiEuqDb3fnePdb53jlaPOn496"
    "hKtvN/m6e7uHfcvA4UKqL1ykCSxTihy9O+QC2Aw9nQdM7usa3uO2XRTcT9PZOU59Ns3Ux1"
    "nAXF28YFRfuokJswW+glm4F0KW5B9PXt/R9kx3YiHiUQfI+7sZtdY4vyhcjNrgYPfiGkee"
    "XRnhLV57iWqw1Tr0GQy4+mGK0VVrx8yt63od3TwYp3hTJRilHZZa8/kjfJ1JuGLjqX17QE"
    "Gane92TnY7X/caoxL2MmU9FLSCuxbMsG/2q1em15GKcAtTyuv1+XhoOnHu5M5TKHMjjAlT"
    "mpdyx7kx2pgIlGzVU5LZVcPG5PKYKVOd6n5ckhpFfZp1ZACBo2xnS4396hp7BrB5wNOc0+"
    "9M6S3AzffOiCbHxGxMSzFLqvcpikkqYZ9HQHz2A26eVScshjieXylUu3YepK7ybB5lad4p"
    "1NKXOoUAm6B7n1Cs/TS/a8XaeGg6sRbmzhPF2sn4URPJIdaPlAKiK4jQBUAoUKwqGSmjXk"
    "1Vos0WunzqXCwZdoVpPOMLURaxfOic541IZHuowLc4p4DZPZ1dCrxTA0dFPhf8zPKy9K1+"
    "/7BE3+oO7jD/dWTtHa+sm1IoJ5Kc4zUaOSYqfd05YhH/fp1ciHouSfcKR8rnVmtjo91a29"
    "je2dpst7d21rKzpTr00CFjdQ806lJJJus+DXVulXKQZnlbFZha+BU67/Ulyug/mdCV4Q=="
)
