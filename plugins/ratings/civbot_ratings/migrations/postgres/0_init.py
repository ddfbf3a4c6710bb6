from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "ratings_grant" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "user_id" BIGINT NOT NULL,
    "role_id" BIGINT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_gra_guild_i_332d00" UNIQUE ("guild_id", "user_id", "role_id")
);
COMMENT ON TABLE "ratings_grant" IS 'A rank role that we gave. It names the account, which outlives a merged member.';
        CREATE TABLE IF NOT EXISTS "ratings_rank" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "role_id" BIGINT NOT NULL,
    "rating" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_ran_guild_i_0cbc1d" UNIQUE ("guild_id", "role_id")
);
COMMENT ON TABLE "ratings_rank" IS 'A Discord role for players with at least this rating.';
        CREATE TABLE IF NOT EXISTS "ratings_season" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "starts_at" TIMESTAMPTZ,
    "ends_at" TIMESTAMPTZ,
    "by_date" BOOL NOT NULL,
    "channel_id" BIGINT,
    "generation" INT NOT NULL,
    "generations_begun" INT NOT NULL,
    "stale" BOOL NOT NULL,
    "revision" INT NOT NULL,
    "rated_with" JSONB NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
        CREATE TABLE IF NOT EXISTS "ratings_pin" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "season_id" INT REFERENCES "ratings_season" ("id") ON DELETE CASCADE,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_ratings_pin_season__af6e3b" ON "ratings_pin" ("season_id");
COMMENT ON TABLE "ratings_pin" IS 'An imported game whose season is not the one that its date gives. None is no season.';
        CREATE TABLE IF NOT EXISTS "ratings_game" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "generation" INT NOT NULL,
    "ended_at" TIMESTAMPTZ NOT NULL,
    "upset" DOUBLE PRECISION NOT NULL,
    "seats" JSONB NOT NULL,
    "changes" JSONB NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_ratings_gam_game_id_9e3261" ON "ratings_game" ("game_id");
