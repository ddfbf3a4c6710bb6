from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "recap_feat" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "measure" VARCHAR(16) NOT NULL,
    "value" INT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_recap_feat_game_id_10543c" UNIQUE ("game_id", "measure")
) /* A game's best by one measure, kept so that finding a record opens no old save. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "recap_feat";"""


MODELS_STATE = (
    "eJztlW1r2zAQx7+K8JttsAWShbT0XciSrQwyaMPelCLO9tkxkSVPktuGku8+nfwYp+3YYB"
    "uDvYvu/vegn86Xx0BjBMVohWCDC/YYSMjR/eib37IAiqI10tlCKDoZTxpZaKyGiDIlIAw6"
    "U4wm0llhMyVJP2epK/DKsBCNZeGeKYksRzClduodFpYZxewWLEsyGWcyZcBcEaVjpgqUhk"
    "nFlIiZgTscUc1YRa6oE/6e9KXMvpXIrUrRblG7Ijc3ARUhZ505uL11B5cPH9CQgo7FjicZ"
    "iviIahZTmLdzuy+87VLalRfSZUIeKVHmshMXe7tVslVn0pNOUaIGi5Te6pJIy1KI+lka+F"
    "XznaRqsRcTYwKloPei6KqBzhZwvv6y4dfLDefByVs2ET3+tSlSkubAtWr87VNq4d1kPD2b"
    "nr+fTc+dxLfZWs4OVekOTBXo8aw3wcH7wUKl8Iw7qM0rnJBdbEEvZZl7vJeuJ5ARnmDuhQ"
    "9Yu0sMWTdkX4LdGDra3cfw67iD4bA/AzuHBy5QpnbrjuPZC2S/zq8Wn+ZXr8ezN5RbuS+3"
    "+qjXtWfiXQS/g30HonwC9bND3Op/PMd/j+0fHuWOJi0S/lNLoRfxn2hNlNZtsntyNzSb+p"
    "juSmnMUvkZ9yerYQCV4kcf6yT/GNpDMzuNtdv7Gu7bf6f+SLmbxyjQVutzfr2Yf1gGnm8I"
    "0e4edMyPQJNHTdTA0mpPXfkkH1pAQurh0C0Oh++x3b35"
)
