from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "core_claim" (
    "guild_id" BIGINT NOT NULL PRIMARY KEY,
    "worker" BIGINT NOT NULL
) /* The outbox worker that runs a guild's deliveries, for as long as that worker lives. */;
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
    "forgotten" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_member_guild_i_4c7f40" UNIQUE ("guild_id", "user_id")
) /* A person in one guild, as last seen. Plugins point at members, never at accounts. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "core_guild";
        DROP TABLE IF EXISTS "core_claim";
        DROP TABLE IF EXISTS "core_member";
        DROP TABLE IF EXISTS "core_guild_plugin";
        DROP TABLE IF EXISTS "core_posted";
        DROP TABLE IF EXISTS "core_user";
        DROP TABLE IF EXISTS "core_delivery";"""


MODELS_STATE = (
    "eJztXG1vGjkQ/isWXy4ncVFCXu90OokktM1dE6KGXqtW1crsmsVisantTYJ6+e9ne99fWF"
    "gSYKH7CRh7bO8z3mfGY5sfDZMytH/pQDxu/AF+NAgcI/klLm6CBpxMAqH6KWDfCWsZZlir"
    "zwWDppAlA+hwJEUW4ibDE4EpUfV7QwSoK/r0CTxSNkIMiCEUgLmEAwhsFzvWLxxYyMEPiG"
    "HEm2BAGYAcOJTY6lNX91VVJb6vOraoKXvGxF5hHy7B311kCGojMURM9vT1mxRjYqEnxIOf"
    "k5ExwMixEljqPg1sqWZ0qSGmE11yge1rIt5oDfUcfcOkjjsmaa3JVAwpCdUwEUpqI4IYFM"
    "iKAU5cx/GtE4i8kUuBYC4Kh2xFAgsNoOsosyltbxyRrGEYt92ecd/pGUYjY9JAI2YBX2RS"
    "oqaDHCvXaNhqCL/93modHZ21Do5Oz0+Oz85Ozg/OZV093mzR2bM3mAg0rykN3fXb69ueGh"
    "CVc86bjkrwrHWggJ6WtkxkCs+s5QwR6byOGQJBZIfobdkpQ6gXYjCK2UEJ+tAcPUJmGZkS"
    "2qKz6maLxq1xWgIJtDWc6rmfmz6HXXkv+jTLbmHJPIKz4hXnclybADTGQs4HMKR05NEJJQ"
    "hMHNfGBAwlxUyRAILKr8RyUJbClmviBQxVlpsWZSWfYGpSKiSlEZpm4b8cQpYPvl89hb58"
    "rO3zCWP4ZDiI2GIof54eFyD7b/vD5bv2h73T41+T8N76JS1dpICunuP9aRg/Dr7HVVnoe+"
    "hpBvCRxuvM7Q3DXoBgr/NZ4zfm/LsTn8V7N+3PeoKPp37J++7t26B6bNZfvu9epABXrqIM"
    "3EH9GuwlwIbMdsdIdZ5B/O/77m0+4gmlFOwWNgX4Ty44+DZSTAH8Co5i+NNIK3AoFzbTre"
    "gG0vAz9IC5GmMJvxnX2Yk5n3SfR60F3OdRa6b7VEVJkDkmJsoifCUREniM8lEOldLz29fa"
    "D75sIeBFJHN907nvtW/uElP9qt3rqJJWgmUC6d5pyhhhI+DTde8dUD/Bl+5tJ/1GhPV6Xx"
    "pqTNAV1CD00YBWHJNAHIgSxrXkUgGKstaNtF7BvH6oWWDddQaju2TcAcSOq9rLmHdm1BtX"
    "WV/Ue7DakLd1eHx2fH50ehxGuqGkKMDNBrOIMZqTNpodXIUK6/M0jcYWx1aVyBW9VSu/Ri"
    "ZR5Imbc7JEdlhrfooIXGEulSzAEXtALCcDlFejggme6qcYKpHh0Z8l2COoX5NH6YWZQ03o"
    "lAI70qjhLg33RIYMiOTEkReUOgiSGZmeSCuFeV+qrQr0ULJe3C+63fcJ3C+u08B+vLnofN"
    "g71EaQlbCo2i6KdoF3Xn4u3z/ehcm7+V7SiDJ9izjLYM+WP2JhDgEkFjCHkMhhSu8ohDQL"
    "13u40Q5JnkNdspUcp/u1Efp6/0G+vcQP/yy7LC8Mxmd71zrTvGbSR0QBkRdSFpF+TGuNpB"
    "9M9K3i/EQWzienMonmuM7688yNPwcuMRWaoC+JUo6E76tu/9pA0LOS7HO9r7jpkyQpW2QN"
    "8UYGG9gm/6CpNsa1HDjMT0wnl/hbZoLnYJIF0ojxGHwMA5DE3JPPbiEHeXxz2b6/bF91Gs"
    "+biCpv0LivQ6pUQOnL58WS46jaAlHkBDEuGQkTHeFpQJr62B/kQkaAiOwDL4blYEIlkgAK"
    "4PXAm4CgB8SUBJomdSX4eRHmCnoojj5djpgyah1+bjL8DKxQyhnElJbyBfP3TnbUFcT9cP"
    "XTajsU9A+oYyHLKIt5Sq2GfpnDJg+Se5jhMqcM8kmtpYCvGMusf8ozmwqBcnILhSvdhF6d"
    "4Cyx2K1XVvXKqhom2O6V1R3lHtKplZUvb85ZWU2iaiU2s8eIczkY77qCXK6APhVghNCEqz"
    "WRbHECHrEY6iIVTfchz7v88PL2KrhRviWLpPomRBVuQrQODhY4yylrzTzMqcuSrlXQCTbL"
    "oBsqrCpm3zGA69hlg6kAtZVLkFMa/qRebYClDeA769IGSOqtKBe2q540lgqjuWf1Z7N7qL"
    "ATGZkUvZ8swu4ns8n9JHMVAhGxxHH5mNoOXodoMAStLnGm/hu2JSfofTIoPEA/lE+mHj1j"
    "74LrdJFKfY6wdKrNwjbiOe/XbAKLNHYA7lXchK7EwcGPPG+DV0ubc5IQLl90c/eTShDAMG"
    "/g76Dqv0kwh1SSsPcXL47jbcrmbN4u1UIF0wzVX+hWIs/gQGK7crqW4fe4Tr2ZskW3etqI"
    "YXOYJSFfXkBDMKoxj4Nmw/7KLPGzZCJXdlzjAbGyN8djKju5WlpsuVS0XsosmNQrVQJhv/"
    "oOonu4UKrxsCDVeJhNNcoeRe6tm9lHgmMq9T9PlDz7u1E39vw/AlvT2g=="
)
