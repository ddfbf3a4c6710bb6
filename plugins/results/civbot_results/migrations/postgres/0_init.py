from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "results_alias" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "folded_name" TEXT NOT NULL,
    "namesake" TEXT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_results_ali_guild_i_e5d7c6" UNIQUE ("guild_id", "folded_name", "namesake")
);
CREATE INDEX IF NOT EXISTS "idx_results_ali_member__a4fd0e" ON "results_alias" ("member_id");
COMMENT ON TABLE "results_alias" IS 'Whom a name in a file meant. It outlives a link or a rename, so no game comes in twice.';
        CREATE TABLE IF NOT EXISTS "results_origin" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "label" TEXT NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "results_origin" IS 'What an imported game was called in its file.';
        CREATE TABLE IF NOT EXISTS "results_run" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "done" INT NOT NULL,
    "total" INT NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "results_run" IS 'A guild''s import in progress. A new one takes its place, so a crash blocks nothing.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "results_origin";
        DROP TABLE IF EXISTS "results_run";
        DROP TABLE IF EXISTS "results_alias";"""


MODELS_STATE = (
    "eJztWFtv2jAU/itWXrZJHeqADrY3ylqG1oLUoq1SVUUmOQQLx05tZxRV/PfZCbkAoYXSdi"
    "DxQpJz8eU7x+d8+NESIEOqZKlBCZbWd/RoMeyDflnQHCELB0FObiQK92ne1sapbV8qgR2l"
    "lQNMJWiRC9IRJFCEM+PyZ8h9hJGZDRGm3waEAvIBM1VCbYV4qCj5C1JrKGEjxIV+E2Dsj5"
    "DkiHHkGV+H+9pIj6DGxIGSmdzljp6dMO+N5wkZuQ/BVtwDNQShZ7u9tbyQUNdoB5y64NoR"
    "nPrTPCUegXV3p78Ic+EBDOC35jMY2QMC2i8fABIPY+S2mgSRrM3UeWRottm3HU5Dn2XGwU"
    "QNOUutCVNG6gEDgRWY4ZUITTBYSOkseEl84t1kJvEScz4uDLCOshYY73gBmcyy7U63Z1+f"
    "9WzbWgp34pGLzEzkcGZSRS81Tj/PLOFz+Uu1Vq1Xvlbr2iRaZiqpTeOpM2BixwieTs+aRn"
    "qscGwRYZyBuhCVeXR78LAC3gW3BZz1BhZxTlB9CuhEkCGdnZV3gPoJHHtnNz0zsi/lPTWC"
    "zu/GVfNn4+rjZePmU6SZzDQX3U4rMef6yMcFodO86J5GocigT0/ABrjnfQ6gvwD0qBzZRa"
    "XklHgrq0ne6/masgewz8rKt3K5UqmVjytf6yfVWu2kfpzWl2XVU4XmtN0ytWYO/qT4ZOD7"
    "4PdBFKK/Evo5n7fCft8quumRg1FhQc/67Ry+51wA8dgvmEQwt/WSMHOK6oijLUutZJQ9y+"
    "tpkj6JNAuuwOOUVMwdaL13FyioaPfNxnWz8ePMKsjbrUG9TIfZr4xdF9S5o1qMqkncPnZG"
    "Yyxcey6DjYaX+YIktV1W+WV/UYIZ9iJ0zD7MqhPO3hXEI8wqovMz1Xp8nmfGaxB6rBBmiP"
    "gBFzrUMW0eY4kcTKn+1tyZKBnx7yKavqF3Afk+EOv/SKz1roFuQu1ShwOvewmv08/NiEXO"
    "43Voxd6n8xKr2KRaz4diOQ5dBj2uf57rlMa71JoNsVchWJt7ZIm3RpPcrvFdhcVdz8jXa3"
    "kiXLPfNVBEqj7IWc8yHSoQ3NMDyRJqIAZjxBkgpf++yqh3BRQ78aUSRo7Acoj6lDsjiRhX"
    "Q430cld8ozkOvXO3eqfiI2Cb9M7U4dA7X9A7XX1kNsjixPz9LkKOdzqP83mrcAHnW4lkan"
    "+AchHKXbmn24U6+w63dK9F/Yovn9blfttdPe0H+Xv24mlb9jf9ByvFMUg="
)
