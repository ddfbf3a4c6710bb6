from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "conduct_bar" (
    "mark" VARCHAR(64) NOT NULL PRIMARY KEY,
    "guild_id" BIGINT NOT NULL,
    "until" TIMESTAMPTZ NOT NULL
);
COMMENT ON TABLE "conduct_bar" IS 'All that is left of a forgotten account''s suspension. It points at no member.';
        CREATE TABLE IF NOT EXISTS "conduct_briefing" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "at" TIMESTAMPTZ NOT NULL,
    "newest" INT NOT NULL,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "conduct_briefing" IS 'When a moderator was last shown what waits, and the newest entry that waited then.';
        CREATE TABLE IF NOT EXISTS "conduct_entry" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "kind" VARCHAR(16) NOT NULL,
    "at" TIMESTAMPTZ NOT NULL,
    "reason" TEXT NOT NULL,
    "waits" BOOL NOT NULL,
    "voided" BOOL NOT NULL,
    "untold" BOOL NOT NULL,
    "since" TIMESTAMPTZ,
    "until" TIMESTAMPTZ,
    "days_given" INT NOT NULL,
    "lifted" BOOL NOT NULL,
    "author_id" INT REFERENCES "core_member" ("id") ON DELETE SET NULL,
    "game_id" INT REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_conduct_ent_author__a4911a" ON "conduct_entry" ("author_id");
CREATE INDEX IF NOT EXISTS "idx_conduct_ent_game_id_552b6c" ON "conduct_entry" ("game_id");
CREATE INDEX IF NOT EXISTS "idx_conduct_ent_guild_i_f4aa12" ON "conduct_entry" ("guild_id");
CREATE INDEX IF NOT EXISTS "idx_conduct_ent_member__131e7d" ON "conduct_entry" ("member_id");
COMMENT ON TABLE "conduct_entry" IS 'A line of a member''s record.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "conduct_bar";
        DROP TABLE IF EXISTS "conduct_entry";
        DROP TABLE IF EXISTS "conduct_briefing";"""


MODELS_STATE = (
    "eJztmm1z2jgQgP+Kxl8unckxCaGQ6zdIacocL53GvXZ6c+MR9mI02BK15RKmw38/ycbvJr"
    "HDS6DDlwRWu7L8rLS7kvil6Iwans5rHewo79AvhWIbxIeU/BIpeD5PSKWE47GV1NTGa82x"
    "yx0sdN6hCbZcECIDXN0hc04YlQZty0J8ijkiLrJgwhGbIIwmzDEZ50AR1nXmUf6Hi1zPnQ"
    "N1hV0N9TiaM0K5i4QlZcgGewxOTT7SYLp4JqHmXnr3KPnhgcaZCXwKktK//wkxoQY8ght+"
    "nc+0CQHLSEG0sTOTXfgtGl/OfendFDsffF059rGmM8uzaVJ/vuRTRiMD8XJSagIFB3MwEm"
    "ipZ1lrR4SiYLxCwB0PooEascCACfYs6SBpHYwhlimaNhyp2kNX1TQl57zQIkF8LRLTQDpe"
    "MvQZ2PhRs4CafCq+Nhur4DkxiUBLPvCf9ue7j+3PF83GG/lAJmZPMLOG65a637Tyu8AcB5"
    "345GPUpkdEx8TI4+4Qs0d5MfCkVQa6eJGXQA8FMfV4FRwCuykH8edf9frNTat+ddO8fdto"
    "td7eXt0KXX/E+abWE77p9O57QzXtFimQzojhi/VErDz594IbJzYUs4+MMuCNtVUt/HCCbn"
    "iCqNobdB/U9uCT7N523R+Wj6qtdmVL3ZcuM9KLZmZlRJ2grz31I5Jf0ffRsOvjZC43Hf+J"
    "sZ76XZFjwh5nGmULDRtJJqE4FK1kRJvMEgtNCsZYny2wY2i5FlZnm3TzTXbdzkowxabvJE"
    "lzdZnIPg6BSQC6IDWFjSXzU1L92ST1dSpzBbKZIecdc9ACi3yCXY7cKVtQtJApZoEJdy8R"
    "poZIOYAoLEAoAOXOMshBUgH8RprPVPt5xBbpqih6bgydZYPmOukcb6IKImb9utFq3N40G1"
    "GgjCRPxccwFm5OTJhXDYyBxTkqHl1UTKa8YCFWWC+xwe9UaGy5bBKlsl9wFxZwG5GmbHZD"
    "9eRD0VaZO+uOvC9GFFQm/vgO6YnRY6pDAX6dOVAbRJ2clBtW4TwLpfHzHbyI8mZ6+ol3N8"
    "ACHuzw2g937fddZbXDUqgrU35hHRS0lCuCINJ9fpuOLEIh2D4Hryr2zA4IzxoFu+5nlM9V"
    "yXFVJTPxWsUnE13q2bnVnWIc2u7mlGI/eUzJztAypxTXzRKnFNfZqiM+pZBN6ax2Lv5+y+"
    "LPAeyKt8+5VoXHDXEptjjcqlGUV3Bl95ua8mK4Oi4G7W9vUp7sj4b3oXpiNd31R53MKvL3"
    "wAUHe4xZgGkx8Mgmw3ssjPYFPJIclnlnNOqnmHd6WahfBp2uCF2+A4QS4RsO8n4yYkDRGe"
    "pTqGOjM+sKrD3KmVWVdWx0Zl2BtUvWhUyVVBwZ7SAbr2vHczLefTJ+9cuHs2/35lsDL13N"
    "JD+hoNjauAdMGx3utO1qTw7d9VGbRSa8cpKPjc6Jp0LiEbN7yioea6ZsXjR9n49Ip3eWkb"
    "jqF/+rEU1YnHnmeR7tTydegeqBfzlxJNceR4F+t/cemfmd5/uBOUBM+jcsS11m3Ie9nBbb"
    "spcZyeVcfJeRn7ZbM335BdFpQC1xQ5QvFg5H9bjSWlmoqfIoBVWMAA2/9PtKrlzYhqm0r9"
    "3jHW0Fj5FoojwqcY25519/rf4HHeU5fw=="
)
