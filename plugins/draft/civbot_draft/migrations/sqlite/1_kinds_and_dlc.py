from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "draft_lack" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "packs" JSON NOT NULL,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
) /* The DLC that a member does not have. */;
        CREATE TABLE IF NOT EXISTS "draft_plan" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "kind" VARCHAR(16) NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
) /* The kind of draft that a host chose for one lobby. */;
        CREATE TABLE IF NOT EXISTS "draft_secret_pick" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "round" INT NOT NULL,
    "position" INT NOT NULL,
    "stay_id" INT NOT NULL,
    "nation" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_draft_secre_game_id_0459c0" UNIQUE ("game_id", "round", "position")
) /* A pick of a blind draft. Until its deal has `chosen`, only its player may be shown it. */;
        ALTER TABLE "draft_deal" ADD "skipped" JSON;
        ALTER TABLE "draft_deal" ADD "due_at" TIMESTAMP;
        ALTER TABLE "draft_deal" ADD "kind" VARCHAR(16) NOT NULL DEFAULT 'open';
        ALTER TABLE "draft_deal" ADD "chosen" JSON;
        ALTER TABLE "draft_deal" ADD "pool" JSON;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "draft_deal" DROP COLUMN "skipped";
        ALTER TABLE "draft_deal" DROP COLUMN "due_at";
        ALTER TABLE "draft_deal" DROP COLUMN "kind";
        ALTER TABLE "draft_deal" DROP COLUMN "chosen";
        ALTER TABLE "draft_deal" DROP COLUMN "pool";
        DROP TABLE IF EXISTS "draft_lack";
        DROP TABLE IF EXISTS "draft_plan";
        DROP TABLE IF EXISTS "draft_secret_pick";"""


MODELS_STATE = (
    "eJztml9v2zYQwL8KoZd1QGYgXpAWe/Nst82W2EGsdUWLQqUl2iZMkapINzG6fPeRlKn/ti"
    "U7a61ML4Z1vKOoHyke73TfLC+EM9EZIEis38A3i0IfyT9p8RmwYBDEQnUt4JQkao5n1KZc"
    "hNAVsmUGCUdS5CHuhjgQmFGlP6YIKG1M54DNAARzeb+fOFhA6vEOsBcIECgQFwBzIOQVkw"
    "aYgoDAdUfdwmOuvIc0f5LeVhR/WSFHsDmSzaHs8+NHS3WiGkO2op716ZP8i6mHHhBX7eoy"
    "WDozjIiXIYY9ZaTljlgHWnZFxWutqEY+dVxGVj5NlIO1WDAaa2Oq4c4RRaEctupehCtFka"
    "4I2SA3YKOhJyrREFM2HprBFVFzoayjASQyy3FGY9uZDG3HsQrzZCxSsDcil1E1x3KoXD/9"
    "XA3hl+75xcuLV79eXrySKnqYseTlY3TrBExkqPGMbOtRt0MBIw3NOIEazUF1rrH+frQG5C"
    "62RpDATdZ1Y+gmNDlCJTBt9LCFptHPwZRDbCDMHaTs4Xtb9exz/kVtg9boXe+u/7Z39+Km"
    "9/5n3bLetFyPR2+MOpN7XbQNjvrX499zsKnE6tQlnjFqsR+AXe/9ReR/TMajcuSxQQ63h1"
    "0B/gEE8yZuHTuwKxS7secJKziMi3moe9Ed5LEvcdk+3V/AcEhXviZ/JQcIqYsKM2Bsv996"
    "t1iAqFUPvZU/fmzZs3344BBE52IhL88vd0yEwX5+mae+aenqpizogDFSZ3kb/aNW9+ZI8X"
    "9d3HyJg6BsI9+OPWXSkj+cvLtgPHpTq4JPLFruh3P3ZFQERZH7QBIT2Efl7BOrPPuNWcf8"
    "eVYzYF/dDCd27+Y2Mw2Dnj1ULd3MQcZIX+T3/LgT8PeV/RaoS/BhPBrmZyvWsz9YakxwJZ"
    "hD2b0DvTQTIzaizOyqCNepFa+mLNrIahNZqUzAbFkatpoUQpbuaxYiPKd/onXhPJSDquw7"
    "b2Cl9+TU0D6atWOkybscwvs4cZJeUvLJPUSQiM6MvUm/Nxhamu8Uust7GHpOBrRqYV2Wk8"
    "S6xSa/6+clkMK5hqOeQo9ZZ7yuZSdWMRGmxWd7E2HEqO1NhKnc1OC6D8QCCgCBj/wpCoHH"
    "EAeUCbCAX1Ex31XVqCSt1WaxfmAWK5DLolZMGhu0MekRh5jo/ajn6DI2T+PqGr+0C46uzs"
    "6cn47iXIwpspn82ecUXek+OzdxJ42ahqpOMbP8KrjFY1zdLYG0xNVp8X5XFxi1Sq5OpXjU"
    "Jxpta/yXjNQE0PEamLFQf5whbDot+dBzWBetGzwtN9isHGF90CeSITyB6K7xy/iJXF55HF"
    "jV4R0VBTbC3dWLAY9xdndIFQq8Y7r/vMtLNe53fKFWdr4a7X3+bzu00uoDU0uxOS215Qc/"
    "0mPpma5FNmXRJspKShBOJCZ7BlR3pB/NHnJo+jFb/NUwtlV9T+pNLfc9xWV7DNMjo9eGQK"
    "0bv36vtO4EuSESt7g0uZtq3O/+uVZ2Alw109sDSjeqT5wSFcRGdwV/UYEJwILrGkawgBx8"
    "jr5efj6TkSxZ6zZVq4hC4MM1mCLAF+yeSnkxRP7vblOhSPJMJ+OwfuT2xNIWTDbZr2aLbT"
    "aLujrQtEnLtKwIVcB1vfNfyqIlWkKUwvI1uqPMFG5ZoieVTzvZGlMOSUltzI466o1+C/sA"
    "2CeQznwG+0VbrPJ8ilUe/wVGzxwq"
)
