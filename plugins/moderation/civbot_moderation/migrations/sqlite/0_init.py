from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "moderation_watch" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "since" TIMESTAMP NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* Since when a guild gets reminders. What was a day old by then gets none. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "moderation_watch";"""


MODELS_STATE = (
    "eJzVlV1v2jAUhv+KlatN2lAXKLDe0ZZ1XBQmEQmpU2WZ2ASLxE5jRxmq8t/r4+CEEMZ2MU"
    "3bDQrv+fDxc/LCq5dIyjKiuRS9FdHh1rtBr54gCTMP3eAH5JE0bYdA1GQdn1Tgoq5YK52R"
    "UJv4hsSKGYkyFWY8teWmaslFyFCxZQIRFOU8pihiWqGMJVyYhqqHVluiUUGUSaBkj6RJWe"
    "+RhhKbKqRgPTiNytAcx0X0pxvngr/kDGtp5C3LTPvvz0aGPj+Ycl/THd5wFtMWR06hgdWx"
    "3qdWmwn9xSbCzGscyjhPRJOc7vXWQHTZXGhQIyYAL4P2OssBpcjj+EDf0a0mbVKqEY9qKN"
    "uQPIaFQHU1QKN5GM8XAV5OA4y9zrJcxRHmgxRKAYs2oyp7+whG+Oh/GowG4/5wMDYpdsxa"
    "GZXV0Q2YqtDimQdeaeNEkyrDMm6gKthtl+u9waN5ws7DrYtO+NJDVc89nNJ2bC/hdkLDu3"
    "nf/wLwCzSD2eN0GUwev0H7RKmX2KKaBFOI+Fbdn6jvhu9Bl8a6lbfrJmg1C74i+IqeFvOp"
    "xSmVjjJ7YpMXPHkwE8m1xEIWmNBjJk52kkltlmu9is/55pZHP7XOcdWvDfQ7K/0XHPTZ9/"
    "v9kX/VH46vB6PR9fiqtlI3dMlTt7MHsFVrqZXP4JdrszuyGQhrEu4KklHciUhfnrWk5d9d"
    "2UKwQJoPu7SZuSI5b8JQZqz34Hr8V6sq3avo1Ob8jBT1X0LrDTU3pyxm2t79brK8m9xPvb"
    "JFvg0aQomfnCpEkMheGEYryzeTqoKd"
)
