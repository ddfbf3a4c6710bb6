from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "operations_forgetting" (
    "key" VARCHAR(32) NOT NULL PRIMARY KEY,
    "guild_id" BIGINT NOT NULL,
    "last_member" INT NOT NULL,
    "marks" TEXT NOT NULL
) /* Enough to find a forgotten player in an earlier copy of the league, and no more. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "operations_forgetting";"""


MODELS_STATE = (
    "eJzdlF1v2jAUhv+KlatO2qouoYX1DhDtkDqQOjRVmirrkJwkFo6dOo5GVPHfaztAAhlcTP"
    "uQdkfe8/0cc149maMCzaQoLu+kSlBrJhLvlrx6AjI0P054vCce5Pmh3YoalvwojMaHYctC"
    "Kwi1cYqBF2ikCItQsdx629CJkGWSEi1JzEREgNgEUmsUJOdQoSJMEBAEQXFmvkKZV0TGRK"
    "dIOEJSmpxgAoUkmVR4aatGMjRl69n+SIFSsJcSqZZm1BSVKfP92cgmP66x2H3mKxoz5NEB"
    "4RVWNoMzUF3lThynoO6cq+1+SUPJy0y03PNKp1Ls/c10Vk1QWO4YtfCKkvPtWnZS3a0RtL"
    "LDbNuMGiHCGEpul2Sj6xYazaN0Nl/Qr5MFpV5ngbuIFvKtFJrnYJbPhC4cgQzWlKNIdGo+"
    "A39T12lA1F624Lfh4/jz8PEi8N/ZgtK8oPqdzbYW35k2LgVoqJM47g3opGQmMYu6tEcsmQ"
    "r9c97tqCPoZpBfgb4TGurNP+FvYE9sEx8++X4Q9P2r4GZw3ev3rwdXA+PrOu6a+md2M5re"
    "T2eLw7VYwS6jgc+h0DTDbImqy/8k/KOo/4m//7HX7w2Cm94e+145R7tLNgO1KrpMF7g+AX"
    "Uf8HtuyD/GeYbVYvLk3mVWFC+8fS0uvgyf3CHJqq3lYT6737m3rsv4YT4yuO3tjleto2KF"
    "JYSrH6Ai2rFIX57y7ZoyPztWQEDiQNqJN5s3VYp0Dw=="
)
