from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    # Staged games used to be kept in a stand-in guild, whose id was the negative of the real one.
    # SQLite lets a column become nullable only by rebuilding its table.
    return """
        CREATE TABLE "game_game_new" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "number" INT,
    "status" VARCHAR(16) NOT NULL,
    "mode" VARCHAR(16) NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "size" INT NOT NULL,
    "rated" INT NOT NULL,
    "voided" INT NOT NULL,
    "seed" TEXT NOT NULL,
    "channel_id" BIGINT,
    "thread_id" BIGINT,
    "steam_link" TEXT NOT NULL,
    "times_filled" INT NOT NULL,
    "changed_at" TIMESTAMP NOT NULL,
    "started_at" TIMESTAMP,
    "ended_at" TIMESTAMP,
    "closed_at" TIMESTAMP,
    "victory" VARCHAR(16),
    "turns" INT,
    "confirmed" INT NOT NULL,
    "disputed" INT NOT NULL,
    "guild_id" BIGINT REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "host_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "reported_by_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "staged_for_id" BIGINT REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_game_game_guild_i_693560" UNIQUE ("guild_id", "number")
);
        INSERT INTO "game_game_new" SELECT "id", "number", "status", "mode", "rules", "size", "rated", "voided", "seed", "channel_id", "thread_id", "steam_link", "times_filled", "changed_at", "started_at", "ended_at", "closed_at", "victory", "turns", "confirmed", "disputed", "guild_id", "host_id", "reported_by_id", NULL FROM "game_game";
        DELETE FROM sqlite_sequence WHERE name = 'game_game_new';
        UPDATE sqlite_sequence SET name = 'game_game_new' WHERE name = 'game_game';
        DROP TABLE "game_game";
        ALTER TABLE "game_game_new" RENAME TO "game_game";
        CREATE INDEX IF NOT EXISTS "idx_game_game_thread__53d19d" ON "game_game" ("thread_id");
        CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_f0189e" ON "game_game" ("guild_id", "status", "started_at");
        CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_322fb4" ON "game_game" ("guild_id", "ended_at");
        CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_a2b04b" ON "game_game" ("guild_id", "started_at", "number");
        UPDATE "game_game" SET "staged_for_id" = -"guild_id", "guild_id" = NULL WHERE "guild_id" < 0;
        DELETE FROM "core_guild" WHERE "id" < 0;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        """


