from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "swap_request" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "sender_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "target_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_swap_reques_game_id_bdbcf4" UNIQUE ("game_id", "sender_id", "target_id")
);"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "swap_request";"""


MODELS_STATE = (
    "eJztlk1PwkAQhv+K2bOSiESIN+JXjFET4UbMZtsOdUO7W7fbIDH9785sabcVlBBPGi6kfe"
    "ed6czDMuWD5UuR9Sb48QxvBeSWXRx9MCVSwIvN4PERE1lWh+jWiiBpvNy0fEFujQip4Fwk"
    "OaAUQR4amVmpFaqqSBISdYhGqWIvFUpiGW51DPYVDAZmMxZTTxjMQUWouUcbNLCXF7yWKL"
    "5DTla6zRZ8LiGJOtPIiLKczu0qc9qdsjfOSJ0EPNRJkSpvzlb2VavGLZUbLQYFRlig8tYU"
    "NBp1viZRT1tN4S1Vi62cCOaiSGwLRcC9xjh/fJryyfWUc7YHvFArAo+t5m76mFo46Z8Oho"
    "PR2flghBbXZqMMy+rRHkyV6PA8Tlnp4sKKyuEYe6j0tfC9yLYyduOtYf7EtxY8YH/g/gzh"
    "1o/OHfD9mHZyDlS3UK2WxX5UOzkHqmuqtF/ni2+XwSbfG21AxuoeVg7zHXYkVAhboFJ+73"
    "Zd5I+hLevTU6t+0RuxbF5H7fWHk0eQgHWzX44nl+Ora7ZlF/wGaYjO3gOkQVXmn0Lt7L/d"
    "WNf/HA5Yd2DtLMDtWGkbBCJcLIWJeGctUET39Rel8W6G0n76VRFKxA4PzVGWn2hGcAk="
)
