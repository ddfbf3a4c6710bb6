from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "nations_basis" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "seasons" TEXT NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "nations_basis" IS 'The seasons'' versions at the guild''s last full count. Others call for a new one.';
        CREATE TABLE IF NOT EXISTS "nations_tally" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "month" INT NOT NULL,
    "season" INT NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "mode" VARCHAR(16) NOT NULL,
    "nation" TEXT NOT NULL,
    "offered" INT NOT NULL,
    "picked" INT NOT NULL,
    "bannable" INT NOT NULL,
    "banned" INT NOT NULL,
    "played" INT NOT NULL,
    "won" INT NOT NULL,
    "expected" DOUBLE PRECISION NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_nations_tal_guild_i_938fb0" ON "nations_tally" ("guild_id", "month");
COMMENT ON TABLE "nations_tally" IS 'A nation''s `Counts` in one month''s games of one kind. A new result recounts only a month.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "nations_tally";
        DROP TABLE IF EXISTS "nations_basis";"""


MODELS_STATE = (
    "eJztmOtv2jAQwP8Viy9bpQ219EHXb0Bph9bB1GZTpapKTXJJI4JNY2eAKv73nR3yAMIjWt"
    "/iSx/3sM+/O/scP5YYlR5nolynwhOlE/KIkj7gH3OaL6REB4OMXEkk7fpZW7Ob2HaFDKgl"
    "UelQXwCKbBBW4A2UoXIx7oEIoALdPpG/EAg1AKGSSFS4oefbnwTxqZDECX2fWDxkskw6qA"
    "0EsSiKHB4QShgMCWdQVrPa3MJpPeY+1wQh8x5CMCV3QdnhNDe3KPaYDSMQ8b+Dnul44Nsz"
    "OD1bDaDlphwPtKzF5Jk2VLF3TYv7YZ+lxoOxvOcssfaYVFIXGARUghpeBqFCy3AB01TEtK"
    "NIU5MoxIyPDQ4NfZUg5R0FkMpKptnuGOZV0zDN0kLyYo8M7qnIQsaYeAw1KiZXhfC1sndQ"
    "PTjePzo4RhMdZiKpTqKpUzCRo8bTNkoTraeSRhaacQp1mt9FsgaMlqDNuMzxxcDn+cY0Vw"
    "GOBSnhtOJfAPEKfkbz2lAj94V48JWg/ad22fheu/z8s3a9ozXjqeai0z6PzTlu3GhbtxsX"
    "nbpOQYpc7xwzr5rrnru0oLNe68t6E+xvoa6/VSr7+9XK7v7R8eFBtXp4vJsU+KJqVaXXW+"
    "eq2GfgR9WvzhOnlyl+JehSqzekgW0uaHiF524UzX8xZR0GBscfOmktXCJlFuTkyOIBlM/j"
    "Md5VqiZxKcbSdP6ADpODeqZCceU2+CD12hu1q0bttFmazJCfBa1U/Up/XkIZdfWCVWgqkL"
    "inGthexrndNtJs1m1lYru229ZI5IQt766hOp24Ix5TfY30OZP3KHcxEkG4o4U9TFaZ1HTz"
    "C0BgRvCXbpFowvwx9kXtt9h2n3Wm9f33ZiaR2rN0W6gprzrGPlhffoHza1X3jrKz+a0osX"
    "+aDvLKjftp7kbzd6ECOFOHLc8cnkHoQ87NsnFPg3yeicOHuFdi9xqZPjAXt9wJ2TtawS6+"
    "Ve4d7czdH6eailbN4u1zG4rQje23cDeAG7XgIp9FqceHAPzSX0XccSCAIp/4GY/t8Ztz/A"
    "48q1cIaOqw5ZnDs0sZ00vdnGjWZct0CdNCNZo6bHnm7Xmfjovt+cRhyzOH57DQ98Bw+zGw"
    "lCSMBmDJvNo88zldAjTrNEfVUV7vkOsKaKed3/WLJvl12Wy0rlqd9sxNKlIqEQq86GHtsl"
    "m7eKOPy2+jel/jeXntk/EZD8Bz2Q8YP++j8dso9Kd+Nl7zYP+/T8yTfwQldhA="
)
