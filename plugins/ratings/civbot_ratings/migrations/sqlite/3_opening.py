from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "ratings_opening" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "listed_as" INT NOT NULL,
    "rating" REAL NOT NULL,
    "games" INT,
    "wins" INT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "import_id" INT,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE
) /* A player's rating and record before the season's first game, from a league's own table. */;
CREATE INDEX IF NOT EXISTS "idx_ratings_ope_member__2a94cd" ON "ratings_opening" ("member_id");
        ALTER TABLE "ratings_season" ADD "import_id" INT;
        ALTER TABLE "ratings_standing" ADD "uncounted" INT NOT NULL DEFAULT 0;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "ratings_season" DROP COLUMN "import_id";
        ALTER TABLE "ratings_standing" DROP COLUMN "uncounted";
        DROP TABLE IF EXISTS "ratings_opening";"""


MODELS_STATE = (
    "eJztXG1v2zYQ/iuEv6wFsqBN0iYbhgF24qbeEruw3a1oUai0RMtEZNIVqbhBl/8+Uu+SKU"
    "eyE0cy+KV1yDtKeu54vDfpZ8uFHBObHV66kPDW7+Bni8A5Ej9yMwegBReL1Lgc4XDipGkN"
    "O6adMO5CU644hQ5DYshCzHTxgmNKJEsbCNob4FIHAT6DHCwRsOEtOgQ9DuQ9MDGMADRN6h"
    "F+AJYzbM4A9biDb8UcBHPk2sgS/80nyD2UF7WoKa4qbuSJ1vcI/u4hg1MbCVZXXOXLl5bt"
    "YcfyZxlyDez/lBeVP79+FX9gYqEfiElq+efixphiJFjSWAds/rjB7xb+WI/wdz6hfLKJYV"
    "LHm5OEeHHHZ5TE1DjA3UYECWEguTx3PYk78RwnlFMkiuBBEpLgFlM8FppCz5HSk9zBDSRj"
    "LcPoD8bGqDs2jNaKZCOOlDDCIZMSqRXiVpn/9La8hV+PXp+cnpwdvz05EyT+bcYjp/fBpR"
    "NgAkYfnv64de/PQw4DCh/jBNSUQLLIdrBdCG6K6WGEIzzXQRwNJBgnG2J3IP92dHR8fHr0"
    "6vjt2ZuT09M3Z69itFen1sHe6V1K5AUBFfs72P2RKFK2I9wAlaBPMWnoN4bet0eVsU9zaf"
    "ArgS+N+vRGaYHisyEriHfURdgmf6M7Xxg9ceOQmEiBvSkoDy+jVRomgvtIyaLR5Hxx4TI+"
    "BTO6J57dQg7i/tOft0fn7Ytuy4d4As2bJXQtI4O1nKFHNDcS065OzY/m+RFIoO2jIx/j/i"
    "DxfAYLRIIHXPWKorlyfhFNUZfwjBYOvEPuLwwE/AASC7hIKIMFJmgqdMJ3XRiCjBJBNcUu"
    "48K5mYvFpi6dC+fFQdD2kJijSwL821F5SE92HYWnpF2hZ3SFHMwEEAZkFbDN8OzTmbAlyn"
    "lboLDvDoVFPk7MkkN0KnkaiOkawC4GHztXXfBh2D3vjXqDvrzK/I59d5JJOSQGcGDvh932"
    "Vd6bkYFaBaWN6TdS2HDL1wXbx9bXJSZVsIzI9d5XYBls1iySFwIOjudIDWfAkQPTClkOox"
    "8NhHYNbuPedXc0bl9/8Pc+i/Z+e9yVM0dZixCOvnj7Mutmx4uAf3vj90D+CT4P+r7xWFDG"
    "bde/YkI3/tyS9wQ9Tg1Clwa00phEw9FQRqx4vqAuV4ZPxU5ImkfbndW9EqTQqoGa4XkqC9"
    "Q8Fy8BNfDKq4Ga4dFm/eEAPgBsmwg+ihdH8UoNQ7hsFJ/RLXUYv2oTts6NXMfLNMsalEU1"
    "YwZrlRz5gElLlRiR4welkiKLkPLhhAgBwRmLLD/7AJYzyqK8BMAMEMr9TAUlYa0HcwakRw"
    "VsWcxRpD4eY0Wd5KhXkqO2J2LzQM4G4NUgTXE8DqCNV9rGORh1PAlL+BdVTsKshq8KYEDQ"
    "mIp/HoJfch9ews0C92fV7NLlmWQ/l4B9O6diCMmN0qvwJ8q5FW5EWqLQcoGZX+3wu0Sm1A"
    "0rIgwsMZ8Bcew7QuukJ4CjGomqjLLhKuvbSXQPSR18Ct3I8Hw9JAXVlWLYi2orjUb98Tw5"
    "3RiyW2XWjSH72hgylFhfBrJU+SrRbDmHJXJAH3RYigF+OBXxJetAhxqDg4gBCTrLgDxwNk"
    "p7F+vsxp45GDs5+4rdkKy4ygbiGaZ9Mt6PdibGir+C6vpabppPV3RrXdH1Fgwp5LumRyfm"
    "0C06ZVp0xLnCFW0lf40G/cKcK1c1lljY5OA/IPvO9gtlCUVmu/T/aQ/P37eHL67bn3Jbo3"
    "9+Nejk94FcoJOD3ZxBYqt6o4qBT7Fo6LeAvgY58f0qMtS2ctM456ZxpYZaBp4VexnUFYTy"
    "uG5VQ2hG9aZaEWF3kXyoyqowPtHyEjF8srlKvd+BXEytoDwQrgDo1O8xoEuifFPjYQ7djl"
    "Cv0gFRWoUx+lGAa0SfQ1bc8lNZ2lZr9w7ZuPtpvN4hi+OPq0H/MiLPe2k5/4FDl7MN4vgM"
    "4yME8jVr5N2nOB4RaxMJp9i0fOss38mdIQWhyDJT6iBI1OJNceXEOxFsT2U4o2NqtyLtDA"
    "ZXGWl2ennb+PG60x2+eP0ym7RZDbhkJoAgp3I1MMu3R+867Pol/Sbl81/V2gFTgcqMCbK9"
    "zbBN8WqIVxI1HDpVTXTMs0MDHY801kK76BazavYhzaJVV9FOhCxDBtBVUuZZrt1nzVt/TD"
    "1iSuzAxMOOCPzZobzsn88Quj1JLn2OiVH1Je8Mz+40/XVDNB0KfblFwi++qwJqjksbkDys"
    "+tVg3ZTY/ChENyXua1PiSIjFKvpcVTx5UK6ckSav8sGqb0Jb5t8AnHLkZj8e5QhVCL8etf"
    "ZTVOVXUL4/wfK1ydAhDt833uptCt3v+Lj5EN3vqL9YVaukefO+WFU3cPUnq+qLpQMZN/xz"
    "VuXlFVuAHJ82A2XMAAmSyVVyTSkW3Z65RUqJFDgO61ovCryGcs0XNYvRd9194RH/E/oqq7"
    "K2MJDh08WBCsUB/UE13YRcY1R1E7L+oFpdG5Fr9kG1+/8BG5fyyg=="
)
