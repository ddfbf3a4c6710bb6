from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    # A recap whose game has changed since it closed may be outdated, so it is left to catch up.
    return """
        CREATE TABLE IF NOT EXISTS "recap_told" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "changed_at" TIMESTAMPTZ NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "recap_told" IS 'The state of a game that its recap and feats were last made from.';
        INSERT INTO "recap_told" ("game_id", "changed_at")
        SELECT "id", "changed_at" FROM "game_game"
        WHERE "changed_at" <= "closed_at" AND "id" IN (SELECT "game_id" FROM "recap_feat");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "recap_told";"""


MODELS_STATE = (
    "eJztll9P2zAQwL+KlZcxaatEh2DaWwVlVBNlgmiTQMi6Jpc0amIH26FUqN99Pqdp0rRQgc"
    "YYEi9Vfb5//tm5u3tPYQB55xjBeN/YvScgQ/unKf7EPMjzpZDWBkZprcajSm2kjYKAPEWQ"
    "arSiEHWgktwkUpB+j8U2wAfNRqgNG82YFMgyBF0oqz3B3DAtmRmDYVEiwkTEDJgNIlXIZI"
    "5CMyGZTEOm4RY7FDOUgQ1qFV/GfSGSmwK5kTGaMSob5OrKoyC0ufDsXV/bhfWHd6hJg5b5"
    "hEcJpuEK1SQkMyfnZpY72UCYY6dIhxnxQKZFJmrlfGbGUiy1E+FIxyhQgUFyb1RBpEWRpo"
    "trqeCXydcqZYoNmxAjKFK6L7IuE6hlHufDM59f9H3OvbW7rCwa/BeiQAp6BzZV7U4fUwqf"
    "u7t7B3tfv+zvfbUqLs2l5GBehq7BlIYOz9D35m4fDJQajnENtbqFNbKHY1B9UWQO78DmBC"
    "LANcwN8xZre4g264rsY7ArQU27/hiej9trP/YHYGdwx1MUsRnb5e7+I2R/9c4PT3rnO7v7"
    "H8m3tF9u+VEPFztdt0Xwa9i3kBYbUD/4iJf629/x67H9x0+5pkmFhD+pKDQs3okuiFK5jS"
    "Yba0NVqVfpHkuFSSx+4GytNLSgkn3n+8LJG0M7r95OJa3rvoLpsjs1n5Q9eYgpmrJ89i4O"
    "e0d9z/EdQTCZggr5CmjakV3Zkix117eybtaWgIDYwaFTUM7l6OHLVu9siLdPJKZS2zqR+G"
    "Nk9voNMhnZYYBglANCYjRzzhiIkNGIo9kUFbIU7GyRQYgsUjJbH0L+iscNc8f7kPGKQ0Yw"
    "BmGfKS8H3VW4R5aRSTLcTHjVskU6XJh2qj9vt85s4uoPTvsXfu/0p5uWtb5JHa+e36edrp"
    "POWtKd9jiydMJ+D/wTRkt2eTbsO5xSm1i5iLWef+lRTlAYyYWccgibTCpxJfrfGvKb/4zW"
    "2vFT+se21n0m0Jf250Ub96tewcu07We04vkfz4koew=="
)
