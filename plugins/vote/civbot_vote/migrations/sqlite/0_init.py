from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "vote_vote" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "motion" VARCHAR(16) NOT NULL,
    "turn" INT NOT NULL,
    "threshold" TEXT NOT NULL,
    "ends_at" TIMESTAMP NOT NULL,
    "outcome" VARCHAR(16),
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "proposer_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "subject_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT
) /* A question to a game's players. Of their answers, only the outcome is ever kept. */;
CREATE INDEX IF NOT EXISTS "idx_vote_vote_game_id_0ab995" ON "vote_vote" ("game_id");
        CREATE TABLE IF NOT EXISTS "vote_ballot_transient" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "yes" INT NOT NULL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "vote_id" INT NOT NULL REFERENCES "vote_vote" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_vote_ballot_vote_id_905fed" UNIQUE ("vote_id", "member_id")
) /* One answer in an open vote. The table's name keeps it out of every backup and copy. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "vote_vote";
        DROP TABLE IF EXISTS "vote_ballot_transient";"""


MODELS_STATE = (
    "eJztmG1v0zoUx7+KlTcMCSqtTAPdd21XoLpre7WFB4GQ5SanaVhiB9thi9C++7WdOE/NNj"
    "q2skFfRIqPz4mdn4+P/8kP5zuT0BuSKGLS+Qf9cCiJQd007M+QQ5LEWnVTkkVUuuGFccOS"
    "EypCoHnAQqi2px+6JJEAZfJBeDxMZMioDp1TQCrgHDgKqbpDLAGKzLjIXQEyYzwRSM8InQ"
    "EkAoUSsVRdSwTfgWdoQbyzNFGxPvJYkvX0wD7z1MghDe5xjJSG31LAkgUgV8DVSJ8/l2xi"
    "iBfK9uWLug+pDxcgtINuJmd4GULkN0iHvo4ydiyzxNgmVL42jvqFFthjURrTyjnJ5IrR0j"
    "vMkQdAgRMJ+vGSpxo5TaOoWCq7CvncK5d8irUYH5YkjfTC6eh8ApXNwXg2d/Hp2MXYWVtU"
    "G1Fbg8LkMaoTQk1VmLcP9BSe9/cPXh68enF48Eq5mGmWlpeX+dAVmDzQ4Jm5zqXpJ5LkHo"
    "ZxBTVT3mtUh4xFQGg32SKihXahQtpsLcnr4FpDRbfaBVvAew274Xx+bNJUiG+RMUxc3WZq"
    "t+Z7evZuOhyf7O0/1WblFEqoQ68g55mON0rgRszNefwIWN9NKjcr72ZMaxE7ogVRXW6XZ5"
    "21wRbqJt3XjEMY0H8hM5AnakaEetAB1Rwf74uHPDK0lzZ3rLWq+5ycl6dTPaXUm/sQQV4E"
    "RoPT0eBo7HTUgV9B6inP3rR8zB8KtVH7urHqtNWK45xwHzfyV/ewPmtZSt/1rrgfty2Eks"
    "Dg0e+hZ12l8pr2swl+rfKz1pvV3gCppRK6hSRDBAVqLCW8kohkwEUPzZdISamQF3JNPEOM"
    "Rpm2aTnmMaXPQmEkmdJpiVyXevcxQIfO26m636jqYmZmtAZ2tCJ8TNN4rcw0pUcZ3SKtXu"
    "HhVB2nndlXoI7JBY6ABnKlmvuH13B9PzgZvR0oQXf4tCX0ip6+6WqqEJnyDtBXZrB13+mP"
    "DkUnVxzEikUdJcGFi6uI1oMecsLexUeJO/7oNj5KbGruTQcfTdbGWdFzPJ+9se61VB4dz4"
    "ct7EB9gYlch36kmMkwhm7wtbAWdr+I69mbP2wRJtPxqTuY/tdYiaOBO9Y9/cYqWOteu6aU"
    "D0EfJu5bpJvo03w2NjiZkAE3I1Z+7ictJh2SSoYpO8fErzOxZmtqLHBxbt/2PKiF32p/FS"
    "fr33EeaDm12VdpLeK+ToXHp20qoAlnaj9s+vukFbU7bjvIinTxFTy5Gdhm0K24bqcePJS/"
    "KHp7/8onv47vvSF3dYhusxT87Pd+rQLe/BPF7uzdb5SbsLZqYAPtiRIVJ5OR63RVhO2hfW"
    "Cl4GfJNovgFWC3+Yvq8n9ftzK+"
)
