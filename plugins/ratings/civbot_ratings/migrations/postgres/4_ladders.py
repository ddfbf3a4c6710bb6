from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "ratings_ladder" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "mode" TEXT,
    "rules" TEXT,
    "since" TIMESTAMPTZ,
    "own" JSONB NOT NULL,
    "import_id" INT,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "ratings_ladder" IS 'Games of one kind, with seasons of their own. Other functions take its `name`.';
        ALTER TABLE "ratings_rank" ADD "ladder" TEXT NOT NULL DEFAULT 'main';
        ALTER TABLE "ratings_season" ADD "division" JSONB NOT NULL DEFAULT '[]';
        ALTER TABLE "ratings_season" ADD "grace_until" TIMESTAMPTZ;
        ALTER TABLE "ratings_season" ADD "waiting" BOOL NOT NULL DEFAULT False;
        ALTER TABLE "ratings_season" ADD "grace_from" TIMESTAMPTZ;
        ALTER TABLE "ratings_season" ADD "ladder" TEXT NOT NULL DEFAULT 'main';
        ALTER TABLE "ratings_season" ADD "all_time" BOOL NOT NULL DEFAULT False;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "ratings_rank" DROP COLUMN "ladder";
        ALTER TABLE "ratings_season" DROP COLUMN "division";
        ALTER TABLE "ratings_season" DROP COLUMN "grace_until";
        ALTER TABLE "ratings_season" DROP COLUMN "waiting";
        ALTER TABLE "ratings_season" DROP COLUMN "grace_from";
        ALTER TABLE "ratings_season" DROP COLUMN "ladder";
        ALTER TABLE "ratings_season" DROP COLUMN "all_time";
        DROP TABLE IF EXISTS "ratings_ladder";"""


MODELS_STATE = (
    "eJztXVtv2zYU/iuEXtYCntGml2TFMMBJ3NRbEheJuxW9QKYtWiYik65IxQ26/PeR1F2WHM"
    "mxXcnjy+qQ5+jyHYr8zoXcD8OFHBObtc9cSLjxBvwwCJwh8SPT0wIGnM8T7bKFw5GTlDXt"
    "SHbEuAvH8ooT6DAkmizExi6ec0yJVOkAIXsDXOogwKeQgwUCNrxFbdDjQD4DE80IwPGYeo"
    "S3wGKKx1NAPe7gW9EHwQy5NrLEP7MRctvyphYdi7uKB9nS9T2Cv3nI5NRGQtUVd/n82bA9"
    "7FiqlyHXxOqnvKn8+fWr+AMTC31HTErLP+c35gQjoZLE2ldT7Sa/m6u2HuFvlaB8s5E5po"
    "43I7Hw/I5PKYmksY+7jQgSxkDy8tz1JO7Ec5zATqEp/BeJRfxHTOhYaAI9R1pPavsPELcZ"
    "pnnZH5jX3YFpGkuWDTUSxgiaxpTIUSEelam3t+Uj/Hrw/OXhy6MXr18eCRH1mFHL4b1/6x"
    "gYX1HBczkw7lU/5NCXUBjHoCYMkkb2GNuF4CaUHkY4xHMVxGFDjHH8QewO5N8ODl68ODx4"
    "9uL10auXh4evjp5FaC93rYL9uHcmkRcCVHzf/tcfmiIxdwQfQCXoE0oa+rWhV/NRZeyTWh"
    "r8SuDLSX1ykzsDRWtD2hBvqYuwTf5Cd8oYPfHgkIxRDvZjIdk+C6/SMBPch4MsbI3XFxcu"
    "olUwNfbEu1vIQVy9/Unn+qRz2jUUxCM4vllA1zJTWMseekAzLZHsctfsYJZtgQTaCh35Gv"
    "etmPmcQ8tSy/wyKQq6yrEiJxZ+kBadKWZCJ4ASBG6E5QQzwXwKGIJMACl7BPfALqAL0gZ9"
    "yUPAxCNjqS8YDbxBAHMGhvKBh8usaLOX/0K+kO4tcu+AsiGYQtE1E6YeAkgsMOQIztiwDT"
    "oESAgsdVcpBIUYtdCwJX7JsQ6eDF3PQWz4tAWoC0aUT4sYl6ZUP5FSqX+XYB2g7wW4hvIZ"
    "ZMUjN3c+y0Nu0P2o1oYZY98c2XD5d+fq5F3n6slF5+NT1XMX9Jz3L89C8XgpuTw57x9nVn"
    "L5hVQBO5RfC+xglP5fsVazTxWwIwWNdnW0GQ7oThrtUwEYxzOUj3iklEHcCrTa4Y/9wr93"
    "0b0edC7ep4xw2hl0Zc9BygBh65PXT9M2iC4C/ukN3gH5J/jUv+wqNCnjtqvuGMsNPhnyma"
    "DHqUnowhSrdwKTsDlsStlWEIdly/553b/Mt2ognrUpHnPwL3Aw25rvYfwe8howEuRFMDXW"
    "lrf9w9i9kSU8qz+y7PeUMZy8QPYjw7M5dXmuJ1jMg5I6a/mBNfuyNkOItHetveu6maDx3n"
    "V/joj/gsvuddjXKuVf04R0ibzD3IF3yP2FAV9fuaouEoPBAiM0EWNCJQZ8j1hITbDLOLDF"
    "E7bAxKUz4bI6CNoeEn1i9QLqcfLyD1u7j/aK6+UVS5qCLBPmOBCF2KZ09mlN2NhS6381Of"
    "O7Q2GRUxapZBCdSJ0GYroCsNP+h+PzLnh/1T3pXfcC/hh5AqpTNokG7M/3V93OeZbNyGhg"
    "hUEbyWtquDxeF8KDqIBlKK6//Rws/Y+1SnTA19hAaKBu0O5TbEC7pFv4VvwClWqgpnS2NQ"
    "M1j+IlIpSKlVcDNaWjp/WHHXgfsMd48KG/eB1dqWEIl/XiU2Mr341fnhMeHRu5iC7TrNmg"
    "LKqpabBWwZH3mBh5gRHZ3ioVFJkHkiUCIpLWg8WUsjAaATADhHIVn5Ape1U/KfP+kkcBWx"
    "ZIvgH+wowslbGfYILZFFnAERJ5wZCt3EMHQuoVCKntqtk8kNNOejVIExqbAbTxg7ZxJKSO"
    "q2UJDlJltUyP8GUD9AkaUPGfh+CX2u0zuJ5z/1NHdukUTvw9l4D9ccTjCpKbXOahOspRDz"
    "cULcE9TjFTGRG1T2MiVnk/a8L8skRBCRwx6iRLwGEeJY9drHmV1Rs69C6OOnAKvZXg5+3i"
    "KMjAFMNelH9pNOobY3JxHXjZKsNYY3cVtIYs4Da2u+TtrNJQ1+voep16mKDx9TpXEusz35"
    "Z59DDsLccRQ87/IEcsBvjh6M/ntM8SjBjsO2lIyFkm5D6/K03oVs0be8bpdkI3iplf2lxl"
    "Yx8ppX2avDdGQ6KBv4Tq6hR7Uk8n2mudaPfmDOXYd0XpVKShK6fKVE6JdYXnVPsU73OIFH"
    "a/0+HnoLyVPQ3jKSR2XslaMfAJFQ39I6CvQRpiv/I6tU2WNY7cNC67U0vHs2KJSX7Spjyu"
    "j0rbNCNhVi1vsztPPhjKeW58PMpL+PDxx1Vq2w1yMbX8jExwBXnchCz5oAvSApSoOhA/5J"
    "m7n6byBXR9SL1yOToAvvMAuIVvMcsNoRRT5qROPTZmy/vtzcZs6DhmGCPJxBYpdRAkBTsc"
    "EmoZq4yE3rbMEbXsFvnjfv88hfxxLzvaP1wcd6+ePH+adtaXiXb9D60x9mW2EWzP5WyN2G"
    "JKUR/wUefYIiLWOhZOqGn71tm+oztTGqLi6pTQ2uHiFJLjxq5NMjpJkFO5QiGtt0fb4nZ9"
    "WqroQ6Y8bqHqfJbW1FNanac031Ye4dhZz8yRqrZzne28gDi/YnHl0pXQ0n5VhbWrUfUZz7"
    "a7bG1ut0+EDzNHyPbWwzahqyFeSrxx6FSlt5GOniEqzBAuKgo+FpeQo8LYox66hnpvU2ZA"
    "qsRz01r1iOju1VGbM0zMqmcppXR2N9KfN2SkQzFebpFpwbsqoGa09ASShVWfwKMPhW1+BE"
    "dvMtnXTSbXwixW0amwUWerXHlKUrzKubBDMVpmQwAnHLnpM1rlySPBIa0rT3wtf4XcLcgs"
    "W2sWEOLgWJ9HbUjW+1c2G0vW+1f0wbC1ito272DYuoGrT4atL5YOZNxU62weyyueATJ6eh"
    "ooMw0QP5hcJdaUUNHbbR4RUiIFxGFV2VoBayhXuFYzH33XlWseUf8f6LxZZWViIKWnkwMV"
    "kgP63GK9qazGqOpNZfrc4rpuLKvZucX3/wFpXXh8"
)
