from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    # Each season takes the rules that it is shown with. It has its constants in `rated_with`.
    return """
        ALTER TABLE "ratings_season" ADD "active_days" INT NOT NULL DEFAULT 0;
        ALTER TABLE "ratings_season" ADD "min_games" INT NOT NULL DEFAULT 1;
        UPDATE "ratings_season" SET
            "min_games" = COALESCE((
                SELECT ("settings" #>> '{ratings,min_games}')::INT FROM "core_guild"
                WHERE "core_guild"."id" = "ratings_season"."guild_id"), 1),
            "active_days" = COALESCE((
                SELECT ("settings" #>> '{ratings,active_days}')::INT FROM "core_guild"
                WHERE "core_guild"."id" = "ratings_season"."guild_id"), 0);"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "ratings_season" DROP COLUMN "active_days";
        ALTER TABLE "ratings_season" DROP COLUMN "min_games";"""


MODELS_STATE = (
    "eJztXP9v2jgU/1es/HKd1EMr7dbe6XQStKzjroUJ2N20acpMYlKrwWaxU4Z2/d/PdshXDE"
    "2gBYLySwv2e47zec/PHz+/9qfhQY6Jw2rXHiTc+B38NAgcI/Eh03MMDDiZJNplC4dDNylr"
    "OpHskHEPWnLEEXQZEk02YpaHJxxTIlUaQMjeA4+6CPA7yMEUAQc+oBpocyDnwEQzAtCyqE"
    "/4MZjeYesOUJ+7+EH0QTBGnoNs8Ws8RF5NPtSmlniqmMgLje8T/N1HJqcOEqqeeMqXL4bj"
    "Y9dWvQx5JlYf5UPlx69fxRdMbPQDMSktv07uzRFGQiWJdaCm2k0+m6i2NuHvlKB8s6FpUd"
    "cfk1h4MuN3lETSOMDdQQQJYyA5PPd8iTvxXXdup9AUwYvEIsEUEzo2GkHfldaT2sEE4jbD"
    "NDvdgdlvDUzTWLBsqJEwxrzJokR6hZgqU2/vyCn8Wj85Oz+7OH17diFE1DSjlvPH4NExMI"
    "GigqczMB5VP+QwkFAYx6AmDJJGtomdpeAmlJ5GOMRzFcRhQ4xxvCC2B/Jv9frp6Xn99enb"
    "izdn5+dvLl5HaC92rYK92b6WyAsBKtZ3sPpDUyRix3wBFII+oVRBvzb0Kh4Vxj6pVYFfCH"
    "wZ1Ef32ggU7Q1pQ7yjHsIO+RvNlDHaYuKQWEiDvSUka9fhKCUzwWPoZGFrvL94cBrtginf"
    "E+9uIxdx9faXjf5l46plKIiH0LqfQs82U1jLHlqnmZZIdrFrXB9nWyCBjkJHvsbjccx8Pm"
    "CiZUSyPR8fmswln2ZDBODxhHrCuIKljJGgI5QhwBBkVHQxQChXfIWSOZ3BnAGx9QlSI/mK"
    "hv88x4gaxlNRmh1SmsB62ui+FNuUzkvF9vKBnIjS4ncxSBMazwNo6Z12xSYY+N8mu2AYd/"
    "vRSOVy2LwbYWqlbr4Tpj180QBdggZU/HgKfqldu54PUSrPzs1A4vWcA/bNSEUPknstq1Ad"
    "+WiFF4rmyLJcYSZYpB0kQkbUAxMXzpDHwBTzOyC2fVd4nWQCghIE4+tyKWuOsjpjUqVJ9o"
    "FTVGf13aVJ1Eop4NOxwiGh/nxMrsp9bNeZq9zHoeY+ehLr68CWOq4S9uYjLCEBfZKwLAf4"
    "6VTElzSBnnsMDk4MSMjZJuQB2cjNLlbFjQMjGFvZ+5bTkLS58h7EU0qHFLyfbU+MHH8B1S"
    "sBCsdjpIc2qZcB1p4r1sIPJYR5BYaD9m2rP2jcfpDDjxn77iq0GoOW7Kmr1lmm9ejtq7TD"
    "R4OAf9uD90B+BZ+7nZaCkzLueOqJsdzgsyHnBH1OTUKnJrSTmITNYVPKxP6EIY1937kULr"
    "vlDDUylh1JlcOy5lX3Y/OmBT70WpftfrvbSZtPdcom0YCDnbfXatxk1pDYVzhbBPivfrez"
    "NOcaKGRXDrY4+A+4mB0YyhKK1HLp/NPoXb5v9I5uG58yS6NzedNtZteBHKCZgd26g8RBhY"
    "BPqFTQbwD9HuTED+uSYW9vbkpHbkp31bCXB88cdw3ZeLAJrhvdIZTj9qbYJcL2TvJzV9Yd"
    "42Mvz3GGjxfXi57iq+T/NpP/RLuuB+jHElxD+QyyYsovFSsNY/uUatD6NFhNqaITxE23cx"
    "2KZ3lWhgFw6HG2xkk8pfgMR/G5/+7ZjnUQJ3FE7HUsnFCr7LvP9h3OTGkITZ6YUhdBojdv"
    "Qitj3qFQe6nAGW5T2zVps9u9SVmz2c7Gxo+3zVbv6ORVOu2yeGSSZ3mC3ML3eWm9tc5Ne7"
    "aEdlRJXqaM/Ou9JmA6UJk5RI6/HrYJ3QrihVQLh27REB3pbDFARy2ljdAeesCsWHxIqlSu"
    "qykIQrYpa+qKJL3TWtvPext/jHxiSezA0Mcux4TV5GP/3MHR7UWy4WNMVAmD5ipiqaOndL"
    "bn6Scl8XQo/OUBCV48KwJqRqsKIFUFXFUBt58mKH0FXF+YxQ7eUJM5DzuP8+XOk+I5ivaD"
    "6vpfGPgmvGX8DcARR576a70gCy96XOEKjKs/7dMV7K8xgrZYn2UvwubcLfi3CJuV7lfFdc"
    "97dK+K63bA17UF/CtKr5aW8Fe1V9raq6K8ewecu0QOOxVnswJghuIVlhosXci4qfZZHctb"
    "HgEyelUYyBMGSJD3LJIWSahUtYAbZD/IEuKwqkpgCWvIVyewZ7cv2y4UCKh1sVLBlE5Vf1"
    "nVX1b1l/ud9ihYfzk/bm+ArEom3UbDlCsa5EU1FQZ3n016/B/Qa4Tc"
)
