from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_game_game_guild_i_322fb4";
        CREATE TABLE IF NOT EXISTS "game_appearance" (
    "id" INT NOT NULL PRIMARY KEY,
    "game_id" INT NOT NULL,
    "member_id" INT NOT NULL,
    "seat_id" INT NOT NULL,
    "number" INT NOT NULL,
    "started_at" TIMESTAMPTZ,
    "ended_at" TIMESTAMPTZ NOT NULL,
    "side" SMALLINT,
    "place" INT,
    "nation" TEXT NOT NULL,
    "victory" TEXT NOT NULL,
    "attended" BOOL NOT NULL,
    "counts" BOOL NOT NULL,
    "won" BOOL NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_game_appear_game_id_fbd156" ON "game_appearance" ("game_id");
CREATE INDEX IF NOT EXISTS "idx_game_appear_member__dfb00e" ON "game_appearance" ("member_id", "ended_at", "game_id");
CREATE INDEX IF NOT EXISTS "idx_game_appear_member__dc1191" ON "game_appearance" ("member_id", "started_at", "number");
COMMENT ON TABLE "game_appearance" IS 'A player''s part in a game that started and has ended, for finding their games by date.';
        CREATE TABLE IF NOT EXISTS "game_tally" (
    "id" BIGSERIAL NOT NULL PRIMARY KEY,
    "kind" VARCHAR(16) NOT NULL,
    "member_id" INT NOT NULL,
    "subject" TEXT NOT NULL,
    "other_id" INT NOT NULL,
    "games" INT NOT NULL,
    "wins" INT NOT NULL,
    "losses" INT NOT NULL,
    "first_at" TIMESTAMPTZ,
    "first_win_at" TIMESTAMPTZ,
    "last_at" TIMESTAMPTZ,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_game_tally_guild_i_0cf8c2" UNIQUE ("guild_id", "kind", "member_id", "subject", "other_id")
);
COMMENT ON TABLE "game_tally" IS 'The sum of a player''s appearances that count.';
        CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_5d88df" ON "game_game" ("guild_id", "ended_at", "status", "voided", "turns");
        INSERT INTO game_appearance (id, guild_id, game_id, number, started_at, ended_at,
            member_id, seat_id, side, place, nation, victory, attended, counts, won)
        SELECT id, guild_id, game_id, number, started_at, ended_at, member_id, seat_id, side, place,
            nation, victory, attended, attended AND has_result, won
        FROM (
            SELECT stay.id, game.guild_id, seat.game_id, game.number, game.started_at, game.ended_at,
                stay.member_id, stay.seat_id, seat.side, seat.place,
                COALESCE(seat.from_save, seat.picked, '') AS nation, COALESCE(game.victory, '') AS victory,
                game.status <> 'cancelled' AND NOT game.voided AS has_result,
                NOT EXISTS (SELECT 1 FROM game_occupant later
                    WHERE later.seat_id = seat.id AND later.id > stay.id AND later.from_turn = 0) AS attended,
                COALESCE(seat.place, 0) = 1 AND NOT EXISTS (SELECT 1 FROM game_occupant later
                    WHERE later.seat_id = seat.id AND later.id > stay.id) AS won
            FROM game_game game CROSS JOIN game_seat seat CROSS JOIN game_occupant stay
            WHERE seat.game_id = game.id AND stay.seat_id = seat.id
                AND game.guild_id IS NOT NULL AND game.number IS NOT NULL AND game.ended_at IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM game_occupant later
                    WHERE later.seat_id = seat.id AND later.id > stay.id AND later.member_id = stay.member_id)
        ) played;
        INSERT INTO game_tally (guild_id, kind, member_id, subject, other_id, games, wins, losses,
            first_at, first_win_at, last_at)
        SELECT guild_id, 'all', member_id, '', 0, COUNT(*), COUNT(CASE WHEN won THEN 1 END), 0,
            MIN(ended_at), MIN(CASE WHEN won THEN ended_at END), MAX(ended_at)
        FROM game_appearance WHERE counts GROUP BY guild_id, member_id;
        INSERT INTO game_tally (guild_id, kind, member_id, subject, other_id, games, wins, losses)
        SELECT guild_id, kind, member_id, subject, other_id, COUNT(*),
            COUNT(CASE WHEN won THEN 1 END), COUNT(CASE WHEN lost THEN 1 END)
        FROM (
            SELECT guild_id, 'nation' AS kind, member_id, nation AS subject, 0 AS other_id, won, FALSE AS lost
                FROM game_appearance WHERE counts
            UNION ALL SELECT guild_id, 'victory', member_id, victory, 0, won, FALSE
                FROM game_appearance WHERE counts AND won
            UNION ALL SELECT own.guild_id, CASE WHEN own.side = other.side THEN 'mate' ELSE 'rival' END,
                own.member_id, '', other.member_id,
                CASE WHEN own.side = other.side THEN own.won
                    ELSE COALESCE(own.place, 99) < COALESCE(other.place, 99) END,
                COALESCE(own.place, 99) > COALESCE(other.place, 99)
                FROM game_appearance own CROSS JOIN game_appearance other
                WHERE other.game_id = own.game_id AND other.seat_id <> own.seat_id AND own.counts AND other.counts
        ) term GROUP BY guild_id, kind, member_id, subject, other_id;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_game_game_guild_i_5d88df";
        DROP TABLE IF EXISTS "game_appearance";
        DROP TABLE IF EXISTS "game_tally";
        CREATE INDEX IF NOT EXISTS "idx_game_game_guild_i_322fb4" ON "game_game" ("guild_id", "ended_at");"""


MODELS_STATE = (
    "eJztXW1v4zYS/iuEv3QL+ILdJE32DocDkjSbps1LkbjXotuFlpZoh41MekUqWV8v/70k9S"
    "5RsujYjuzwUxyKQ0nPjIbDeSH/6o3hBO0cTacIBpC4qPcv8FePiDbxo3KtD3pwOk2uyH85"
    "HPppVwcWuw4ZD6DLxeUR9BkSTR5iboCnHFMiiY7A1IczFHzDwBQGHGACIJAjAX4HOWBcNC"
    "IPQOKBO8gAIh7y+mBEAzDCxMNkLPohHCgSBoYz4EGOduS9PeqKm4seq7vNH+QPci4GY8BD"
    "AX4QA4wCOpFdo459NeCI+j59ZOI3wJMpFXcXw0IwQcEYib8j9AgmdIIIZ8AXowbq6UOCv4"
    "TI4XSMxHCBeIePn0SzeBj0FTH578feBE2GKHCwJwnUIzuQy9+KE6JZUJR6xS8a9yOhvNT7"
    "JEee3jsjjHyvwP2ISLU7fDZVbeeEf1AdJcZDx6V+OCFZ5+mM31GS9sYkeiJEUCBezstJAg"
    "l9P5adpCl6a9HAgxClr+tlDR4awdCX8iSpoyfI2nqOc3U9cG5PB47Tq8haQpGTi7jJpUTK"
    "qXhWpl5/LB/hH7vv9g/33+8d7L8XXdRjpi2HT9GtM2QiQoXP1aD3pK5DDqMeil/Fb8oxgj"
    "ZHsRx8k4ZNBjgDtCDiLSEt0KwK1EzpbSCqDEFuhmmOwiKqQTTWt+0BzQgsnjoJLcxmRUy/"
    "F7BwPEE1klqgLIHrxaQ7yY8WUMfqsytIN8A4OL88vR0cXf4sh58w9sVXcB0NTuWVXdU6K7"
    "W+OfhWtlNhy0W2XjoI+PV88AOQ/4Lfr69OFZqU8XGg7pj1G/zek88EQ04dQh8d6OUxSZqT"
    "pgKX85aNCY/zdEvgcNc+pm1iMcMeqrL3dgJ9v36yiWkW0owd+1xjxbi3e3iQ6kT5T5M6vL"
    "08urio6kSxznE1WNbCmPbfIhyXN2FD9QQVNAfoa92MnVKU8BSPuWVK5vS3QUG/XP336Obk"
    "h6ObN5dHv31b0DEX11dnSfdMwVydXFwflwB/wC6nwcwE8RyJhXwByCHnaqasYn5MqY8g0c"
    "OeJyvhPhR02wX88fX1RQH44/Mysr9cHp/evHmnuCA6YY70KsWlobyfGdgZkYW6PdSPOtXd"
    "iPOjVnVbkBtAHodYDK9zExzjcb1DK0e1TUvbf+7u7u0d7r7dO3j/3f7h4Xfv36YmSPVSky"
    "1yfH4msS7wJAJfOmtH93rHokS1yogPNEB4TH5CM8WMc/HgiYO+hL0reu6cJaNsGAueEiFL"
    "WnupfRrAx9S7XZA98e4e8lEk3CdHtydH35/2FMRD6N4/wsBzCljLK3SXllrSvtVLk91JuQ"
    "USOFboyNeQD61iLMeQ9CqBF9nYnxNxGcZ9WoRahjIEQQAlUXxiB1yLX49YiEDIVURCeptk"
    "OAPKiEgU9xA0feDSKZbhEa5iG8p5oouxLH18TRTkYwpDbGp/KsVF1hvMiAXs1cYy6lZIJ3"
    "cweBUrJPE9f3V8RMb8Tvx7sN+AZmKsH+yXXC2JGb+rLpXm1y4GizZ6Uf8y0aIt9JQ0WSKx"
    "jl7UEFHTxxncZMfsfDsk+071ZkhVaJ9t212mw2yWuLbFtPCdFlC9Ob0d3JyfDF7GujuL2F"
    "gy7xIBb7TvktY2Bp5Ph8NZX+aXJDkoUX4L5mCIXGWSiYmZjJFsocSfRYkwn6PUHVcO9FlS"
    "f3ZVL3XvzzpLb3U30pt8yZIkn7FSyIXJG/XiE+Ahi38lYT6VC5PvlQ8PZRQPFMdOLR4GhF"
    "XJ9Bk05V4TGgUn2vUOQh+Vn7fF4HOHq+uQve7LZAC9eqN5zXkAHVPmK0gDiMW5ugY5FdBV"
    "ZsZyKkBMvb71iNDsUrlJkMww7pV1cZtFybuDFouSd+X4b7YokZdKJjTVxWvb4Z3Qdnn11x"
    "GYU0W+CM4p8RrF+gESLIbYTKFm+H8mgfOku11ja1Ry9OoVMBuDLynNGsMviVWxseGXCQ4C"
    "qjElGpHOiNYIddqysVgTrVOjKRdksvhM1zGbbe2JIOk6zECuMyIr1wZyzZAO6Xq5Tvqv0b"
    "AwtCg6K9bS3UGQbxwvL9Jt0SJwDQHzPP78LkDQPF2hQLYi9F/AwbFm8BlHcOL4mNwbaZsC"
    "ldU5xjpH5rczcTvf16n5epkvka1vnfN2tVK/tEVO5LtepDShSGmLE7pdnGCrjF4Bl6e+tL"
    "A8Z6RbTTezuURq+dxlPnekmsxyeGUcdn3KFpuV84SWx13mcW2dULvYyHNrhtbD2Y7ERaJE"
    "CIOFQ9J/i9wUy1szUDLCwcTYtVmgs95NA++mh9k0NI9G5cks3t0vCOqm3lizh+1OTLNmic"
    "05ii2CfXlxbCQ37BJG4XBmhmuV0MKrzdwaRwtnY4VRId0ifF9TFWHHOLC8IkK9nFtcm3Gt"
    "fNbzwZVT2LNh3fbCiNw8X1MWUTPtWWTnIFud6Y3rTop77uk2h4jJPvx0g/y6+klVUnKL4C"
    "bmH9aB/bS6kpwfaRgQ6J8SHsx6ldKcwtX+nBKdP6POqt/cKp1f7yjwsAceZb0Mp/E+tDtA"
    "3gojBmCAAEEPKACREHnV+pvFhpi/paxRFUiTcbZlhSBrWcXVl4uYe7JtXHkDfNj3AsMqY+"
    "sTYZL+XS6c6GwSTLT9t5igNbPrj7fXV7WR3RxV+XvCLgf/Bz5mK5txe/8ehURVS4KhsPs5"
    "JmxH3u8/vfWzRaLUzJYyB0rfjBygzBYPcYh9I57kSLrBEHnbrWEIoZFpU53um5zlOSrrKz"
    "fwlUMZhjRzLOZJtsjltTSXYif3S9m04uXN2dljnciuZGMP9T1bJ8scSPNar0Pbely7bjiF"
    "6qlL/oP0Sn+O74DmO851HsgN1YQkxNtpSG+R6IoDlts4DQV9+Q8BCLp3gIViTMxD3aE4zx"
    "3M+Iya5HwIu93EWrebkIcSOTIrxwDbAo21M3SRYehpnOPNFc4JjTWSDYzkLyHWOMAagU5I"
    "LM4GOOMgENPqQzwXtdXBBSKrKDQZf1BWUMnoEIMPpgvrKrEVaZPdEezBYKvI2uniwWCbZr"
    "A1LLEZ0kV8DJfYywsEd3GJnROo7u2d2bXvvy2oXd08U4lyZYWdCHjj6jr5lFodREsZVp79"
    "9HDYvtq8HGDOQLRrtTrPVZ2YtANu08UwA+xOhtzlvufyhtrjZ5c6eJuVt1rBpVYDdu+RXX"
    "iveeGdMN0A2jyJNT50xoc9Kq63rKPiIqVQAbM+BSGj6HDZXGdzEAoauS3kRTVuUTdGnSHu"
    "QL3WaNriKkdkUV8o38YeQ7msOU+Bs6gLqUpsXUgmh8hBcTsni3wZoq8jt/ibnJdo3acvhn"
    "0mtqbhQw2lVew2WckmK3XO6Tc3WalN2VKSxPKs0qV8ysyGOTleoHzpNj5AUXtuZP5if56L"
    "NO7b+iDJelTmnN1jz2t8eZekPa9x1ec12vOQc3L8mnYy6BoLlreVwUsE/QZi6aapy42a58"
    "1pPO01N+43kKmu4QTQEYAgqvf6hgExOoKBlAoWHWzn0pBoAnvG1M1TZFLiV8yaDYd/Ilcp"
    "ASpp0gxaW7nbBf3TNNvqSzzr59qtKvFc+SFkNrlrFfHVTNu0DpZkJFshuOuOlaRavb0c50"
    "msGNd41kw2LU37WzR1QRBstANs0t1iqcHSp4wZiWZGYPHU4Kkq1hbY7TtPZzf77vJGKRGn"
    "hFJZmMsZreV0lzntw4U+5RyZ5W+X+Wudo9Y52g0WbKZz9OlvKuxiSQ=="
)