MODELS_STATE = (
    "eJztXf9z2jYU/1d0/NTdsVxL0iTb7XYHKW3TNWEX2Nprr+cIWwEtRqK2nJR1+d8nyd9tGR"
    "ABYqh+A+l9JPPR89PT05P43hjBCTroQNL4FXxvEP6Ff0gLm6ABp9O4SHxlcOgmMtYwkhn6"
    "zIM24+U30PURL3KQb3t4yjAVTTfagIsCTAAlCMjmQY9/usdsTAMGIJigyRB5APv8s88gcT"
    "AZCUwT2HSKkQMgA2yMRJ3HDkSnDrV5r1xsQ+0HBH8NkMXoCPEKj/fy+XNCA4Hyl335wj9j"
    "4qBvyBcC4uv01rrByHVyjGJHoGS5xWZTWXZO2GspKH7M0LKpG0xIKjyd8WcniTQmTJSOEE"
    "EeZEg0z7xAUE0C141GJWY/fPZUJHzEDMZBNzBwxYAJdPgAaVnDsi57A6vfHVhWozSYMSLD"
    "f1RkUyIUgT+qL3/9SDzCz60XRydHp4fHR6dcRD5mUnLyEHadEhMCJT2Xg8aDrIcMhhKS45"
    "TUaBBKxJ6NoadmNkUU2OWPXWQ35nIevXFBym+q/9sgeAK/WS4iIzbmX4+P5rD5d/vq7G37"
    "6tnx0U+iQ8pf1/A9voxqWrJKEJ63A5aW6mYQi/V3FxheiwqnjIZmSI/THGYlVqOXfp9IFZ"
    "b25lZpFmIbnaf3NfUQHpE/0EyyfE7ELGAjBady+ngTNbJj+voQK09cmo6+B++TiSn7nvJf"
    "7iAXsdB0tvtn7VfdhkJpH0OpzSUPLpJmdktdl+U0957mWL3q9gdX52dcb4XaDqF9ew89x8"
    "rpr6ihLVooSWTLVZPWpFgCCRxJfsQPEY+dqnLJvYsVfK5/F5cu4+C5dDicNQH1pB8lkPwD"
    "96owA0NkS5eMT8xkhEQJJe5MuGsQXMuOeNu8oWuBvrallOz7WuXpba4jtcsX4NAok0Dqb9"
    "HniySiceevAAv86JPHVdyCrMEReSnE4eqaDKrQpfErt+ZXBmp7V0lsCjDTc9nnSV+Jspve"
    "5dSVJo8ctyl6ey47N37i/Rck6XHcKJqrZfz2F8dL+O0vjiv9dlFV8DKpo/CAluM7xtZ5gV"
    "QTmr3ARSvrdQLeolrfQYJ5E7up1D7+V6HUlTY5FjfLUIVJDn96icwOpS6CRE1ogikwOuSg"
    "TVEaexWb8+pVfHV6vfei5Ynvf3VlwfmgoKd/XXS6XH+l+nIhHPr5ZaLvKHa0mU5BW6Q6Kd"
    "lZrn2kYnqAvlVZCKQkeZMGWNPyroPgQffjIEdwbGOfXbQ/Sk4ns6jmfe/yTSye4f/sfa9T"
    "oFqsnAhylXGsDh5VGuU8bo+c5V9arcPDk9bzw+PTl0cnJy9Pnycmulw1z1Z3zt8Izc6NQF"
    "nV2dhD0NGmPwfbEPtPsBDcMvk+Q3BiuZjcalmbHMrYHG2bw/AE+bw711WZ+WqdL8C25w8+"
    "3xFnMAyDxSGnPK2vOCeCwWpzniILzDoR9CD+sIN+9zwdP7/o9gftiz9ziv6qPeiKmlZOye"
    "PSZ8X1TtII+HA+eAvEV/Cpd9mVdFKfjTzZYyo3+CRC8w0YMGoRem9BJ8tJXBwXFcMwmcii"
    "zjDnkWsY5prN4fs0yklkWXOMszgzwnUeYdul/mrWOgs0Y1znMb7DNqPebNXYYga+kqO5nZ"
    "GtSVyRBR5RRHGrHcpYfo+Wr+vzJSm5wd5EO+SVw5mol0bUy8H+NNCP5mZhhm8NvrOb9ctH"
    "XrKoPbIbW468jPk0q5c7l0HsEe3r2wdCUyqXdsOZHq9loKFXmfkgwiM3VJ3xOc9glKB7xO"
    "8WrMa89NA4n+tRyYxv4lZ2awSWzg/NzFeLE0RTZTW8zue19FovJldMYY+mdd9zbzPzfEXm"
    "bcW0Z5hdwGx5ptdObc5u0UOmWGt3ItjrP66QW3VER2Yt9xHcxfydKrIfNpf1/Y4GHoFulz"
    "Bv1ihlf+dqmwuywP8JhaXcwkTwD2MKHOyAe5GSzSiA0XE80RVGPoAeCpOy0R3yAHQc5JST"
    "vFdtRJHA/ZgTevMctD1Lpt7KSq465Vo/mm32HHcgjn3LOSwPbHWSRCxf5+Tj2iZITF04k+"
    "ePFDPsu37vUk15HlV8n7DNwH/Axf7GZt3GbzcBkYdywJD7/gwT/0D093tj+8MiWJo/LMUR"
    "KLwzooHisDiIQexqjUkGUo8BEd3uzYAQGro35el+XsA8gzLxco14ORRbkXrBxSxkj8Jeaw"
    "sr1vJY/q4dANydA+TbZHYj58fl+2wCLQsozVq9Gp0e79l2MIXyqQsxhKSmuSB+QLOCCwMI"
    "4t4ergnRqW0RMeKi2PMz9/Mgrym+EICgPQZ+wNvELGCoHEh4bGNrDij8KNGEjR3NvvHoxB"
    "IZOBrc5jDGn1DtAkNHEQiffxowxhhnWMMZ/hpgRaBrLtExxPCswbMNxXEPsWXhwzvdlV4Z"
    "bLjX4P5prriqmR+99kwS7rnoUZpBGEIXLvl8pNqB0FzyrW9zso5LvoxC1e/KsB3ltK5Xhk"
    "lNLi34Yv2eu9iL36RlrgybUh/LQLNcnQl4U17ZCjDzQXhXJ4DEAVMX2ugA9JO1mQ/8cbgH"
    "jOSiTnVN2HobNwvBei0E49HVoDYLMbfCKJyMKbZv9a7QSBE1PmdU2w1bGZhQL1CqKc+BDO"
    "v6rPuIWdDHqhvS5t0VkwEZ1ldKTrB1ru9K5E3ATmGoBTmrhjfKYBPe0Ahv3EPenZVuE2iy"
    "r4Ib/k1obye4T9VWdw9GgTSG3WR2mMyO2oWkFmZ2LHPOI97xf9RZj2x+wY6tzJ/gvEc/+l"
    "Mj5X85ZSubiwJ4kezSf+5UzcqC+/TNfyg9fRzN/IfSpv9D6Wnui6gdzT/e0e+6DcH6zn5v"
    "c0vq4X/gc+9R"
)
