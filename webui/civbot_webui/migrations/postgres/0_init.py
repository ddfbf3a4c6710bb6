from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "webui_attempt" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "key" VARCHAR(64) NOT NULL,
    "expires_at" TIMESTAMPTZ NOT NULL
);
CREATE INDEX IF NOT EXISTS "idx_webui_attem_key_af846f" ON "webui_attempt" ("key");
CREATE INDEX IF NOT EXISTS "idx_webui_attem_expires_93224d" ON "webui_attempt" ("expires_at");
COMMENT ON TABLE "webui_attempt" IS 'One use of a limited action. It is stored so that all the site''s processes count it.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "webui_attempt";"""


MODELS_STATE = (
    "eJzVlFFv2jAQx7+KlZd10oaqQIHtjXVszUNhaqNN6jRZJjmChWOn9kWAKr77bIcQSDrepm"
    "lv9v/+5zv/zslLsIFFyXsTRMgLDD6Sl0CyHOyiFXlHAlYUR93tkS1E46TsxLkwqFnizlsy"
    "YcBKKZhE8wK5ki5lLoGUBohaEkYEzzlCSmyGDfdIhIQbYlBpKxpFcMWQMCHsAoix1jeGFF"
    "olYAwYkqhS2gTsucqpSmxpLrO/WaSU/LkEiioDa9a21M9fVuYyhS2Yelus6ZKDSM+g8tQd"
    "4HWKu8Jrn3gWSfzive4KC5ooUeay8Rc7XCl5TODSU85Agmb2TlZDXTrKshTiMJUafNVsY6"
    "m6PMlJYclK4WblsqsGGi2gdDaP6eM0pjTozLHOOKF+kBIl3RuwrRoPIHMtvP8Qhv3+KLzu"
    "D8c3g9HoZnw9tl7fbzc02lfNNLSqozyz6Gs0i11Dyj606hk6Ye9zGLIqyw+job+GXRf/7Y"
    "rp1+Ef7C369lpt+jXrS/hr4R/xz9mWCpAZrux2OLiA9vvk4fZu8nA1HLw95zs7REIfcqQb"
    "srAtuAZjfwJdwJ8tJeQ5vA75PLPFOj2k9urF/0f+Auk4up8+xpP7b+743Jhn4XFN4qmLhF"
    "7dtdSrYWsqx0PIjyi+I25LnuazqaepDGbaV2x88VPgemIlKirVhrL0FGQt19Le/cqW65PP"
    "yQkLlqw3TKe0E1Gh+pO3G8rDvK0wyTI/I0dzv/8NAc0e1w=="
)
