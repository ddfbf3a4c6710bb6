from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "ratings_grant" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "role_id" BIGINT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_gra_guild_i_332d00" UNIQUE ("guild_id", "user_id", "role_id")
) /* A rank role that we gave. It names the account, which outlives a merged member. */;
        CREATE TABLE IF NOT EXISTS "ratings_rank" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "role_id" BIGINT NOT NULL,
    "rating" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_ran_guild_i_0cbc1d" UNIQUE ("guild_id", "role_id")
) /* A Discord role for players with at least this rating. */;
        CREATE TABLE IF NOT EXISTS "ratings_season" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "name" TEXT NOT NULL,
    "starts_at" TIMESTAMP,
    "ends_at" TIMESTAMP,
    "by_date" INT NOT NULL,
    "channel_id" BIGINT,
    "generation" INT NOT NULL,
    "generations_begun" INT NOT NULL,
    "stale" INT NOT NULL,
    "revision" INT NOT NULL,
    "rated_with" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
        CREATE TABLE IF NOT EXISTS "ratings_pin" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
) /* An imported game whose season is not the one that its date gives. */;
CREATE INDEX IF NOT EXISTS "idx_ratings_pin_season__af6e3b" ON "ratings_pin" ("season_id");
        CREATE TABLE IF NOT EXISTS "ratings_game" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "generation" INT NOT NULL,
    "ended_at" TIMESTAMP NOT NULL,
    "upset" REAL NOT NULL,
    "seats" JSON NOT NULL,
    "changes" JSON NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS "idx_ratings_gam_game_id_9e3261" ON "ratings_game" ("game_id");
