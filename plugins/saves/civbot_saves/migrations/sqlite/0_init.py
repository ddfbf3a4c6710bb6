from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "saves_steam_link" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "steam_id" VARCHAR(17) NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_saves_steam_guild_i_9481d4" UNIQUE ("guild_id", "steam_id")
) /* A Steam account that its owner or a moderator has confirmed. */;
        CREATE TABLE IF NOT EXISTS "saves_upload" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "filename" TEXT NOT NULL,
    "message_id" BIGINT UNIQUE,
    "turn" INT,
    "digest" TEXT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE RESTRICT
) /* One attempt to attach a save. */;
CREATE INDEX IF NOT EXISTS "idx_saves_uploa_game_id_5efba8" ON "saves_upload" ("game_id");
        CREATE TABLE IF NOT EXISTS "saves_attached" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "identity" VARCHAR(64),
    "turn" INT NOT NULL,
    "victory" VARCHAR(16),
    "victory_turn" INT,
    "unread" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "upload_id" INT NOT NULL REFERENCES "saves_upload" ("id") ON DELETE CASCADE,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_saves_attac_guild_i_a286da" UNIQUE ("guild_id", "identity")
) /* A game's one save: what lists and rules need without opening the file. */;
CREATE INDEX IF NOT EXISTS "idx_saves_attac_digest_c0fde8" ON "saves_attached" ("digest");
        CREATE TABLE IF NOT EXISTS "saves_player" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "slot" INT NOT NULL,
    "nickname" TEXT NOT NULL,
    "steam_id" TEXT,
    "nation" TEXT NOT NULL,
    "won" INT NOT NULL,
    "place" INT NOT NULL,
    "basis" VARCHAR(16),
    "doubted" INT,
    "save_file_id" INT NOT NULL REFERENCES "saves_attached" ("id") ON DELETE CASCADE,
    "seat_id" INT REFERENCES "game_seat" ("id") ON DELETE SET NULL
) /* A person in an attached save, and the seat that they are matched to. */;
CREATE INDEX IF NOT EXISTS "idx_saves_playe_save_fi_e72bee" ON "saves_player" ("save_file_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "saves_attached";
        DROP TABLE IF EXISTS "saves_steam_link";
        DROP TABLE IF EXISTS "saves_player";
        DROP TABLE IF EXISTS "saves_upload";"""


MODELS_STATE = (
    "eJztW/9v2jgU/1es/HI9aYdW2pXedDoJWtpxozABvZs2TZFJDFhNbJY4o2jr/362yfc4fI"
    "cGhFRRYr/nOB8/v7z3eean5sIfyC1VGYPGCJldfqW9Bz81Am3xRdX9BmhwPA47xTWDfSsS"
    "16EvLkX7LnOgwXjvAFou4k0mcg0HjxmmROhUwZDf7DcXUIKAGOA9mIwgAxZ2mQsgMYHjWc"
    "gFBCETTDAbUY8BOkYEkyFgIwQG2EIlcS+TGvxmvHm7w3oEf/eQzugQ8XaHD/71qzb0sCUf"
    "EJuIMMym2rdv4oqY6JmDwmXE5fhJH2DEBeOYYqkn23U2Hcu2BmF3UlA8Rl83qOXZJBIeT/"
    "n8SCiNCROtQ0SQAxkSwzPHE9gSz7L8xQjgnk0/EplNMaZjogH0LLFCQns2gahN0/VWu6d3"
    "6z1d1zKrF2jEkPebDErEyvOpuvLph2IKf5TPLyuX1xdXl9dcRE4zbKm8zG4dATNTlPC0et"
    "qL7IcMziQkxhGoJh4il2WBvRlBR41spJFCl087jW6A5Tx4g4ZXwteGz7qFyJCN+OXV5Rww"
    "/612bj5UO2dXl7+LG1K+PWe7t+X3lGWXwDtutL6Zr4BwXGctjH0A50Ac+ZQjwJh5DlnBNQ"
    "Tii53Deua7X2y34h8iLH9gg1Enx1zrxLMlpg0+B0gMlME2pl5gy9XSb71l7Pb8agm7Pb/K"
    "tVvRpcRaX9F+02pr2XHRXMSWzdgjDoKKeOGfbrulRjXSSOFpcrjBLxn/7Mo/aH8NPGIIzE"
    "Cfx0cME7ck7ve3tiO452ApEBIj26773Ypb8NlD9XPauG+a7ZqEjLps6MhR5AC11HLIqE9X"
    "BXA1PMw19LjWMTnrP8vli4tK+e3F1fW7y0rl3fXb0NyzXfPsvta4F6afWBPFXhhbFKrRz4"
    "U+oXNM2G/Nw4gsaTVMYxrbQfTgExOR6g2elHlJmCcmwb2jDsJD8hFNM3FIClODS5bug1EO"
    "zFhfAtsJWqPFdeAkzI0THpI/u4ksxGbRWrV7U72tawpHsAmoM1rjMRznSGFNeD81rsJ0+9"
    "B4mkDH1HNseGzBKXJcxUvPV7z72EEWlE+Rh7Wgjj7JcY4Ib4keLVP1zhf/M5C1CepR/rHI"
    "QoV26d4f4qAc6tJ7PnqNLGGaSZRFl1220y2QwKF8XjEzMY+M7WW5zaRhLmA2x5HgErzmmG"
    "8aHgpjAiD/80lRyUW+kQSkYBldBBn/Ij/QFEAHARsyKcioitXczqAKTvNEX74ifelaVEFe"
    "5sIaiJ8iWkVES7DxRJTOt4eecwCN6+yKDn6NV5YKsV79c29+ZmxP/Z5mu3UfiKfT5SToLk"
    "PQVuYR+aDHdQrMshUWcxKGXEubeW6QdjLyJQCfqNCuUWohSNSAT5Ro97nKccFda7ebCbhr"
    "jTSejw+1eufsXGLPhTDLoXl4jGUofHfuuzCUP70MFWj2oYsVmdtyVZBQucDeuSA1EJN6fY"
    "ZWCY1jGqfKR9ZwRUajizMYq5GTabVdOYXDSz5i0PL0cEVUI42TrS7kfEMb3JyiTJ+8OizD"
    "XZYKSm/axRSwMMhN0JX0Wtcf5LCMd2lQoz2bwJPfH7Qem8153G+W19weGSeSviYmT5qCiw"
    "v73iyk4mbJoxUIL0HHydEBNAzqEZ8ew8wFdMJXH1AHQGBTUxgC/z6CLuAID7BjI1NFw202"
    "2PwjhWFefDpS+KqcXC6lkX/kbWNKo3D5SDJunodoGDdX8uPmSjpuPp2oeMUTFTay+8hZLR"
    "RM6Jzq/6f6/37q/6vEKmkDX78KK8F/CAc5KMNeFvvEht5xJdY/cZGN/KKjGAvCvujsx+KQ"
    "jy+wqJAie8wjNOoXS3lkJkbKxnQLpU8102LFZ6oM8JZjw7CN1MhCVdHU9FVKwZfD9bPKQk"
    "jjod7tVR8+Jej522qvLnrKiUpI0HqWZj7DQcB/jd4HIC7Bl3arLuGMnZkN5XpfRL6uQY9R"
    "ndCJDs04JkFz0JQISgQPsGr5Nq5zFGH3vitbNnJd7rFXDsSTelvhBovgs/Ych+/zhz8FY7"
    "O2zW3n/Q4w33fs/neAih9KaEfiNwpwevy4ajMFScmPwCvMS8qV4cWK1YN1D+ceRklm4enc"
    "rNFuzHKsn2gXI1rbINXu8LC507jp7bco8/I/RCIWWw=="
)
