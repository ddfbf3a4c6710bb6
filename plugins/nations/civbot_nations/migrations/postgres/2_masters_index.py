from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE INDEX IF NOT EXISTS "idx_nations_pla_guild_i_ba3d24" ON "nations_player" ("guild_id", "nation", "member_id", "played", "won", "par");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_nations_pla_guild_i_ba3d24";"""


MODELS_STATE = (
    "eJztWltv2kgU/isjXrKVulFD0pDdN6A0izYLVUK7laLKHexjY2HGxDMUUMV/37lgj2+A0S"
    "YpoHmJ7HOZy3eO53xzyM8awcwPCT1vYerT2p/oJ5dMgD/kNG9RDU+nKbmQMDwM0rbWMLEd"
    "UhZhm3GliwMKXOQAtSN/KgyFy2AEiAKm3O0M/YCIigEQZohxhTfzA+eMogBThtxZECA7nB"
    "F2jvpcG1FkYy5ywwhhRGCOQgLnYlYntPm0PvFeaoIZ8Z9mYLHQA2HHp3n8xsU+cWABNH6d"
    "ji3Xh8DJwOk7YgApt9hyKmVdwj5KQ7H2oWWHwWxCtPF0yUYhSax9woTUAwIRZiCGZ9FMQE"
    "v4BtahiNFWK9UmaokpHwdcPAtEgIS3WoCW1Syr1x9YD52BZdUKwYs9UnCvRTbHmAeeL1Ul"
    "kyeW8Hv94qpxdXN5fXXDTeQyE0ljpabWwChHCU9vUFtJPWZYWUiMNajr+BaRHcBiA7Qplx"
    "y+fOF5fGM0twEcCzTCOuNfAeIt+A06Xwdi5AmlT4EQ9L4079t/Ne9/+6f59Y3ULNeau37v"
    "NjYP+YerPute+67fkiHQkMsvxyrL5pbvbUzotNfutK4C+yHk9R/1+uVlo/7u8vrm/VWj8f"
    "7mXZLgRdW2TG91b0WyZ8BX2S/OE3ecSn4hGGJ7PMeRYxU0YT0s/VAk/sWQ9QkMQv5HBq3L"
    "t4iJDSUxssMIzm/jMY4qVKs4FWOpnj/C8+SgzmQo37kDATC593bzod380KmtMshngRaqSX"
    "2Sl2CCPblhsTSxkLimtkWxgWyByOuqVVw7Zb2z5v474uUPI4/PiLDjgINYKMsh4+XOB/oW"
    "UfHOjWDBBwqW6sXGBA2F0RgICl0XzUf8weeKESYe0GLtfcmJnrkGbzu1TqwMv8Jxta1Yi2"
    "woLRybq4b2OJ2i8T/JkMYTCIuW+1CfxMEQnyMmPr8Y9l9IfXbSmY+cpvge+RuWL0toDiPz"
    "n5vS7CCTz0h/PgV4CdGAc4FlKQVK66vRoKn0qMaCON9Fyv6MSopCOdcQV3w05gFFc5+NxL"
    "VfjlykNnt7l/CVR53AylAeSTAZQrQOl7qliqdoFoDc8yR0oPYtR3UeM0HeMJhcrnyaK+0U"
    "R2okw5IOjiXpyFckSdrhlOrLs7Gk5PvJwtke4agcz8ThJFgSP4UXVgDEYyP+enG9BbuYI1"
    "1cv8mxobWmLlVZeOWptAe6sb0BtwK4+jyvSvG1x0kA/NocP1M2K56/2VJrjuDiEaz5R0VI"
    "tYPBswTP+V78YG7IwebMxFHJLTII8abEVPY5LF3hcIRoboHqQ/9z666DPt132t2Hbr+XOU"
    "+VUl5TngJfXSnvO8070zAxDZODDMHRN0w2t0r2aZKwxHZnj6S57mCcUfRd/iBFvyOfqH+d"
    "yPc8ij2Svb2r9kiqtkVMb8P0Ng7wHDK9jaO6fpvehultnE5vI3RdiPa6hqc8zPFbdnv07f"
    "F+fY3EweBZgucQEyK3Wh3RtIvBdAOme+WodjB4ml6m6WUeDZKwmILNynJzS0Mz7WS6mqar"
    "eYANBdPVPKmu5uo/krFB8A=="
)
