from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "draft_deal" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "round" INT NOT NULL,
    "seed" TEXT NOT NULL,
    "next_seed" TEXT NOT NULL,
    "hands" JSONB NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_draft_deal_game_id_a34faa" UNIQUE ("game_id", "round")
);
COMMENT ON TABLE "draft_deal" IS 'One dealing of a game''s hands. The latest is the one in play.';
        CREATE TABLE IF NOT EXISTS "draft_redeal_vote" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "deal_id" INT NOT NULL REFERENCES "draft_deal" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_draft_redea_deal_id_3ee260" UNIQUE ("deal_id", "member_id")
);"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "draft_deal";
        DROP TABLE IF EXISTS "draft_redeal_vote";"""


MODELS_STATE = (
    "eJztmG1r2zAQx7+K8JttsAWWlbXsXZY+rFubQGpKoRShWIojakuuJa8Nbb77dHLkp7hJ0w"
    "1KRt7Zd/87nX9STkcePZqSie4cMhJ539CjJ0jMzEPV/BF5JEkKI7xrMo5KGaZONlY6JYE2"
    "ngmJFDMmylSQ8kRzKUA/FAyBmosQyQkiKDTrvVNoSgRVHeRPGYqIZkojrpA2b9IEcIGSiM"
    "w6sASVgVnDhP+TbJngdxnDWobMuFOT8/ragyTgTGUmqHdzYx65oOyBKfDDa3KLJ5xFtEaM"
    "UwiydqxnibWdCn1shVD5GAcyymJRipOZnkpRqLmwcEMmWGrKhvQ6zYCiyKJogdyBzUsvJX"
    "mJlRjKJiSLYC8gOi+gtHkYD4Y+vjjyMfaW9slFVGAvTIEUsMemVGW/PoQSPnU/7+3vHXz5"
    "undgJLbMwrI/z5cuweSBFs/A9+bWTzTJFZZxCTXfg5dzLfTr0TqQq9g6Qwm3PNdbQ7ekqR"
    "hrgemzh2doOn0DpilxC2GuIOUfXfmQOVbqDtqgN7jsjfo/eqP3572rD9YzW3jOhoMTJ5em"
    "1+VtcNA/G35vwBYGK96UeC1oh/0V2G3vX0b+82I4aEdeBDRwUx5o9IQirraxdazADihWY2"
    "8SBjhS6TC1WWyCJna4NPFGV2AlYtesF80ahovJbetN6KaSOt1jmTIeil9sZiGfmoqICFgL"
    "VIjvnCySbBnauTs7zlpOOSm5L2ax6pEyX05ZxLT99n7vot87PPIs3zEJbu9JSnENNHhkVz"
    "YshXbZFXfjpoUIElo48BW2ZjtEjxjMqJfS1tKcsCvO9XN2asX4t1OvG7efB9w6+LoxPmbx"
    "2Nh2k+9bTr52pzciW4nYNdSW6Tc/1psxrcXsqK6/plwPee01Vf/fYcvYvvSeqvxS2++p5W"
    "P7N0wDo+ycF2n+U6i1n+rbX//zP4ZyLTg="
)
