from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "nations_total" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "nation" TEXT NOT NULL,
    "member_id" INT NOT NULL,
    "played" INT NOT NULL,
    "won" INT NOT NULL,
    "par" REAL NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_nations_tot_guild_i_a06ec1" UNIQUE ("guild_id", "nation", "member_id")
) /* The sum of a player's `PlayerTally` rows for a nation, for the masters of all games. */;
CREATE INDEX IF NOT EXISTS "idx_nations_tot_guild_i_27ad07" ON "nations_total" ("guild_id", "nation", "member_id", "played", "won", "par");
        INSERT INTO nations_total (guild_id, nation, member_id, played, won, par)
        SELECT guild_id, nation, member_id, SUM(played), SUM(won), SUM(par) FROM nations_player
        GROUP BY guild_id, nation, member_id;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "nations_total";"""


MODELS_STATE = (
    "eJztWltv4jgU/isWL92R2GpKO6W7b8AwXbRdGLXs7kjVKDWJEyKCQ2NnAI347+sLiRNIQq"
    "KFFpBfEDkX2/l84vOdk/ysYUhdH5PLNiQuqf0OfjLJFLE/G5o6qMHZLCHnEgpHXtLWGMW2"
    "I0IDaFKmtKFHEBNZiJiBO+OG3GU4RoAgSJjbBfiBAsIHAJACyhRO6HrWBQEeJBTYoecB0w"
    "8xvQQDpg0IMCET2X4AIMBoDnyMLvmslm+yaV3sHGqCELuvITKo7yBux6Z5/s7ELrbQApHo"
    "cjYxbBd5VgpO1+IDCLlBlzMh62H6RRjytY8M0/fCKVbGsyUd+zi2djHlUgdhFECK+PA0CD"
    "m0mN3AeisitOVKlYlcYsLHQjYMPb5B3FsuQMlqhtEfDI2n7tAwalubF3kk4F6LTIYx23i2"
    "VBlMDl/Cr42rm+bN3fXtzR0zEcuMJc2VnFoBIx0FPP1hbSX0kEJpITBWoK73dxvZIVrkQJ"
    "tw2cCXLXwT3wjNIoAjgUJYRfwbQFyA37D7bchHnhLy6nFB/5/WY+eP1uMvf7W+fRCa5Vrz"
    "MOjfR+Y+e3DlY93vPAzaYgsU5OLJMbKiue06uQGd9Nod1mVgP4a4/q3RuL5uNj5e3959um"
    "k2P919jAN8W1UU6e3ePQ/2FPgy+vl5Yk8Swc8FI2hO5jCwjC2N3/AzHxSB//aWDTAa+uxH"
    "bFqP3SLEJsrYI9MP0OV9NMZJbdUqCsVIquYP4Dw+qFMRyu7cQh6i4t47radO63O3tkohnw"
    "aaq6aN6aYEYuiIG+ZL4wuJcmqHJxuUThCbunIZ10xY78y5/45Z+oPAYTMCaFnIAtQX6ZCy"
    "dOciUgeEXzMjtGADeUt5YUIMRtxogjDwbRvMx+yPyxRjiB1EtnPvISfacw4uOrXOLA2/wX"
    "FVlKx5NGQmjvysoTzOJ2n8TzKk8ESYBssq1Cd20MTnhInPO8P+jtRnJ535wmiK6+A/0fKw"
    "hOY4In/flGYHmdwj/fnqwSUKhowLLDMpUFJfjgbNhEc5FsT4LpD2F0RQFMK4Bi/xwYRtKJ"
    "i7dMzLfjHyNrWp7J3BV55VAEtDcSSh6QgF6+2SVSr/F4QeEvc89S1U+75BdZ5Tm5wzmFiu"
    "+DeX2hkM5EiaJR0dS1I7X5IkKYdzyi97Y0nx85OGszOGQTaescNZsCR2Ci8MD2GHjtnl1W"
    "0BdhFHurr9sMGG1pqGUKXhFadSBXQjew1uCXDVeV6W4iuPswD4rTl+Km2WPH/TqVYfwdtH"
    "sOIfJSFVDhrPDDznlfjBXJOD/MiEQUYV6fkwLzCl/QaWNnc4QTQLoPo8+Lv90AVfH7ud3l"
    "Nv0E+dp1IpypRXz5Ul5WO39aAbJrphcpRbcC4NE59Cr1bQMBH6eqmGCY1ty32pEU55mwOq"
    "1sdLoknzAgJ/TqLvJcQMdXHFX/lMIaH8kwru7nmyZZLztcYBJqnefdEtlnM4C+sFLRZdVu"
    "Ujqsuq0yGvuqzaK566rNJllS6rTgVlXVa9+xacfFmV/wa6yrtnGtvuLKVa68KFlzbiOz/y"
    "Alwsv0jffJW8XSNV9i5b/JR926zrmaOsZ/Qr4/3SF/3KWL8yPlVwdW8jH9CD9DZ820ZBpT"
    "I84aGP36zq0TUn1foasYPGMwPPEcRY3Gp5RJMuGtMcTCvFqHLQeOpepu5lngySaDFDJs2K"
    "zYKGZtJJdzV1V/MIGwq6q3lWXc3Vf10pfdI="
)
