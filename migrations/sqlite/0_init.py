from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "core_claim" (
    "guild_id" BIGINT NOT NULL PRIMARY KEY,
    "worker" BIGINT NOT NULL
) /* The outbox worker that runs a guild's deliveries, for as long as that worker lives. */;
        CREATE TABLE IF NOT EXISTS "core_delivery" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(64) NOT NULL UNIQUE,
    "guild_id" BIGINT NOT NULL,
    "plugin" TEXT NOT NULL,
    "hook" TEXT NOT NULL,
    "arguments" JSON NOT NULL,
    "revision" VARCHAR(32) NOT NULL,
    "since" TIMESTAMP NOT NULL,
    "due_at" TIMESTAMP,
    "failures" INT NOT NULL,
    "error" TEXT NOT NULL
) /* An emitted hook that one plugin has yet to handle. */;
CREATE INDEX IF NOT EXISTS "idx_core_delive_due_at_1b8db5" ON "core_delivery" ("due_at");
        CREATE TABLE IF NOT EXISTS "core_guild" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "present" INT NOT NULL,
    "listening" INT NOT NULL,
    "switched_off" JSON NOT NULL,
    "settings" JSON NOT NULL
) /* A Discord server. */;
        CREATE TABLE IF NOT EXISTS "core_posted" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(200) NOT NULL UNIQUE,
    "topic" VARCHAR(200) NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "channel_id" BIGINT NOT NULL,
    "message_id" BIGINT,
    "nonce" VARCHAR(25) NOT NULL,
    "sent_at" TIMESTAMP NOT NULL,
    "heading" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL
) /* A Discord message that the bot keeps in step with the database. */;
CREATE INDEX IF NOT EXISTS "idx_core_posted_topic_b94527" ON "core_posted" ("topic");
CREATE INDEX IF NOT EXISTS "idx_core_posted_message_87319c" ON "core_posted" ("message_id");
        CREATE TABLE IF NOT EXISTS "core_user" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "language" TEXT
) /* What a Discord account has chosen for all guilds. */;
        CREATE TABLE IF NOT EXISTS "core_member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT,
    "name" TEXT NOT NULL,
    "folded_name" TEXT NOT NULL,
    "avatar_url" TEXT,
    "forgotten" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_member_guild_i_4c7f40" UNIQUE ("guild_id", "user_id")
) /* A person in one guild, as last seen. Plugins point at members, never at accounts. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "core_claim";
        DROP TABLE IF EXISTS "core_posted";
        DROP TABLE IF EXISTS "core_delivery";
        DROP TABLE IF EXISTS "core_user";
        DROP TABLE IF EXISTS "core_member";
        DROP TABLE IF EXISTS "core_guild";"""


MODELS_STATE = (
    "eJztXOtv2zYQ/1cIfVkGeEHqPDcMA5zEbb0lcdG4a9GiEGiJlglTpCpSSYwu//tI6v2wHT"
    "lxIjv+FPt4R1K/o473cn4aFvPR7hmB2DX+AD8NCl0kP2TJLWBAz4uJ6quAQ5JwmVbCNeTC"
    "h5aQIyNIOJIkG3HLx57AjCr+wRgBFoghuwO3zJ8gH4gxFMAPKAcQOAEm9i8c2IjgG+RjxF"
    "tgxHwAOSCMOuqvZo9EFRPfVQvbzJIrY+qscI2A4h8BMgVzkBgjX6707bskY2qjO8Tjr97E"
    "HGFE7ByWek0T22oaPWqKqadHTrHTo+KtllDPMTQtRgKXFqW8qRgzmohhKhTVQRT5UCA7Az"
    "gNCIm0E5PCnUuC8AOUbNlOCTYawYAotSnpcB8pzTDNq/7AvO4OTNMoqTSWyGggIlmMquMg"
    "98o1Go7awm+/t9v7+8ftvf2jk8OD4+PDk70Tyav3Wx46vg83k4IWTqWh673rXQ3Uhpg8c+"
    "FxVIR7LQMFDKW0ZlJVhGqtp4hU5mnUEBNSPaRvy0YpQr0Qo0lGD4owhNbkFvq2WRphbTaL"
    "tzzktt0iBVLoaDjVc9+3Iht2Hr7o07J1S0YWGTg7y7jQxnUoQC4W8jyAMWOT0JwwioBHAg"
    "dTMJYmZooEEEx+pDZBZRO23BSPsFB1bdNDrVJkYLZGaa5RmqBpGf6zMfSrwY/YC+jLx1q/"
    "O8GFdyZB1BFj+fXoYA6y/3Y+nr3vfNw5Ovg1D+9VNNLWQwro5l28r8biZ8EPbVUZ+gG6mw"
    "F8KvE0Z/uFYZ+D4KD7RePncv6DZE/xzmXniz7g7jQauehfvYvZM6f+7KJ/WgBcXRV14I75"
    "t2AvATb0ncBFavES4n9f96+qEc8JFWC3sSXAfzLg4OtoYubAr+CYD38RaQUO48Lx9Sx6gi"
    "L8PrrBXO2xxr2ZldmIM5+/PvfbD7g+99szr081lAeZY2qhMsLnEiGBXVSNciJUPN+R1G78"
    "YQ0Bn2dkepfd60Hn8kPuqJ93Bl010s5ZmZi6c1RQRjIJ+NwbvAfqK/jav+oW34iEb/DVUH"
    "uCgWAmZbcmtLOYxOSYlFOuLUMFKOpqN5V6AvVGruYc7T6nM7pJyh1BTAI1X0m9M73erMjz"
    "eb17q3V5228Ojg9O9o8OEk83ocxzcMvOLPJ9VpE2mu1cJQLPd9MYxhr7Vo3IFb1TkZ9RSh"
    "SF5NaCLJGTcC1OEYFzzKWQDTjyb5BfkQGq4mhggqf5KYZGZHj03xrWI+bfGo/agRlhFiS1"
    "wE4ltnDXhtuTLgOiFX7kKWMEQToj05NKFTAfSrFVgZ5Qnhf3037/Iof7aa8I7KfL0+7HnT"
    "daCZIJixk5NZUdQFTtox7eObkt4jUQ57dYWGMk3YrRqE6qpyj3/Nke489RQC2FKhhK10Rg"
    "ynfVen+9gOlZSQ6IIyEfyqmVgcvKNEMlatm1VkkjPPdL5A61R1xw3SP6It/dTdke4Lx7yO"
    "dShZjqmqz2+1u6gQRyIf11RHfBB13K4MBjUhUAChCuwFuAIunOKwq0LBZIPVU5/ytYoSJ4"
    "+GYkMUsgwwxV8vr+mIDitZSLH5lVmB0mxFooX+5zQrWM0FLx2uIs3CsoVjY/QNug2tmIEV"
    "t6RnUxL4htoV+mbHkjbY9vBj6pg3xeaingG2Zlnv/I+w4TMgarGbjl5LaBW43Abdv789Ld"
    "ngVdlBXxVrre2KH/oKlWRk9uHFYXj/Np+DVTwX18yGJqag59eJv41rmzJ5/dRgSFh/usc3"
    "3WOe8a9y8RWX2QIR+qKIpE9NaCyMpL2WqURVzEudxM2PgqwxUwZAJMEPK4ionkjB64xWKs"
    "h5Q3PYS8qo328fM1sOSyJkHStqe2CT217b29B3QFSa6ZbUF6LH+1CuZhqw66icCqfPYNA3"
    "jru7xgKsAaQ0oRqQ1/Xm6rgKUVEF3WtRWQl1tRLmxTb9JMKoxVdn3Otu6JwEZkZArm/fAh"
    "1v1wtnE/LDXVIiqWaLzMiG1gY63hI2j3KZlGb9ia9GJGxmBuK+ZYPlllwX7ODzNSkW1HSu"
    "1Um40dxCver9kGLJXYALhX8Zu6RpR4P/GqAq+mthYkIQL+0OLuZ5UggEneIKqg6h/cWmMm"
    "jXD4zwIICYuyFcXbpWZoYJqh+YFuI/IMBFInkMe1jn3PymyLKWvQH37/P7hr24M="
)
