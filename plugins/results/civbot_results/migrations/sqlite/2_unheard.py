from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "results_unheard" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "news" TEXT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* An import that no loaded plugin listened to. It holds the seasons that the file gave. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "results_unheard";"""


MODELS_STATE = (
    "eJztWW1v2zYQ/iuEvmwDOiNz0jrdNydLs2CtDaReVyAoBFo6y4QpUhWpukaR/74j9WpbSa"
    "QkzmxMXxLrXvjy3PH44PjDiUElXKvekDOqnN/JD0fQEPDHhuYVcWgUVeRGoumUV21dWthO"
    "lY6pp1E5o1wBinxQXswizaQwLv/MZUgoMbMRJvDXjHEgIVChe+RKE5lozr6BQg1nYkFkjL"
    "9iMPaviJJESBIYX0+GaIQj6CXzoGcm96WHszMR7HieRLCvCbhaBqDnEONsNzdOkDDuG+1M"
    "ch9818KJn+a/ogtwvnzBLyZ8+A4G8BvzGS3cGQP0qwaApcMYuatXkZVdCf3OGpptTl1P8i"
    "QUpXG00nMpCmsmtJEGICCmGszwOk5MMETCeRa8PD7pbkqTdIkVHx9mFKOMAuOdLqCUOa47"
    "Gk/cjxcT13W2wp17VCKTiTwpTKrgUtP0C8wSfu3/djI4OT1+c3KKJnaZhWRwm05dApM6Wn"
    "hGE+fW6qmmqYXFuAR1Iyrr6E7g+x3wbrht4Iwb2MQ5R/U+oHNBiXR5Vl4A6ntwnFx8npiR"
    "Q6W+ciMYfRpen/85vP75w/DzL1azyjTvx6PL3FzikU8Lwuj8/fjMhqKEvjgBLXCv+nSgPw"
    "J0W47culJyxoI7q0nV6+GacgCwZ2Xlbb9/fDzoHx2/OX19Mhi8Pj0q6su26r5Cc3Z1aWrN"
    "Gvx58SnBDyGcQlyL/p3Qr/nsCvtDq+jmjpwtagt6ed+u4ftOxsAC8ResLMxXuCQqvLo64q"
    "Fl7zIf5cDy+jZPn1xaBjemy4JUrB1o3LsPHLTd/fnw4/nwjwunJm+fDOqHYpjDytimoK4d"
    "1XpUTeJOqbdY0th31zLYaGRfbkgK221V2A83JVTQwKJj9mFWnXP2ccwCJpw6Op+pmvF5WR"
    "o3IPRUEyoICyMZY6hT2rykiniUc/xG7sy0svy7jqa39K4h3x2x/g+JNe4aeBtqVzh0vO4R"
    "vM6nqzZgZ+aPgjrL0v8r0qYQtaNwFY/nIXAHXzi2+Fube3E9FNtxGAuYSPzzECcx3r3LbI"
    "iDCkFjllcmXgM68jSKcZ3U8wsjb0Yu4qQhsxgSS19/Uhk7MFwgimWAA6keGRIBSyIFEE0X"
    "pkWHLCHi1Evbd5R4MVVzMuXSWygipJ4j0tv8Y0dzdCxlv1iKlgsQbS7OwqFjKY9hKXhkWm"
    "Rxbv5yLaejvc7jat5qWsOu70SysO+g3IRyXzqi+1BnX6Af+lzUr77N15T7Pa3Jdxjk78EW"
    "3zOyv7/FHHCUWgaY65qxwKRi/TATzBtERJt+kZCES+qDj2QsCZCxcaY0xtYnWtrH3bnE3a"
    "AtEAVUIYKpnxHYZ+CAfqvpRe1slo4N7hcbRFKvWr1GZvYdF+xeIg/w5u0ezXZ6o+74eef2"
    "XzlNC2o="
)
