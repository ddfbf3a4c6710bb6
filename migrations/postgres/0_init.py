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
    "guild_id" BIGINT NOT NULL,
    "channel_id" BIGINT NOT NULL,
    "message_id" BIGINT,
    "nonce" VARCHAR(25) NOT NULL,
    "sent_at" TIMESTAMPTZ NOT NULL,
    "heading" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL
);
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
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_member_guild_i_4c7f40" UNIQUE ("guild_id", "user_id")
);
COMMENT ON TABLE "core_member" IS 'A person in one guild, as last seen. Plugins point at members, never at accounts.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "core_guild";
        DROP TABLE IF EXISTS "core_guild_plugin";
        DROP TABLE IF EXISTS "core_member";
        DROP TABLE IF EXISTS "core_user";
        DROP TABLE IF EXISTS "core_posted";
        DROP TABLE IF EXISTS "core_delivery";"""


MODELS_STATE = (
    "eJztW21v2zYQ/iuEviwDsiBxXjcMA5zEbb0lcdC4a9GiEGiJlohIpEtSSY0u/32k3t8sW0"
    "7syK4+JT7e0dRz9N1zR+qHZlCG9i6Rgx8Qm2p/gB8agS6S/+RGdoEGJ5NIrj4KOHJiRd1M"
    "K464YNAQcnAMHY6kyETcYHgiMCXKpEsAcrEQyAQ2pfdA2FAAShCYOJ6FCbAhB1MkgKDyX2"
    "I6aE/Na1JDToyJtfwUHsHfPKQLaiFhIyYn+vJVijEx0XfEo4+Te32MkWNm8MCmmsCX62I6"
    "8WXn2OoT8cbXVQsc6QZ1PJck+pOpsCmJDTARSmohghiUa5cywTyFEPEcJ0Q0Ai1YbKISrD"
    "JlY6Ix9ByFs7IOFpDINF2/GQz1u95Q17WCDyKLFKahyKBE+U8ulfsAWGoJv/3e6Rwennb2"
    "D0/Ojo9OT4/P9s+krr/e4tDpU7CYBK1gKh+z/tv+zVAtiMpNEmwhJXjybaCAgZXvjAT9ez"
    "Qtwn9hQ1YOfqieQ18+Vh79COvmwu/C77qDiCVs+fHkqALZf7vvL9513++cHP2ahfcmHOn4"
    "QwroBFjLw3Kiups7bTV/iy8CciRIUE5ix5bt8gT8IFYVoR+i7zOATyxeZm+/MuwVCA57n3"
    "z8XM6/OeldvHPd/eRvcHcajlwNbt5G6qldf3E1OM8BrlJFHbgj/RbsJcCGzPJcpL68gPjf"
    "d4ObcsQzRjnYTWwI8B9wMN/EEFMBv4KjGv480gocyoXF/Fn8CfLwM/SAuVpjjbyZttmKPZ"
    "9Nn4edBdLnYWdm+lRDWZA5JgYqInwpERLYReUox0b5/R1a7UX/bCDgVUGmf927G3avbzNb"
    "/bI77KmRTibKRNKdk5wz4knAx/7wHVAfwefBTS//i4j1hp81tSboCaoT+qhDM41JJI5EGe"
    "easlSAoq53E6sXcG9INSu8u04yuk3OHUPseGq+gntnst60yfpY7/5qKW/n4Oj06Ozw5Chm"
    "urGkiuAWySxijLI65Co2WF+m0bQN5laqNTG+T5XHSjCCxv0jZKZeGKEdOku3OOR23LwEEm"
    "j5MKonftoNO0JvVeWnFRpFgXh3TpfIirXmt4jAJebSyAQcsQfESjpAZRoNbPA0v8XQiA6P"
    "/7dG9Ij02+BRuzBzqAGdWmAnFi3cteGeSMqASAmPPKfUQZDM6PQkVjnMR9JsVaDHkvXifj"
    "4YXGVwP+/ngf1wfd57v3PgO0EqYZGKK83JjLdBf648P97Gzbv5WVJPOn2LJEvf5hcO+CMW"
    "hg0gMYFhQyKXKbOjENItHIwpS52QlCXUJWcpSbpftDjXhw/y9Tl5+Gc5ZXkmGZ+dXdtO85"
    "qDPiIKiDJKWRX0U1ZrDPrRRt+omJ/pwoXBqU6jOW2z/j6z9ufYI4ZCE4xkoJQr4Xvqa/96"
    "BdKzku5ze6645tqqwIFyvig64o0kG9gi/6Cp74y+XDgsb0xnS/wNc8FTtMkiaRLxGHyMCU"
    "hm78lnN5GDgnhz0b276F72tKfXYJXXyB35lCpHKEP5PC7pJmoLsMgJYlxGJEx8hucDsgsg"
    "Bw7kQjJARPZAwGE5mFCJJIACBN/AdwFBD4gpCTQM6knwyxjmCr6hmn16HDHl1JZ+vib9jL"
    "xQKxmkjJbKBfPPTrY0FaTzcPPbaltE+sfUMZGp18U8Z9ZCv8xlkwcZe5juMacO8lmrpYBv"
    "WJRZN+4tz295fjNcsNk8/1bW06jkYDWUz+P5k0StxtGqiziXiwkuz0vyDEZUgHuEJlwxdD"
    "njBDxiYftDituNIC+7iv/8+Rp4bLshlL29l9+Ee/md/f0FbhZKrZlXC/2xNrU2pm5S514E"
    "ObXhz9q1DljaAWEuqe2ArN2KGgfbGuhTfQNaerF5dmiPDbaifM2F9+NFovvx7OB+XLg3jo"
    "hY4m5xymwL745rDEFzQJxp+AvbkOvGYTCovG1syydTj17wd8W7R4lJe+mqdl/CxBbiJb+v"
    "2QEssdgCuFfx2mgjbll94GWnYb50d06N7PFFT8I+qvoVxmVteNzkv1Nu2FQGYf8WFHSc4A"
    "Sr5KRrqRkaWAU3vw5rRBnsQGJ5crvWie9pm7bzvEGvQHQRw4ZdDEKhvCIMwURjXgyaDfsL"
    "R4mfpVG2srPtB8TqvmabMtnKammxcqmqXioUTOonVQPhUH0L0T1YqNV4UNFqPCi2GuU3it"
    "JXFGbfn0yZtK/p17wo+app7Ol/W9hjuw=="
)
