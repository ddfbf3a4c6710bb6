from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_game_occupa_member__a54282";
        CREATE INDEX "idx_game_game_guild_i_6ea6c0" ON "game_game" ("guild_id", "rules", "started_at", "number");
        CREATE INDEX "idx_game_game_guild_i_8bd0d3" ON "game_game" ("guild_id", "mode", "started_at", "number");
        CREATE INDEX "idx_game_game_guild_i_c6ed26" ON "game_game" ("guild_id", "status", "number");
        CREATE INDEX "idx_game_game_guild_i_93f18c" ON "game_game" ("guild_id", "mode", "number");
        CREATE INDEX "idx_game_game_guild_i_b0b2fa" ON "game_game" ("guild_id", "rules", "number");
        CREATE INDEX "idx_game_occupa_member__942a2c" ON "game_occupant" ("member_id", "seat_id");
        CREATE INDEX "idx_game_seat_from_sa_06c056" ON "game_seat" ("from_save", "picked");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_game_seat_from_sa_06c056";
        DROP INDEX IF EXISTS "idx_game_occupa_member__942a2c";
        DROP INDEX IF EXISTS "idx_game_game_guild_i_b0b2fa";
        DROP INDEX IF EXISTS "idx_game_game_guild_i_93f18c";
        DROP INDEX IF EXISTS "idx_game_game_guild_i_c6ed26";
        DROP INDEX IF EXISTS "idx_game_game_guild_i_8bd0d3";
        DROP INDEX IF EXISTS "idx_game_game_guild_i_6ea6c0";
        CREATE INDEX "idx_game_occupa_member__a54282" ON "game_occupant" ("member_id");"""


MODELS_STATE = (
    "eJztXW1v4zYS/iuEP+0BuWDXSZPt4VDAyXq3aZO4iH3XootCS0uMzYtMeiUqWV8v//1I6o"
    "2SKNl0bEd2+U0iZ0jpmdFwZviiPzsTOEPHF5B0/gH+7BB+wy/ywiPQgfN5WiRuGRz7GY0z"
    "TmjGIQugy3j5PfRDxIs8FLoBnjNMRdOdHuCkABNACQKyeTDgV0+YTWnEAAQzNBujAOCQX4"
    "cMEg+TieA5Ai6dY+QByACbIlEXsGPRqUdd3isn21L7EcFfI+QwOkG8IuC9fP6cwUCgfLM/"
    "/uDXmHjoGwoFgbidPzj3GPleAVHsCS5Z7rDFXJZdEfZREoqXGTsu9aMZyYnnC/7sJKPGhI"
    "nSCSIogAyJ5lkQCahJ5PuJVFL042fPSeJHVHg8dA8jXwhMcMcPkJd1HOd2MHKG/ZHjdCrC"
    "TDkU/JMilxKhCPxRQ/n2E/EIf+++Oz0/fX9ydvqek8jHzErOn+Ouc2BiRgnP7ajzLOshgz"
    "GFxDgHNRFCBdjLKQz0yOYcJXT5Y5fRTbFsgjctyPHN9X8XAM/gN8dHZMKm/PbstAHNf/fu"
    "Ln/s3b05O/2b6JDyzzX+jm+Tmq6sEoAX7YBjpLoKx3L93QeEN6LCOaKxGTLDtMCzFqrJR3"
    "9IoApLe/+gNQupjS7C+5EGCE/Iz2ghUb4iYhRwkQZTOXx8ShrZM319TpUnLc2lH8CnbGBS"
    "v1P+5h7yEYtNZ2942fvQ72iU9iWQupzy+CZrZr/UdVVMC99pAdW7/nB0d3XJ9Vao7Ri6D0"
    "8w8JyC/ooa2qWlkoy2WjXrzsolkMCJxEe8iHjsXJUr7l2q4I3+XVq6ioPn0/F4cQRoIP0o"
    "wckvuFeFGRgjV7pkfGAmEyRKKPEXwl2D4IvsiLfNG/oiuL+4kkr2/UXn6W2vI73LF+HYKJ"
    "NI6m/Z50soErnzT4BFYXIVcBV3IOtwjiIV4uz6GoVL6bJMNaMeWp06iHxUfqQVGl/aXB1B"
    "joEKmfWLd+YXR3p7XQtszmDdi6rPlqtzNczoc+gqg18B25x7dyEHN97CfgmQzDDulM3tKn"
    "HHu7MV4o53Z7Vxh6gqecmJBVoH75S3zQFeS2DODPk6OGfMO1TrR0gwb2I/lTrE/9Uoda1N"
    "TsltGK0xyfGrV8C8oNRHkOgBzXhKiI4507YgTb2K7UUlOrwuBoNr6ciF4VdfFlyNSnr6r5"
    "uLPtdfqb6cCMdxiiZfgYOAalyJRqRzph1CnZXsLdZEm7cYoW91XltCv5YBbpnP1oDwqP/b"
    "qIBwamTf3PR+k6DOFknN9eD2U0quCODyenBRwvqRYs/YguRMVq8N9DpEOqTr9Tql36FjYe"
    "hRtFatRUaDIF+bX77Ak1pno8h3QEHg993uycl59+3J2fvvTs/Pv3v/NnM9qlVNPsjF1Seh"
    "2QUJVFWdTQMEPWP4C2xbQv8VEhw7Bj9kCM4cH5MHI2tT4LI2x9jmMDxDIe/O93Vmvl7nS2"
    "y7i3PeblfrNxbkxOnpNFtbhPUDx0QgWG/Oc84Ssl7Cepxe7GE82aTjVzf94ah380tB0T/0"
    "Rn1R0y0oeVr6phzHZ42AX69GPwJxC34f3PYlnDRkk0D2mNONfhdTZh0YMeoQ+uRAT8UkLU"
    "6LyulFJSlvIuYi5wbE3LIx/JCkPPeFh+U597poulnMJVYr5zbLOZvZMxSyymcl3GYJuz4N"
    "1xuVVUYr4zbL+BG7jAaLdedGFPYWJ+daMi/CooBoZqHqA4eU/oDSFJuLGSi5x8HMOLVZ4L"
    "PZTYPspofDeWQ+G6WyWbwN8FYXGq2eYVO5Dshu7DjDNuXDrNnaZYXjgGDf3Dw2mlMZwo8X"
    "ZrhWGS282pVbkzhwNjYYFdYDwncHVqNpeX66nvZFi8k/pa3slwRWXp+vjFfLF+jnympxbc"
    "a18lkvB1cMYS+G9dD3PijjfM3Oh5phzyK7BNnqSG+8tURdigGZJta+SNg+/nyH/LotknLX"
    "yBDBfVx/WAf28/Z23fxEo4BAv09YsOhUdt8Uao+W7ML5T0ws6ZZuxPl1SoGHPfAktsQwCm"
    "CyHVp0hVEIYIAAQY8oALESedUtNus1odk885Ld0U3O2YFtBNlJFFe/XcQ8k23nlfcgh/3A"
    "MawKtn4hTErf5o0TrV0EM/fhQu791IyuPw0Ht7UzuwpX+XvCLgP/Az4Otzbidv55HxG5IR"
    "KMud/PMAmPRX8/dHYvFoFSs1jKEih9M6KBslg8xCD2jWSisLRDIKLbgxEIobFrUx3um5Ll"
    "CpfNlRvkyqGYhjRLLKosB5Ty2lhKsZVHouzb5uX9Obxjl8hu5ewO+T3bJMsSSFWr16KTOw"
    "auG82hfOpS/iCrOVqSO6Aq4dLkgTgzjWtCcmKGyBZxUhyEytloKDgSNwQg6E5BGPE2MYsY"
    "qqYRXtrY8oTC5+KZK6ILcWmPm9jpcRP3AZ05YlWOAbYFHutn6GaGoadJjjfvcE55rJNs4C"
    "R/jbAmAdYIdMpicTbAGQcBH1Yfk7FoVRtcYLKGQrPiD4odVGJ2KISPpoF1ldmqtMnpCK9y"
    "mmPbcq0bX7WTuHGrY6pw2BB7aYgdIt2Mj2GIvbmJ4DaG2IpCte94zLZ9/6uC2tbzMaUqVy"
    "LsVMEbo+v0U1rlfMw5DbHM7MtwWLAfyfPJAWYhiA+mBpB4YO5DFx2DYRYMhyCciil3cbS5"
    "6FB3JuZmG18l8pYRXOY1YPcB2cB7x4F3KnQDaFUW63zonA+sO3pwOOOOcsNRbdojB/c5PD"
    "npnp9lUIqbJhSHN73r6yqUiVGogFm/BCHnaPG2udauQShY5FUhL5pxi7ox6iFiDtRbjaYj"
    "rhQmi/pa621ck9M0M/oDstEbG/MkOOumkKrMNoVkkEJ6grw7J5/5MkRfx27xN8Dfpk9fD/"
    "tcbU2nDzWc1rDbxUp2sVLrkn5LFyutsm0pXcTyoq1L6pKZPUtyvML2pWHyj0TtryHVyqNl"
    "KdKEduV/RdajsuT3PPaXjK+fkrS/ZNz2Lxlf5/iT1sH81zvJoG0i2NxRBruc9Hv+P/afke"
    "4="
)
