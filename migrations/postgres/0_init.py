from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "core_delivery" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "key" VARCHAR(64) NOT NULL UNIQUE,
    "guild_id" BIGINT NOT NULL,
    "plugin" TEXT NOT NULL,
    "hook" TEXT NOT NULL,
    "arguments" JSONB NOT NULL,
    "revision" VARCHAR(32) NOT NULL,
    "since" TIMESTAMPTZ NOT NULL,
    "due_at" TIMESTAMPTZ,
    "failures" INT NOT NULL,
    "error" TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS "idx_core_delive_due_at_1b8db5" ON "core_delivery" ("due_at");
COMMENT ON TABLE "core_delivery" IS 'An emitted hook that one plugin has yet to handle.';
        CREATE TABLE IF NOT EXISTS "core_guild" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "present" BOOL NOT NULL
);
COMMENT ON TABLE "core_guild" IS 'A Discord server.';
        CREATE TABLE IF NOT EXISTS "core_posted" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "key" VARCHAR(200) NOT NULL UNIQUE,
    "topic" VARCHAR(200) NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "channel_id" BIGINT NOT NULL,
    "message_id" BIGINT,
    "nonce" VARCHAR(25) NOT NULL,
    "sent_at" TIMESTAMPTZ NOT NULL,
    "heading" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL
);
CREATE INDEX IF NOT EXISTS "idx_core_posted_topic_b94527" ON "core_posted" ("topic");
CREATE INDEX IF NOT EXISTS "idx_core_posted_message_87319c" ON "core_posted" ("message_id");
COMMENT ON TABLE "core_posted" IS 'A Discord message that the bot keeps in step with the database.';
        CREATE TABLE IF NOT EXISTS "core_user" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "language" TEXT
);
COMMENT ON TABLE "core_user" IS 'What a Discord account has chosen for all guilds.';
        CREATE TABLE IF NOT EXISTS "core_guild_plugin" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "plugin" TEXT NOT NULL,
    "enabled" BOOL NOT NULL,
    "settings" JSONB NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_guild__guild_i_b2b278" UNIQUE ("guild_id", "plugin")
);
COMMENT ON TABLE "core_guild_plugin" IS 'A guild''s switch and changed settings for one plugin.';
        CREATE TABLE IF NOT EXISTS "core_member" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "user_id" BIGINT,
    "name" TEXT NOT NULL,
    "folded_name" TEXT NOT NULL,
    "avatar_url" TEXT,
    "forgotten" BOOL NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_member_guild_i_4c7f40" UNIQUE ("guild_id", "user_id")
);
COMMENT ON TABLE "core_member" IS 'A person in one guild, as last seen. Plugins point at members, never at accounts.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "core_guild";
        DROP TABLE IF EXISTS "core_delivery";
        DROP TABLE IF EXISTS "core_guild_plugin";
        DROP TABLE IF EXISTS "core_posted";
        DROP TABLE IF EXISTS "core_member";
        DROP TABLE IF EXISTS "core_user";"""


MODELS_STATE = (
    "eJztXOtv2zYQ/1cIfVkGeEHiPDcMA5zEbb0lcdC4a9GiEGiJlojIpEpSSY0u//tIvV+WLb"
    "d2ZFefYh/vKOp353uRzDfNoAztXyEHPyI20/4A3zQCp0h+yI10gAZdN6KrrwKOnZhRN9OM"
    "Yy4YNIQcnECHI0kyETcYdgWmRIn0CEBTLAQygU3pAxA2FIASBFzHszABNuRghgQQVH4kpo"
    "P21bwmNeTEmFirT+ER/MVDuqAWEjZicqJPnyUZExN9RTz66j7oE4wcM4MHNtUEPl0XM9en"
    "XWBrQMQrn1ctcKwb1PGmJOF3Z8KmJBbARCiqhQhiUK5d0gTzFELEc5wQ0Qi0YLEJS7DKlI"
    "yJJtBzFM5KOlhAQtN0/XY40u/7I13XCjqIJFKYhiSDEqU/uVTuA2CpJfz2e7d7dHTWPTg6"
    "PT85Pjs7OT84l7z+eotDZ8/BYhK0gql8zAavB7cjtSAqjSQwIUV49mWggIGUr4wE/Qc0K8"
    "J/aUNWDn7InkNfvlYe/Qjr5sI/hV91BxFL2PLr6XEFsv/23l6+6b3dOz3+NQvvbTjS9YcU"
    "0AmwloflRHWNOy212MSXATkiJCgnvmPHrDwBP/BVRehH6Osc4BOJH2PbLwx7BYKj/gcfvy"
    "nnX5y0Fe/d9D74Bj6dhSPXw9vXEXvK6i+vhxc5wFWoqAN3xN+CvQLYkFneFKmHFxD/+354"
    "W454RigHu4kNAf4DDubb6GIq4FdwVMOfR1qBQ7mwmD+LP0EefoYeMVdrrBE30zI7YfPZ8H"
    "nUXSJ8HnXnhk81lAWZY2KgIsJXEiGBp6gc5Vgob9+h1H70YQsBr3Iyg5v+/ah3c5cx9ave"
    "qK9GuhkvE1H3TnPKiCcB7wejN0B9BR+Ht/38LyLmG33U1JqgJ6hO6JMOzTQmETkiZZRryl"
    "IBirraTaR+gHrDVLNCu5tMRndJuROIHU/NV1Dv3Kw3LbK5rPdgvSlv9/D47Pj86PQ4znRj"
    "SlWCW0xmEWOU1UmuYoHNRRpN2+LcSrUmJg+p8lgRxtB4eILM1AsjtEvn8RaHpt1pngIJtH"
    "wY1Rs/d8KO0GtV+WmFRlFA7izoElkx1+IWEbjCXAqZgCP2iFhJB6iMo4ENnua3GBrR4fH/"
    "1vAeEX/rPGoXZg41oFML7ESihbs23K5MGRApySMvKHUQJHM6PYlUDvOxFFsX6DFls7hfDI"
    "fXGdwvBnlg391c9N/uHfpKkExYpPxKcyLjXdCfK4+Pd3HzbnGU1JNO3zLB0pf5hQP+hIVh"
    "A0hMYNiQyGXK6CiEVAsHE8pSOyRlAXXFWUqC7ictjvXhi3z+njj8s+yyfGcyPj+6tp3mDT"
    "t9RBQQZSllldNPSW3Q6UeGvlU+P9OFC51TnUZzWmbzfWbtz4lHDIUmGEtHKVfC99Vj/3qB"
    "pGct3ed2X3HDtVUhB8rpoqiIVzLZwBb5B818ZQzkwmF5Yzpb4m+ZCp4jI4uoicdj8ClOQD"
    "K2J9/dRA4K/M1l7/6yd9XXnl8iq7xB07GfUuUSypC+KJecJmxLZJEuYlx6JEz8DM8HpAMg"
    "Bw7kQmaAiOyDIIflwKUSSQAFCJ7AO4CgR8QUBRoG9ST4ZRnmGp5QnX16HDGl1Db9fMn0M9"
    "JCrWCQElopFizeO9nRUJCOw81vq+1Q0j+hjolMvS7mObEW+lUOmzxK38N0jzl1kM9KrQR8"
    "w7zM5k2eWVQIVNJbqKx0M3Jtg7NGsdtWVm1l1QwVbHdldUd5gHSusgrpnQWVlZuw1djMni"
    "LO5WKC6wqyXAFjKsADQi5XNZGc0QVPWNj+kMqmx5CXXX74/vkauFG+JUVSexOiCTchugcH"
    "S5zllFxzD3P6Y9nQKqiLjTroxgLrytl3DOA2d3nBVoDayiXIqQ1/Vq5VwMoKCIN1bQVk5d"
    "bUC9vVSJpqhdHSs/rzvXsssBMdmZx7P1nGu5/Md+4nhasQiIgVjsunxHbwOoTGEDSHxJmF"
    "v7AtOUEfOoPKA/S2fDP16gV9V1ynS0Tac4S1W20mthAv+X3Nd2CJxA7AvY6b0I04OPiOl2"
    "3w+tTOgiaEx5fd3H2vGgQw7huEO6j+v0kwbCqdsH+wDzpOsClbsnm70gwNbDM0v9BtRJ/B"
    "gcTypLnW8e9pmXYzZYtu9fQQw4ZddEIhvcINwYRjkQ+aD/sP9hI/Sydybcc1HhGre3M8Jb"
    "KT1dJy5VJVvVQomNRPqgbCIfsOonu4VKvxsKLVeFhsNconitJbN/OPBKdE2v88UfPs74uG"
    "sef/AbTkSSY="
)
