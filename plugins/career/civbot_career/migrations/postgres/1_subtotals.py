from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "career_revision" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "number" INT NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "career_revision" IS 'Grows whenever an old game of the guild changes.';
        CREATE TABLE IF NOT EXISTS "career_subtotal" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "lengths" VARCHAR(16) NOT NULL,
    "revision" INT NOT NULL,
    "through" INT NOT NULL,
    "apart" JSONB NOT NULL,
    "counters" JSONB NOT NULL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_career_subt_member__4c9052" UNIQUE ("member_id", "lengths")
);
COMMENT ON TABLE "career_subtotal" IS 'A member''s old games, added up. It is derived, and holds only at the guild''s `Revision`.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "career_subtotal";
        DROP TABLE IF EXISTS "career_revision";"""


MODELS_STATE = (
    "eJztW21z2jgQ/isavrSdyTENSZNcv5GUplwT6BDu2mmn4wpbsXWxJSrJIUwv//30gl8wgp"
    "hCEmD8JUOkXVl+tNp9Vlr/qrmQIcTqTe/fmIsIEVF7C37VCIyQ/GHp3QM1OBxmfapBwEGY"
    "E3fgtPiACwZdNfA1DDmSTR7iLsNDgSlRak0CoBdh8oIDN4DER0BQwGmEKEGyLYJcIDaugx"
    "4dcSAfASgJxwDdIib1POTV1WM86srnYOKvbcSY4J8xcgT1kQjkm74F377LZkw8dId48u/w"
    "xrnGKPSmcMOeGkC3O2I81G1tIt5rQTXZgePSMI5IJjwci4CSVBob8HxEEIMCqeEFixV4JA"
    "7DCeAJnmammYiZYk7HQ9cwDtUSKG0zgayt5jidbt+5avUdpzazPIlGDt9Jk0uJWlo5Va7f"
    "3ldT+KOxf3h8eHJwdHgiRfQ005bje/PoDBijqOHp9Gv3uh8KaCQ0xhmoUMyC+k5iI3CE7M"
    "gajQKy3kSlnvwo4pygugjopCFDOrPtp4CaIeh1pc1OlngBrv32Zeuq37z8pB4Xcf4z1Lg1"
    "+y3V09Ct40Lry6NXqp3KbWs2djoI+NzufwDqX/C122lpeCkXPtNPzOT6X2tqTjAW1CF0JF"
    "1CzhqT1gQ1KZlb5YjGxLLSp9ifu4MynYd30TasrtlIfzYaBwfHjdcHRydvDo+P35y8TnfU"
    "bNeirXXaPle7a2pFk+2WA145TGcpz5VX2SXkV3RhGaYRigYyIC4F6pTOY6G6bXFBRdrrG2"
    "tYMHjNAvyeMoR98hGNNc5tOSdIXGRB1ZWS9ct0mO1C9z6xn6Q1ez6Do5SbTJuVfHkPhUjo"
    "1z9rXp0137Vqs95go0B9UkdQFtW8B5wCtSfjYK99Jm1Xme4AujcjyDxnyoZVD23QQksqO9"
    "sVNaJiCyTQ1/Co91CznlD2VjTEDNUsZH7SU4bIo0z0QRL/OYACQDBEjFPFuwlUPWDIqBe7"
    "yANYUnLghpTL376ckRTh8BbNcvdVBqoo+2ZRdrN2s8D20d0cZDONArpy2tvrR6zEvPWlP8"
    "XJO/80e2cfmr2Xl80vr6Z4+UW3c56IZxSuc3bRPS0QDo6gWI5u5DR+i2xMzHVTAF83g0Mh"
    "lh5evb4jYmYx5bnAWjQrgGcBNn7d7iYW5XzTeruUfTxx3jcYz7Hsv666HTv2OZXi4Qp2Bf"
    "gPhJhv4wIswFKBsdhbFx3z3vTRiBqg6K0VfVnOW+c0qtTwwdRQobVKDqP06+dwXUeEm5gW"
    "5gzKnhQ+T/ryEQ3FBbpFYc2SwWSdeyWSmBsp7YSp+IOJTD9AIMB+gLgAWg0Ik5GYDBowBN"
    "1A5h6yTZkDN92BTEEAx9KOJjcOlluJtY5cpTqbleqkFlYS11R+l6jL2lihtv9lKEmqUBGS"
    "FQjJhpxXb72jmOEky0TRh4+2uwT1qfzzyGewz7oMazzXXiMtIXREetrV2HhJ1luKmChxJ3"
    "VcJeokgB/j0HvBJ/QAckCvJUlAIISSUqi7bEMZdGzhYIQYAor+1MFnLAJAKGB0tKc1JuvF"
    "LbUTj/WUirFsFmOpYuzzJP1qd1lD7KLjrrzW7gTZJzjqWlMo1vivGInPkzG2aqlKnyTkLP"
    "Sx43AP3WJu3mMmCqd9ZWIwyws/GIDPmaoXHAVy+XSpIAE0NJeQSYjUIEzydEts/Z0BqrC5"
    "WWGTxHZSPhfYTKFK9S2pfhUPq3i4TUu1ifHwCt4i79wszUxAzDrLRERVS+M5yc1JybofFb"
    "mUoopi0MQznSJimTuqQMfhWGeRWHCZNhJfBHPqfn5zoCpGblaM9LBkL5Yi7rMAMjuymcZO"
    "1P3IrXrnGAOV/x4dLkAzSSmPDosZ5aSnobumg+aStSgrFaBsHLZrJiCYS0ECLZc3p5SGCJ"
    "I5viCnVsB1IPW2ENhFfKLbvZg6CTltF6vR/r48bfVe7msjlkJYIDvcG1D0sPW+d10kzlof"
    "UZbDrVQdsR0UbqniiNUYXDwQVEBrvUPaV4q/5YVLXCmY+5MXPD2J4HvmG0gQD+ugramXhx"
    "iWrFB2EA8EUpCbDyYnhC25L/iRHL38sN0qPN6DLOzvW+7uzIRhXvteUcJnrY8wq7AEJ8yp"
    "7CAp3D8qQQr3i19iZqRQdRWKJnKHmSWtN69SkUMLWxEBo7EfLMO1M40KUdt3pkPILKnh/G"
    "vHVKG6dlzh2tFVn0gjttSFb16nAn/766p2wJNs14fAG/nN6rIVU49c9H3/P95GiLY="
)
