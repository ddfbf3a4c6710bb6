from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    # The monthly tallies are derived. The next start counts the games again.
    return """
        DELETE FROM "nations_tally";
        DELETE FROM "nations_basis";
        DROP INDEX IF EXISTS "idx_nations_tal_guild_i_938fb0";
        CREATE TABLE IF NOT EXISTS "nations_counted" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "game_id" INT NOT NULL UNIQUE,
    "entry" TEXT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* What a game added to the tallies, so that exactly that can be taken off when it changes. */;
        CREATE TABLE IF NOT EXISTS "nations_player" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "season" INT NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "mode" VARCHAR(16) NOT NULL,
    "nation" TEXT NOT NULL,
    "member_id" INT NOT NULL,
    "played" INT NOT NULL,
    "won" INT NOT NULL,
    "par" REAL NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_nations_pla_guild_i_b3790c" UNIQUE ("guild_id", "nation", "member_id", "season", "rules", "mode")
) /* One player's games of one kind with a nation. */;
        ALTER TABLE "nations_tally" DROP COLUMN "month";
        CREATE UNIQUE INDEX "uid_nations_tal_guild_i_ee0d87" ON "nations_tally" ("guild_id", "nation", "season", "rules", "mode");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "uid_nations_tal_guild_i_ee0d87";
        ALTER TABLE "nations_tally" ADD "month" INT NOT NULL;
        DROP TABLE IF EXISTS "nations_player";
        DROP TABLE IF EXISTS "nations_counted";
        CREATE INDEX "idx_nations_tal_guild_i_938fb0" ON "nations_tally" ("guild_id", "month");"""


MODELS_STATE = (
    "eJztWm1v2kgQ/isrvuQq5aKGpCF334DSHLocVInbq1RV7mKPzQqzJt51AVX899td4zcwxt"
    "YlKaD9UuF52V0/M555dtKfDYo58Sm76GBGWONP9FNIpiB+bGjOUQPPZhm5lHA88rK25iix"
    "HTEeYIsLpYM9BkJkA7MCMpOG0sUYA2KAmXA7Qz8gYHIBhDniQuGGxLPPGPIw48gJPQ9Zfk"
    "j5BRoKbcCQhYXI8QOEEYU58ilcyF1t3xLbEuq+1AYhJU8hmNx3QdqJbb5+E2JCbVgAix9n"
    "E9Mh4Nk5OIktF1Byky9nStan/IMylGcfmZbvhVOaGs+WfOzTxJpQLqUuUAgwB7k8D0IJLR"
    "UvsA5FjHZ00tQkOmLGxwYHh54MkPSODpDKGqY5GBrmY88wzcZW8GKPDNxrkSUwFoEXR42S"
    "yZVH+L15ed26vr26ub4VJuqYiaS1irZOgYkcFTwDo7FSesxxZKEwTkFdx3cbWQMWO6DNuG"
    "zgKw6+iW+MZhnAsSBFOM34V4C4BD+j98WQK08Ze/KkYPC5/dD9q/3w2z/tL2+UZrnW3A8H"
    "d7G5Lz7c6LMedO+HHRWCFHL15ZhF2dwh7s6EznrtT+sqsB9CXv/RbF5dtZpvr25u3123Wu"
    "9u3yYJvq0qy/RO/04mew78KPtlPXEmmeSXghG2JnMc2OaWxm/6hR+Kwn87ZEMKhi/+UUHr"
    "i1fE1IKCGFl+ABd38RpHFapVnIqxNN0/wPOkUOcyVLy5DR5w9e7d9mO3/b7XWOWQzwMtVd"
    "PmdFOCKXbVC8ujyYPEPbUrmw3kG8SmrlrHtTLWe3vuv2PR/jByxY4I2zbYiPuqHXLR7giw"
    "c8TkszCChVjIW0YPFqZoJI0mQJHvOGg+Fj+IUIwxdYFt996X3OiZe3BZ1TqxNvwK5aqsWc"
    "tsKGwcu7tG6nE6TeN/kqEUT6A8WNahPomDJj5HTHx+Mey/kPrspTMfBE0hLv0bli9LaA4j"
    "85+b0uwhk89Ifz56eAmBIbjAspACZfXVaNBMeVRjQYLvosj+jCmKwgTXkFd8NBEBRXPCx/"
    "Lar1bepja1vQv4ytc0gSNDVZJgOoJgHa7olip/BaEH6p2nvg2Nb5rqHEp5KqM6afgqMp3U"
    "4ZSaxLNRneQjyMPZHeOgGM/E4SSojiilC9MD6vKxeLy8KcEuJjqXN282KM1a01SqPLyqtN"
    "RAN7bX4FYAN63wVXl66nESAL82Uc810or1N+ejS3BBCVacpw6kqYPGswDPeS1+MNfkYHdm"
    "4qDgKuj5eFdiRvYbWDrS4QjRLIHq/fBT576HPj70uv3H/nCQq6eRUt01njwS3Qsfeu17Pf"
    "XQU4+DDMHRTz12zzvqTDp4Yrt30NFejyHOGPqu/qrEviNCo///sDm42B501PauOujQs42D"
    "L0LnerbxavRFzzb0bONYwdWzjd2Avshsw3ccCGpdwzMeuvwW3R6JNak310gcNJ4FeI4wpe"
    "pVqyOaddGY7sC0Vo6mDhpPPcvUs8yjQRIWM7B4UW6WDDSzTnqqqaeaBzhQ0FPNk5pqrv4D"
    "uJ8voA=="
)
