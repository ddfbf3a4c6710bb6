from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "core_guild" ADD "joined_at" TIMESTAMPTZ;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "core_guild" DROP COLUMN "joined_at";"""


MODELS_STATE = (
    "eJztXG1vGjkQ/ivWfrmcxEUpeb3qdBJJaC93CVQNvVatqpXZNYuLsenamwT18t/P9r6/8L"
    "IkkIXuJ2Dsx2uesccz44EfhsVctH9BIB4br8EPg8Ixkm+S4gYw4GQSCtVHAfsk6mVaUa8+"
    "Fy60hGwZQMKRFNmIWy6eCMyo6t8bIsA80WcP4J65I+QCMYQCuB7lAALHw8T+hQMbEXyHXI"
    "x4AwyYCyAHhFFHveruAVR14vvqwTaz5JMxddb4DI/i7x4yBXOQGCJXPunLVynG1EYPiIcf"
    "JyNzgBGxU1zqZ5rYVsPoVlNMJ7rlHDtXVLzRCPU9+qbFiDemWdRkKoaMRjBMhZI6iCIXCm"
    "QnCKceIYF2QpE/cykQroeiKduxwEYD6BGlNoX25xHLDNPsdHvmbbtnmkZOpSEioYFAZDGq"
    "loOcK9dsOGoKv/3ebB4enjYPDk/Ojo9OT4/PDs5kXz3ffNPpoz+ZmDR/KE3d1durTk9NiM"
    "k15y9HJXjUGCigj9KaiVXhq7WcImLM86ghFMR6iHfLTilCbYjBKKEHJehDa3QPXdvMtbAm"
    "m9U33zRujrMSSKGj6VTf+7ER2LBLf6NP89Ytallk4Oxkx4U2rkUBGmMh1wMYMjbyzQmjCE"
    "yI52AKhtLETJEAgsm31CYob8JWG+IJFqqsbVrWKgUGpjZKc43SCE3z9F8MoVtMftA9w778"
    "Wtt3Jozhg0kQdcRQfjw5msPsv633F3+13u+dHP2aprcTtDR1kyK6egfvT2Pxk+T7tipPfQ"
    "89zCA+RjzP2n5h2ucw2Gt/0vyNOf9Okqt476b1SS/w8TRoue523obdE6v+4rp7niFcHRVl"
    "6A7712SvQDZ0HW+M1MNzjP992+0UM54CZWi3sSXAfzLg4NtoYubQr+iYT3+WaUUO48Jx9S"
    "h6gCz9LrrDXM2xxLmZxOzEmk8fn4fNJY7Pw+bM41M1pUnmmFooz/ClZEjgMSpmOQJl13eA"
    "2g/fbCHh84zM1U37tte6eZda6petXlu1NFNWJpTunWSUEQ0CPl71/gLqI/jc7bSzOyLq1/"
    "tsqDlBTzCTsnsT2klOQnEoSinXlqECFGW1G6OeQb2BqzlHu5t0RndJuQOIiafGy6l3pteb"
    "hGzO6z1Yr8vbfHV0enR2eHIUebqRZJ6Dm3dmkeuygrTRbOcqAmzupDGMLfatKpEreqsiPy"
    "OXKPLFjQVZIifqtThFBC4xlyAbcOTeIbcgA1TUo4IJnuqnGCqR4dGvJaxH2L82HqUDM8Is"
    "SEqRHSNqukvTPZEuA6IFfuQ5YwRBOiPTE6MynPclbF2kR5LN8n7e7V6neD+/yhL74ea8/X"
    "7vlVaC7ITFjJzaN4Ypslfw21PAjbjudWC2ou+uMkCIqm9bbk+lcPWuKrGr+D0W1lBuDzYY"
    "lEnnZXGbz+gZfww8ailWQV+6nwJTvq+e9+cLHC9ryfP5VwKlkqwJyJMUsj0mbi3McyTkcn"
    "JKUZ/EVGMzqMdu9WaoRFx8g8Z9HW9mAuNA3lgQGY/jbkuExhPkcqlCTHXFg46qG7o8C3Ih"
    "o2FE98E7f4uDifRqBIAC+E/gDUCRDJaVBFoW86SeikLrNTyhIDT/YkQZAU8G8epC+etTwv"
    "WfpRjjiTm72UF4qIW8WzUnEZIArZQNqdgp8jKlANVPf+zQzfSAEVv6pGU5z8Bq6lcpCriT"
    "tsc1PZeUYT6NWon4ilmZzS9512FCRr8lQ+YUrg6ZS4TMdWXdS9dSZ3SRV8Qb6Xpjh/6Dpl"
    "oZV3LisLg0I33JtWUqeAwXWSiNzaEL7yPfOrX25He3EUH+4r5o3V60LtvG40tEVu9kyIcK"
    "rhwDeWNBZDWJu5W4dBwjzuVk/LJyGa6APhNghNCEq5hIjjgB91gMdZPypvuQFxWpP328Cl"
    "5obkmQVFesV6FivXlwsETNnew1s+hOt6WPVsEm2CrDbgRYl8++YwTXvssLpgKsIaQUkdL0"
    "p3G1AlZWQHBYl1ZAGremXNiunqSJVBgrrKmebd0jwE5kZDLm/XgZ634827gf50rWERUrlE"
    "ckYDtYtm64CNpdSqbBDtuSaonAGMwtlhjKb1ZYKjHnZ08xpK73Kp1qs7GDeMH+mm3AYsQO"
    "0L2OX6xW4or3VpcZt6ko+qV8srGxICXxjXkuhWTJnAQFSI0K2CDx3xzBEK/B/ZAB5fjJ+c"
    "r3UDTUH3twbCMA6dS/vJXTLP79/PMM+8wZip8lPbG2O9zqxm6777qWd6t21qPaEg9qqXrT"
    "keSwjP8U9t+JeGTj7hMSEJNSRXUJSF1TN18hqxSY6lowWHBhP6fCNIGpVfLsKoF96Y4Vnv"
    "EzD/gkZHdSU8/261Xpg7Pi0rfZjCYgNaOLruA1W3l2S17Bx+W0W8XtsjfwySWVuoGXEwCd"
    "D9fXRt4M1Jwu4DRh+KpT1fCBF1WLa2ljQfrA48tWin9U1QYwKkIIyrH1f+NZQ8YR9f/Xkx"
    "A/AVBQCb7SCBWsWaj+rXklihYIpI4nl2uZYCeJqSszt+CvHB7/B3noIQU="
)
