from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "webui_session_transient" (
    "key" VARCHAR(64) NOT NULL PRIMARY KEY,
    "user_id" BIGINT NOT NULL,
    "began_at" TIMESTAMP NOT NULL
) /* A browser that is logged in. */;
CREATE INDEX IF NOT EXISTS "idx_webui_sessi_user_id_cceea5" ON "webui_session_transient" ("user_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "webui_session_transient";"""


MODELS_STATE = (
    "eJztll1P2zAUhv+KlZsxaatQgJbtrmPd6AVlotEmMU2Wk5ymVhM72I5Khfrfd+w0JE2g7E"
    "N8TNpd/J5z7JPH6Xl74y0hLHhvaAxkufHekxtPsAzwoRV5QzyW57e6XRsWpnUmZY3MUBvF"
    "IrvfjKUaUIpBR4rnhkthS84FkEIDkTPCSMozbiAmWIHhHhkbwjXRRioUtSRmzgxhaYoPQD"
    "SmvtIkVzICrUGTSBYCC0zPnhzLCI/mInnMQwrBrwqgRiaAyQqP+v4DZS5iuAZdLfMFnXFI"
    "4y2oPLYbOJ2aVe60DzwZC/PJ5dpXCGkk0yITdX6+MnMpbgu4cJQTEKAYvhNqRhWWsijSdH"
    "MrFfiy2Tql7LJRE8OMFam9K1tdNlBrHqWT84BORwGlXuceq4oG9Y0USWG/AWxVOwCJbeHt"
    "O98/OBj4+wf946PDweDoeP8Yc12/3dBgXTZT0yq3cszGn8eTwDYk8UMrP0MrrF0NM6yscp"
    "dR01/Aqov/ZM7U3fA36S36+Fpt+hXrXfgr4Zn4Z+yapiASM8dl/3AH2q/Di5PT4cVe//D1"
    "Nt/JJuK7kCVdk4XrnCvQOAS6gD8iJcMzuBvydmWLdbwp7VUP/x75HaSD8dloGgzPvtjtM6"
    "2vUodrGIxsxHfqqqXu9Vu3crsJ+TYOToldksvzycjRlNokyp1Y5wWXnu2JFUZSIZeUxU2Q"
    "lVxJazvKZovGz8kKIYsWS6Zi2olIX96X2w1lftZWmGCJuyNL0/ZZ2tAUx3AJvm1QVeRhg9"
    "JlJsXLEZqD+EWrGpJQyaUGVVoEmkYqE+yRcNG1nIeS/8I6nnN4Pa93PMrsut8l8C+Dor9r"
    "1I2ih9365U+tp/TrmnwICRN/4CHNuqdxkHpW/LeQl20h65/GfxxR"
)