CREATE INDEX IF NOT EXISTS "idx_ratings_gam_season__800919" ON "ratings_game" ("season_id", "generation", "ended_at");
        CREATE TABLE IF NOT EXISTS "ratings_standing" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "generation" INT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "games" INT NOT NULL,
    "wins" INT NOT NULL,
    "last_played" DOUBLE PRECISION NOT NULL,
    "nations" JSONB NOT NULL,
    "nation" TEXT,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_sta_season__570056" UNIQUE ("season_id", "generation", "member_id")
);
CREATE INDEX IF NOT EXISTS "idx_ratings_sta_member__34cd26" ON "ratings_standing" ("member_id");
COMMENT ON TABLE "ratings_standing" IS 'A player''s `Form` after the season''s latest game.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "ratings_pin";
        DROP TABLE IF EXISTS "ratings_standing";
        DROP TABLE IF EXISTS "ratings_game";
        DROP TABLE IF EXISTS "ratings_season";
        DROP TABLE IF EXISTS "ratings_rank";
        DROP TABLE IF EXISTS "ratings_grant";"""


MODELS_STATE = (
    "eJztW/9v2jgU/1es/HKb1EMd7dbe6XQStKzjroUK2N20acpMYlKrwWaxU4Z2/d/Pdr4HQx"
    "MoFFB+aeH5Pcf5PPv54+fHT8ODHBOH1a48SLjxO/hpEDhG4kOu5QgYcDJJyaWEw6Gb1jWd"
    "WHfIuAct2eMIugwJkY2Y5eEJx5RIkwYQuvfAoy4C/A5yMEXAgQ+oBtocyDEwIUYAWhb1CT"
    "8C0zts3QHqcxc/iDYIxshzkC3+jYfIq8mH2tQSTxUD2VD/PsHffWRy6iBh6omnfPliOD52"
    "bdXKkGdi9VE+VH78+lV8wcRGPxCT2vLr5N4cYSRM0lgHZkpu8tlEydqEv1eK8s2GpkVdf0"
    "wS5cmM31ESa+MAdwcRJJyBZPfc8yXuxHfd0E+RK4IXSVSCIaZsbDSCviu9J62DASQywzQ7"
    "3YHZbw1M05jzbGSRckYosiiRs0IMlam3d+QQfq2/OT07PT95d3ouVNQwY8nZY/DoBJjAUM"
    "HTGRiPqh1yGGgojBNQUw7JItvEzkJwU0ZPIxzhuQziSJBgnCyI7YH8W71+cnJWPz55d/72"
    "9Ozs7flxjPZ80zLYm+0ribxQoGJ9B6s/ckUqdoQLoBT0KaMK+pWhV/GoNPZpqwr8UuDLoD"
    "6610ageG/IOuI99RB2yN9oppzRFgOHxEIa7C2hWbuKetkzFzxGkyySJvuLB6fxLpiZe+Ld"
    "beQirt7+otG/aFy2DAXxEFr3U+jZZgZr2ULrNCeJdeebxvVxXgIJdBQ68jUejxLmc4uJlh"
    "FJeTE+NAk1n2ZDBODxhHrCuYKljJGgI5QhwBBkVDQxQChXfIWSkM5gzoDY+gSpkXylBjqy"
    "RSmGVhpKtKGHaHhRRXxekPgErtHuAQuxzdistAOECC6JPvuHcSqUi//lEE1ZPM+Ouvdzds"
    "lOGUy/dbbKKDj34572ar4W3Swz63T93TI7wefx7xI0oOLPU+hL69pV2MVeTezCLCVZzgVg"
    "X4949CC51zIP1VCMeniRaoFMzCVmgmnaQbJkRD0wceEMeQxMMb8Dgge4YtZJaiC2/qB/Xb"
    "5lxV6WZ1WqVMouMIrqPP9yqRS1UkrM6cTgkFB/PiJX5Ue2O5mr/Mih5kd6EuurwJc6rhK1"
    "FiMsEQF9krAsBvjpRMSXLIEOZwwODgxI6Nkm5AHZKMwulsWNAyMYW9n7FtOQrLuKnsMzRo"
    "cUvJ9tT4wn/hyqlwIUjsdID23aLgesHRrWog97CPMSDAftm1Z/0Li5ld2PGfvuKrQag5Zs"
    "qSvpLCd99e51dsLHnYB/24MPQH4Fn7udloKTMu546omJ3uCzIccEfU5NQqcmtNOYROJIlH"
    "GxP2FI49/3LoWLbkIji5xnR9LksLx52f3YvG6B217rot1vdztZ96lGKRICHOy8vVbjOreG"
    "xL7C2TzAf/W7nYUZ18Agv3KwxcF/wMXswFCWUGSWS+efRu/iQ6P36qbxKbc0OhfX3WZ+Hc"
    "gOmjnYrTtIHFQK+JRJBf0a0O9ASvyw7hhe5t5m16bx4d007BrCz3jXkI8H6+C61h3Cftze"
    "lLtE2N5JPpzKumN8MssLnOGTxbXRU3yV/N9m8p9o1/UA/ViAa6SfQ1YMeVOx0jC2T6kGrU"
    "+D5ZQqPkFcdztXkXqeZ+UYAIceZyucxDOGz3AUf/pyfFeo7d6dxBGxV/Fwyqzy7y77dzgz"
    "pSM0eWJKXQSJ3r0pq5x7h8JsU4Ez2qa269Jmt3ud8WaznY+NH2+ard6rN6+zaZf5I5M8yx"
    "Pklr7Py9ptqN7tQC/0Mpx/nzLyxztNwHSgMnOIHH81bFO2FcRzqRYO3bIhOrbZYoCOJXsb"
    "oT30gFm5+JA2qaaupiAI2aasqSuT9M5abT/vbfwx8oklsQNDH7scE1aTj/3zBY5um8mGV3"
    "VF26UhVV3RodYV9YVb7OANNfnIqPGoWEYyrV6gFDqoWf6FgW9itoy/ATjiyFM/igpym6LF"
    "FVOBcfULKl0Z9Ao9aEugWf56IdwRgx+kr1cQXZUsPe+BqCpZegEWpC2LXlLQsrAwuqpo0V"
    "a0yPCkKaxYeruvq6qoJqyUTAXjLQFmpF5hqcHShYybap/VsbzFESBnV4WBImGABNmkMofN"
    "lElVYbXGmZIsIA7L7l4XsIZit687ltPe9vVrQK3LFWBlbKqqtqqqrapq2+20R8mqtvC4vQ"
    "ayKpl0E3ezX9GgKKqZMPjy2aTH/wEAi7tg"
)