CREATE INDEX IF NOT EXISTS "idx_ratings_gam_season__800919" ON "ratings_game" ("season_id", "generation", "ended_at");
        CREATE TABLE IF NOT EXISTS "ratings_standing" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "generation" INT NOT NULL,
    "rating" REAL NOT NULL,
    "games" INT NOT NULL,
    "wins" INT NOT NULL,
    "last_played" REAL NOT NULL,
    "nations" JSON NOT NULL,
    "nation" TEXT,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_sta_season__570056" UNIQUE ("season_id", "generation", "member_id")
) /* A player's `Form` after the season's latest game. */;
CREATE INDEX IF NOT EXISTS "idx_ratings_sta_member__34cd26" ON "ratings_standing" ("member_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "ratings_standing";
        DROP TABLE IF EXISTS "ratings_season";
        DROP TABLE IF EXISTS "ratings_rank";
        DROP TABLE IF EXISTS "ratings_game";
        DROP TABLE IF EXISTS "ratings_grant";
        DROP TABLE IF EXISTS "ratings_pin";"""


MODELS_STATE = (
    "eJztW21v4jgQ/itWvlxX6qEu7ba90+kkaGmXuxYqYO9WW62yJjGp1WCzsVMW7fW/n+2QVw"
    "xNgFJA+dLC2OM4z4zHj8fDT8ODHBOHVa49SLjxO/hpEDhE4kOm5RAYcDRKyKWEw76b7Gs6"
    "Ud8+4x605IgD6DIkRDZilodHHFMiVWpA9H0EHnUR4A+QgzECDnxCFdDkQM6BCTEC0LKoT/"
    "ghGD9g6wFQn7v4SbRBMESeg2zxb9hHXkU+1KaWeKqYyCuN7xP83Ucmpw4Sqp54yv294fjY"
    "tVUrQ56J1Uf5UPnx61fxBRMb/UBM9pZfR4/mACOhksQ6UFNyk09GStYk/Ep1lG/WNy3q+k"
    "MSdx5N+AMlUW8c4O4ggoQxkByee77EnfiuO7VTaIrgReIuwRQTOjYaQN+V1pPawQRimWGa"
    "rXbP7DZ6pmnMWDbUSBhjKrIokV4hpsrU2ztyCr9W35+cnZwfn56ciy5qmpHk7Dl4dAxMoK"
    "jgafWMZ9UOOQx6KIxjUBMGSSNbx85ccBNKLyMc4rkI4lAQYxwviM2B/Fu1enx8Vj06Pj3/"
    "cHJ29uH8KEJ7tmkR7PXmtURedKBifQerPzRFInZMF0Ah6BNKJfRLQ6/iUWHsk1ol+IXAl0"
    "F98KiNQNHekDbEFfUQdsjfaKKM0RQTh8RCGuwt0bNyHY6yYyZ4Dp0slMb7iwfH0S6Y8j3x"
    "7jZyEVdvf1HrXtQuG4aCuA+txzH0bDOFtWyhVZqRRH1nm4bVYVYCCXQUOvI1ng9j5nOHiZ"
    "YRSXk+PjSa9nyZDRGAhyPqCeMKljJEgo5QhgBDkFHRxAChXPEVSqZ0BnMGxNYnSI3kKxr+"
    "s44RNYynpDRvSGkC62mj+1xsUzqvFdt3D+RElBb/i0Ga0FgPoDvvtAs2wcD/VtkFw7jbjU"
    "baLYfNuxGmVurqO2Haw2cN0CaoR8Wfl+CX2pXr6RA75dm5GUi8nnPAvhqp6EDyqGUVqiEf"
    "rfDCrjmyLJeYCRZpB4mQAfXAyIUT5DEwxvwBiG3fFV4nmYCgBMH4ulzKkqMszpiUaZJt4B"
    "TlWf3t0iRqpRTw6Vhhn1BfH5Mrcx+bdeYy97GvuY+OxPo6sKWOq4St+QhLSEBfJCzzAX45"
    "FXGfJtBTj8HBiQGJfrYJeUA2crOLRXFjzwjGRva++TQkba68B/GU0j4F77XtiZHjz6B6KU"
    "DheIj00Cb1MsDaU8VK+GEHYV6AYa952+j2ard3cvghY99dhVat15AtVSWdZKQHp+/SDh8N"
    "Av5t9j4C+RV8abcaCk7KuOOpJ8b9el8MOSfoc2oSOjahncQkFIeilIn9EUMa+165FM675Q"
    "w1MpYdSJX9suZl+1P9pgHuOo2LZrfZbqXNpxqlSAhwsPN2GrWbzBoS+wpnswD/1W235uZc"
    "A4XsysEWB/8BF7M9Q1lCkVourX9qnYuPtc7Bbe1zZmm0Lm7a9ew6kAPUM7BbD5A4qBDwCZ"
    "US+hWg34Kc+H5dMmztzc3OkZudu2rYyoNnjruGbDxYBdeV7hB24/am2CXC5k7yU1fWHeNj"
    "L89xho8X16ue4svk/yaT/0S7rnvoxxxcw/4ZZMWUXytWGsbmKVWv8bm3mFJFJ4ibdus67J"
    "7lWRkGwKHH2RIn8ZTiGo7iU//dsh1rL07iiNjLWDihVtp3m+3bn5jSEJo8MaUugkRv3oRW"
    "xrx9ofZagTPcpjZr0nq7fZOyZr2ZjY2fbuuNzsH7d+m0y+yRSZ7lCXIL3+el9ZY6N23ZEn"
    "qjSvJdysgfbTUB04HKzD5y/OWwTeiWEM+kWjh0i4boSGeDATqS7GyE9tATZsXiQ1KldF1N"
    "QRCyTVlTVyTpndbafN7b+GPgE0tiB/o+djkmrCIf++cbHN1eJxte1hVtloaUdUX7WlfUFW"
    "axgzfU5CPDxsN8Gclk9xyl0EHN8i8MfBPeMvwG4IAjT/0GKshtihZXuALj6gdTujLoJUbQ"
    "lkCz7PXCdEcMfmy+WkF0WbK03gNRWbL0BixIWxa9oKBlbmF0WdGirWiR4UlTWLHwdl9XVV"
    "E6rJSMBeMtAGbYvcRSg6ULGTfVPqtjefMjQEavDAN5wgAJsklFDpsJlbLCaoUzJZlDHBbd"
    "vc5hDfluX7csp73p69eAWhcrwErplFVtZVVbWdW23WmPglVt0+P2CsiqZNJtNMxuRYO8qK"
    "bC4Ntnk57/B5KOrvY="
)
