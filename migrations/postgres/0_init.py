from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "core_claim" (
    "guild_id" BIGINT NOT NULL PRIMARY KEY,
    "worker" BIGINT NOT NULL
);
COMMENT ON TABLE "core_claim" IS 'The outbox worker that runs a guild''s deliveries, for as long as that worker lives.';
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
    "present" BOOL NOT NULL,
    "listening" BOOL NOT NULL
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
        DROP TABLE IF EXISTS "core_claim";
        DROP TABLE IF EXISTS "core_delivery";
        DROP TABLE IF EXISTS "core_guild";
        DROP TABLE IF EXISTS "core_guild_plugin";
        DROP TABLE IF EXISTS "core_member";
        DROP TABLE IF EXISTS "core_user";
        DROP TABLE IF EXISTS "core_posted";"""


MODELS_STATE = (
    "eJztXG1vGjkQ/isWXy4ncVFCXu90OokktM1dE6KGXqtW1crsDsuKxaa2Nwnq5b+fve9vLC"
    "wJsND9BIxnbO8z3sfjsc2Phk4Z7F/a2Bo3/kA/GgSPQX6Ji5uogSeTQKh+Cty3Qy1ND7X6"
    "XDCsC1kywDYHKTKA68yaCIsSpd8bAqKO6NMn9EjZCBgSQywQcwhHGJmOZRu/cGSAbT0As4"
    "A30YAyhDmyKTHVp6vumyolvq8aNqguW7aIucI2HGJ9d0AT1AQxBCZb+vpNii1iwBPw4Odk"
    "pA0ssI0Elm6bmmWoatxSTUwnbsmFZV4T8ca1UM/R13RqO2OStppMxZCS0MwiQklNIMCwAC"
    "MGOHFs2/dOIPJ6LgWCORB22YgEBgywYyu3KWuvH5GsoWm33Z523+lpWiPj0sAi5gFfpFOi"
    "hoPsK3fRMFUXfvu91To6OmsdHJ2enxyfnZ2cH5xLXbe/2aKzZ68zEWheVS5012+vb3uqQ1"
    "SOOW84KsGza4MF9qxcz0Su8NxazhGRzeu4IRBEfojelp1yhHohBqOYH5Sgj/XRI2aGlimh"
    "LTpLN1s0bo3TEkyw6cKpnvu56XPYlfeiT7PsFpbMIzgjrjiX49oEwdgScjygIaUjj04oAT"
    "SxHdMiaCgpZgoCCSq/EsOGLIUtV8ULGKosNy3KSj7B1KRUSEojmGbhvxxilg++r55CXz7W"
    "9s0JY/yk2UBMMZQ/T48LkP23/eHyXfvD3unxr0l4b/2SllukgK7exPvTMH4cfI+rstD34G"
    "kG8JHF64ztDcNegGCv89nFb8z5dzs+ivdu2p/dAT6e+iXvu7dvA/XYqL98371IAa6mijJw"
    "B/o12EuAjZnpjEE1nkH87/vubT7iCaMU7IalC/SfXHDwbaSYAvgVHMXwp5FW4FAuTObW4l"
    "aQhp/Bg8VVH0vMm3GbnRjzyenzqLXA9HnUmjl9qqIkyNwiOmQRvpIICWsM+SiHRunx7Vvt"
    "B1+2EPAikrm+6dz32jd3iaF+1e51VEkrwTKBdO805YywEvTpuvcOqZ/oS/e2k34jQr3el4"
    "bqE3YE1Qh91LARxyQQB6KEcw25VMCirHcjq1dwrx9qFnh3ncHoLjl3gC3bUfVl3Dsz6o2b"
    "rC/qPVhtyNs6PD47Pj86PQ4j3VBSFOBmg1lgjOakjWYHV6HB+maaRmOLY6tK5IreqpVfI5"
    "Mo8sTNOVkiM9SanyJCVxaXRgbiwB6A5WSA8jQqmOCpfoqhEhke97MEewT6NXmUXpjZVMd2"
    "KbAjixru0nBPZMgAJCeOvKDUBkxmZHoiqxTmfWm2KtBDyXpxv+h23ydwv7hOA/vx5qLzYe"
    "/QdYJUssSMnJrKDgBR/SiHd8KuRnwO4tWJRe68jGh+RHIXpkvnxyValFtdJDwJdsn5oyX0"
    "IcLEQPoQE9lNGY8IId3C3V3zaE8qL4RZspacMOdrI4yu/Af59pLI52fZ13rh8md2PFPn9t"
    "c8zQJRQOQF8UW0H7NaI+kHA32rOD+R9/TJqUxqP26z/sx+48+BQ3SFJupLopQ94fuq2b82"
    "EGauJN9f7+Ru+uxOyhdZR7yRwYZlkn9g6jrjWnYc528FJJMqW+aC52CQBdKI8Rh+DAOQxN"
    "iTz26ADR7fXLbvL9tXncbzJqLKGxj33ZAqFVD68nmx5DhSWyCKnADjkpEs4kZ4LiBN96Al"
    "5kJGgED2kRfDcjShEkmEBfJa4E1E4AGYkmBdp44EPy/CXEELxdGnw4Epp9bh5ybDz8ALpS"
    "aDmNFSc8H83aodnQri83D1E5k7FPQPqG2AoZXFPGVWQ7/M8Z4HyT1Mc5hdBvmk1VLAV4xl"
    "1j/kmUmFgJzcQuFKN2FXJzhLLHbrlVW9sqqGC7Z7ZXVHuYd0amXly5tzVlaTSK3E8YExcC"
    "47410QkcsV1KcCjQAmXK2JZI0T9GiJoVukouk+5nnXTV5eXwWPJmzJIqm+e1KFuyetg4MF"
    "Ts9KrZnHZ92y5NQq6MTSy6AbGqwqZt8xgOvYZYOpALWVS8AuDX/SrnbA0g7wJ+vSDkjarS"
    "gXtqszaSwVRnNvR8xm99BgJzIyKXo/WYTdT2aT+0nm8gkQscQFhZjZDl5AaTDARpfYU/8N"
    "25I7Cz4ZFF5ZGMonyz3YVnCBMTKpT26WTrUZlgk85/2aTWCRxQ7AvYq755U4OPiR523wut"
    "LmnCSEwxfd3P2kEgQ4zBv4O6juH1PoQypJ2PtTHdv2NmVzNm+XqqGCaYbqL3QrkWewMTEd"
    "OVzL8Hvcpt5M2aJ7VG1glj7MkpAvL6AhHGnM46DZsL8yS/wsmciVHdd4AFb2rn7MZCdXS4"
    "stl4rWS5kFk3qlSiDsq+8guocLpRoPC1KNh9lUo2xR5N5zmn0kOGZS/9dHybO/G53Gnv8H"
    "cX9JrA=="
)
