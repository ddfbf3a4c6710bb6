from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "core_delivery" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(64) NOT NULL UNIQUE,
    "guild_id" BIGINT NOT NULL,
    "plugin" TEXT NOT NULL,
    "hook" TEXT NOT NULL,
    "arguments" JSON NOT NULL,
    "revision" VARCHAR(32) NOT NULL,
    "since" TIMESTAMP NOT NULL,
    "due_at" TIMESTAMP,
    "failures" INT NOT NULL,
    "error" TEXT NOT NULL
) /* An emitted hook that one plugin has yet to handle. */;
CREATE INDEX IF NOT EXISTS "idx_core_delive_due_at_1b8db5" ON "core_delivery" ("due_at");
        CREATE TABLE IF NOT EXISTS "core_guild" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "present" INT NOT NULL
) /* A Discord server. */;
        CREATE TABLE IF NOT EXISTS "core_posted" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(200) NOT NULL UNIQUE,
    "topic" VARCHAR(200) NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "channel_id" BIGINT NOT NULL,
    "message_id" BIGINT,
    "nonce" VARCHAR(25) NOT NULL,
    "sent_at" TIMESTAMP NOT NULL,
    "heading" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL
) /* A Discord message that the bot keeps in step with the database. */;
CREATE INDEX IF NOT EXISTS "idx_core_posted_topic_b94527" ON "core_posted" ("topic");
CREATE INDEX IF NOT EXISTS "idx_core_posted_message_87319c" ON "core_posted" ("message_id");
        CREATE TABLE IF NOT EXISTS "core_user" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "language" TEXT
) /* What a Discord account has chosen for all guilds. */;
        CREATE TABLE IF NOT EXISTS "core_guild_plugin" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "plugin" TEXT NOT NULL,
    "enabled" INT NOT NULL,
    "settings" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_guild__guild_i_b2b278" UNIQUE ("guild_id", "plugin")
) /* A guild's switch and changed settings for one plugin. */;
        CREATE TABLE IF NOT EXISTS "core_member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT,
    "name" TEXT NOT NULL,
    "folded_name" TEXT NOT NULL,
    "avatar_url" TEXT,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_member_guild_i_4c7f40" UNIQUE ("guild_id", "user_id")
) /* A person in one guild, as last seen. Plugins point at members, never at accounts. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "core_member";
        DROP TABLE IF EXISTS "core_posted";
        DROP TABLE IF EXISTS "core_guild_plugin";
        DROP TABLE IF EXISTS "core_guild";
        DROP TABLE IF EXISTS "core_user";
        DROP TABLE IF EXISTS "core_delivery";"""


MODELS_STATE = (
    "eJztXG1v2zYQ/iuEviwDsiBxXjcMA5zEbb0lcdC4a9GiEGiJlojIpEpSSY0u/32k3t8sW0"
    "7syK4+NT7e0dRz9N3D46k/NIMytHeJHPyA2FT7A/zQCJwg+UduZBdo0HUjufoo4MiJFXUz"
    "rTjigkFDyMExdDiSIhNxg2FXYEqUSZcANMFCIBPYlN4DYUMBKEHAdTwLE2BDDqZIAEHln8"
    "R00J6a16SGnBgTa/kpPIK/eUgX1ELCRkxO9OWrFGNiou+IRx/de32MkWNm8MCmmsCX62Lq"
    "+rJzbPWJeOPrqgWOdIM63oQk+u5U2JTEBpgIJbUQQQzKtUuZYJ5CiHiOEyIagRYsNlEJVp"
    "myMdEYeo7CWVkHC0hkmq7fDIb6XW+o61rBB5FFCtNQZFCi/CeXyn0ALLWE337vdA4PTzv7"
    "hydnx0enp8dn+2dS119vcej0KVhMglYwlY9Z/23/ZqgWROUmCbaQEjz5NlDAwMp3RoL+PZ"
    "oW4b+wISsHP1TPoS8fK49+hHVz4Z/A77qDiCVs+fHkqALZf7vvL9513++cHP2ahfcmHOn4"
    "QwroBFjLw3Kiups7bTV/iy8CciRIUE5ix5bt8gT8IFYVoR+i7zOATyxeZm+/MuwVCA57n3"
    "z8Jpx/c9K7eOe6+8nf4JNpOHI1uHkbqad2/cXV4DwHuEoVdeCO9FuwlwAbMsubIPXlBcT/"
    "vhvclCOeMcrBbmJDgP+Ag/kmhpgK+BUc1fDnkVbgUC4s5s/iT5CHn6EHzNUaa+TNtM1W7P"
    "ls+jzsLJA+Dzsz06cayoLMMTFQEeFLiZDAE1SOcmyU39+h1V70xwYCXhVk+te9u2H3+jaz"
    "1S+7w54a6WSiTCTdOck5I54EfOwP3wH1EXwe3PTyv4hYb/hZU2uCnqA6oY86NNOYROJIlH"
    "GuKY8KUNT1bmL1Au4NqWaFd9dJRrfJuWOIHU/NV3DvTNabNlkf691fLeXtHBydHp0dnhzF"
    "TDeWVBHcIplFjFFWh1zFBuvLNJq2wdxKlSbG96njsRKMoHH/CJmpF0Zoh87SLQ5NOpO8BB"
    "Jo+TCqJ37aDStCb9XJTysUigLx7pwqkRVrzS8RgUvMpZEJOGIPiJVUgMo0GljgaX6JoREV"
    "Hv/fGtEj0m+DR+2DmUMN6NQCO7Fo4a4NtyspAyIlPPKcUgdBMqPSk1jlMB9Js1WBHkvWi/"
    "v5YHCVwf28nwf2w/V57/3Oge8EqYRFKq40JzPeBvW58vx4Gxfv5mdJPan0LZIsfZtfOOCP"
    "WBg2gMQEhg2JXKbMjkJIt3Awpix1Q1KWUJecpSTpftHiXB8+yNfn5OGf5ZblmWR8dnZtK8"
    "1rDvqIKCDKKGVV0E9ZrTHoRxt9o2J+pgoXBqc6hea0zfrrzNqfY48YCk0wkoFSroTvqa/9"
    "6xVIz0qqz+294prPVgUOlPNF0RFvJNnAFvkHTX1n9OXCYXlhOnvE3zAXPEWbLJImEY/Bx5"
    "iAZPaefHYTOSiINxfdu4vuZU97eg1WeY0mI59S5QhlKJ/HJSeJ2gIs0kWMy4iEic/wfEB2"
    "AeTAgVxIBojIHgg4LAculUgCKEDwDXwXEPSAmJJAw6CeBL+MYa7gG6rZp8cRU05t6edr0s"
    "/IC7WSQcpoqVww/+5kS1NBOg83v6y2RaR/TB0TmXpdzHNmLfTLNJs8yNjDdI85dZDPWi0F"
    "fMOizLpxb3l+y/Ob4YLN5vm38jyNSi5WQ/k8nu8majWuVieIc7mYoHlekmcwogLcI+Ryxd"
    "DljC54xML2hxS3G0Fe1or//PkaeG27IZS97ctvQl9+Z39/gc5CqTWztdAfy6ZWQV1s1EE3"
    "NlgVg9wygFvu8ooHU3WxSJBTG/6sXeuApR0QJuvaDsjaragys62ZNFWYoaWd47Oje2ywFf"
    "WBXHg/XiS6H88O7seFxnxExBLN2ymzLWzO1xiC5oA40/AXtiH93GEwqGzntuWTqUcv+Lvi"
    "5a7EpO1qq134MbGFeMnva3YASyy2AO5VvJfbiDa2D7zsutGX7s4pQnh80avGj6pAAOO6QX"
    "if57+0b9hUBmG/zQw6TnBFWHKVuNQMDSwzNP+g24g6gwOJ5cntWie+p23a0v4GvWPSRQwb"
    "djEIhfKKMAQTjXkxaDbsLxwlfpZK5MqaBx4Qq/sec8pkK09Lix2Xqs5LhQOT+knVQDhU30"
    "J0DxYqNR5UlBoPiqVG+Y2i9B2Q2Q2qKZP2/0Go2Yn6qmns6X9ni9M+"
)
