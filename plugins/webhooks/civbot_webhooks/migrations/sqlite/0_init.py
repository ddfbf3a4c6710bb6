from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "webhooks_webhook" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "address" TEXT NOT NULL,
    "events" JSON NOT NULL,
    "secret" TEXT NOT NULL,
    "old_secret" TEXT NOT NULL,
    "old_secret_until" TIMESTAMP,
    "is_on" INT NOT NULL,
    "has_failed" INT NOT NULL,
    "failing_since" TIMESTAMP,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* A receiver. Its address often holds a token, so others know it by its number alone. */;
        CREATE TABLE IF NOT EXISTS "webhooks_message" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(40) NOT NULL,
    "event" VARCHAR(32) NOT NULL,
    "subject_id" INT,
    "game_number" INT,
    "at" TIMESTAMP NOT NULL,
    "due_at" TIMESTAMP,
    "tries" INT NOT NULL,
    "outcome" VARCHAR(16),
    "status" INT,
    "webhook_id" INT NOT NULL REFERENCES "webhooks_webhook" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_webhooks_me_webhook_bba838" UNIQUE ("webhook_id", "key")
) /* One event for one receiver. Its body is written at each try, so no name is kept here. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "webhooks_message";
        DROP TABLE IF EXISTS "webhooks_webhook";"""


MODELS_STATE = (
    "eJztmm1z2jgQgP+Kxp/SmRxDgIbcfYOUptwF6CTctdNORyPsxegwErXkEqaX/36SjPErFE"
    "jDQY6ZTIJXu5b87Gq9WvLdmsFgxPlYlDogBHHB+g19txiZ6A/5wXNkkek0OaRFkgy8lD6e"
    "JPQHQvrElmp8SDwBSuSAsH06lZQzbdVjgOAbMImG3EdcXflgA/0Gfgm1pUAD7swRFWjmUy"
    "mBISIREHuEpD8/R4Ijpn7UgrXKGKYSjcCHkp7a4baamzL3WWcJGP0aAJbcBamEaq7PnyMS"
    "enwMc+vLF/WBMgceQGgFfTkd4yEFz0kRp442MXIs51Mja1K3zeRbo6ufaoBt7gUTFutP53"
    "LE2dKAMqmlLjDwiQQ9g/QDTZ4FnrdwVuSMcPmxSrjKhI0DQxJ42n/aOlxALLMw7vb6+L7V"
    "x9jK+TaySDhiIbI503GhlioMABN5v/xaqVSr9Uq5enn1ulavv74qXylds978UP0xXExMK7"
    "yVYda+aXf7ekFcBV8YnVrwaGyIJKGVcUZMX7sqh/96RPxi+Av1DH31WFn6Eet1+CNBzD/e"
    "LvtwwIQ8YA+YK0fqslZew/avxt31u8bdWa38Kg24uxipmCGNOkZrtl4x3BYLJgZwW62IMB"
    "tyoJfGh4zayqacTUBXKxuArlZWgtZDadAiGPwNtsRFmWRlGkkb/TidFFBeZIuDiecwoVQu"
    "avXaVfWytswjS8m69BGlihirq/5iFagD8LfgmrE6gc2DJQVZ4Y2iIekEiqGSolTgLExK0Y"
    "fDSQwbo13Drd/utO77jc57ffuJEF89w6nRb+mRipHOM9Kzy0zaWN4EfWj33yF9iT71ui2D"
    "kwvp+mbGWK//ydJrIoHkmPEZJk6SSSSORCm3Oqok2t61sdVPcO+BbZyX5F31pCC2yINL/Z"
    "0y4E77tHwk+Y8H0uZhPO9SGiXMdyqO9rNJdqqNLi43qI0ustsgro30UKY2kkQG28RtbHB6"
    "dedDd3HI3a7UTBvtLx8cOFfdERiOC0+liV5CmvFb7gN12R8wz+WIDNdlI+dDfK8jg/wYBV"
    "IkjfeXT2bLVkomvhQDBzyQYUZt3F833rQsA3tA7PGM+A5OUdcjvMIzkqVufmhSmWQlhBHX"
    "8NEPopedo1/YY0u4ZqMeWyIsftxja2S6Xepdr8oBgfhQ97pGXK0fEST5GJjpdnHdyhJorA"
    "oARCUazNVvgcKTDCIeZwUdtmeao6C/9pRu2v+llfbELL+6SbZwa55sHx5WoE2YHHIH56eU"
    "8q2P/VQVH9UjZ53Gx1epSv62172J1BP1y/Vtr1nUPCsg/vt9r1tMPLbIHqSoLdE/yKPiGN"
    "+0a8BrFuvBZxmfp89F+gZZ8AJsHwpOsatDPbY4RfoOka5eEnh76Gmr/YG3rBeHHQdMUm/b"
    "vk2R/amDc8gdHCqwevicm5uce0DYigopssm4dqCMnmuLRZXTft3Z7PVuU55strO76M9Os3"
    "V3dmFcqJSoTH3HGIMeEYGHhHpQ9M3uOtppwz0iX0qOlrnGplaBBV0ch7fJZTnjUyI75ETm"
    "BlQ9xLb/N5G0ekk9qD38A8WaTpWh+pQ+la00SzfRXY7MBZt2qJKx99/3px7/BTBlHVM="
)
