from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "lobbies_standing" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "waiting_since" TIMESTAMPTZ,
    "invited" BOOL NOT NULL,
    "removed" BOOL NOT NULL,
    "ready_until" TIMESTAMPTZ,
    "pinged_at" TIMESTAMPTZ,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_lobbies_sta_game_id_b4dcda" UNIQUE ("game_id", "member_id")
);
CREATE INDEX IF NOT EXISTS "idx_lobbies_sta_member__11d86c" ON "lobbies_standing" ("member_id");
COMMENT ON TABLE "lobbies_standing" IS 'How a member stands with one lobby. The row stays, to find the messages that name them.';
        CREATE TABLE IF NOT EXISTS "lobbies_terms" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "by_invitation" BOOL NOT NULL,
    "ready_until" TIMESTAMPTZ,
    "sequel_id" INT REFERENCES "game_game" ("id") ON DELETE SET NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_lobbies_ter_sequel__cc6554" ON "lobbies_terms" ("sequel_id");
COMMENT ON TABLE "lobbies_terms" IS 'What sets a lobby apart. An ordinary one has no row.';
        CREATE TABLE IF NOT EXISTS "lobbies_watcher" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_lobbies_wat_guild_i_55bb4b" ON "lobbies_watcher" ("guild_id");
COMMENT ON TABLE "lobbies_watcher" IS 'A member who wants a ping when a lobby is nearly full.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "lobbies_standing";
        DROP TABLE IF EXISTS "lobbies_watcher";
        DROP TABLE IF EXISTS "lobbies_terms";"""


MODELS_STATE = (
    "eJztWdtu2zgQ/RVCT10ga7ROGmf3zW7d1NjEXmxUBGhREJREy0Qk0hXpaoUi/75Dyrq7tp"
    "Rb7YVfAnku5OjMkDoz+WEFwnEYlb0bRbjHuG/9iX5YnIQUHprKE2SR5bKk0hJFnKBsjmXZ"
    "3JEqIq4C/ZwEkoLIo9KN2FIxwbXXRxEjgkIaOjRCxlWimKkFEpwivWTSQ/aCogjsQJ3IE6"
    "QEmjPuIQXikEpJfCrhB1FIR67FYU9v7gkXdk/f6jn3WXH2bUWxEj4FWQS7ffli+RpEUKY7"
    "Wl+/wjMsRv8F1MBA/1ze4TmjgVcBnXnay8ixSpZGNuHqgzHUL+VgVwSrkBfGy0QtBM+tGV"
    "da6lNOI6KoXl5FKw09XwXBOltZNtLYC5M0xJKPR+dkFegEau80gEJmYTyd2fhmbGNsNZKb"
    "eZTysBa5guvCgFCleXtfh/B7/83Z4Ozi9PzsAkxMmLlkcJ9uXQCTOhp4prZ1b/REkdTCYF"
    "yAGhOmYH8sGXdpE9/3AJNiId0McsO5hre39u5lD3X0M6xL8K/BzdHPTAr4i+PyAvhvAdee"
    "XI9v7OH136aYpfwWGMSG9lhr+kaa1KSvzn/TcgEnP70a8kXQ7cT+iPRP9Hk2HRs0hVR+ZH"
    "Ys7OzPlo6JrJTAXMSYeGVMMnEmAtPSAeLfmca9keWREAEl/CcnqfCqpdcBtxYZbRyoNinN"
    "JS+b09FsdlVJ52hiVxM2/XQ9Gv/z6o3JIxgBNuWTVqAd0VB874x2yeuIdie0iZfgFVcs6H"
    "qL1VyPd9g+32FLeFHqYaK6ZrnieMzxPudYE0Tcie2VPHZTvqe6NPee9RWIplS7G6YVn+dC"
    "9dCotG5O5ncbmXTW1lTh/SAiynz+F00MyhOuG6yNZFn79y5Jq8tn3+r1PiueTFqkNiJx3s"
    "uVzym8uUcDmn7P3w1v3g3fj60NRfsYSF2w7F3nyxxWubbFtHJON6Oqq9Yh7l1MIg9Xyldr"
    "RF/UJLltUxX2w7qEcGj/vfV76Kiz6YhNozA9QPW5Sao5aTU0UbntzonJrZ5ASKokIungAp"
    "EliVQPDTkSkcc4iRIz1VgQibjQE43mOOShi2yYdRwnG79wsuEk2LSuxATWwHdrF9bwPfZi"
    "x17syNNrPF1SgDToxiorPg9ilbsTeni32F71Pgf/VdhC0tPyeymavl+l2pZQVo5ohVBCBG"
    "j66eqqG6Pc1SLNOLUF/HnWBumXFvWTtUdPSM5viXJTmtqk55muHUGPS9Y7Kfow+0djvBAo"
    "JtzQbD2bAwHlOeVmQK0piYIEzSHuJkl/+DJHmr5fNN1fMfDaBO2I+T//6JW8/kezqT/6/d"
    "PTQf/16fnF27PB4O3F6xzupmob7qPJpYa+Qg33dix48PW9bSqoC/XRM6zLbJXDqurW373S"
    "aX78BGv3BLEt43jk/PAgOEfX8eEDWMf9f5kC+oo="
)
