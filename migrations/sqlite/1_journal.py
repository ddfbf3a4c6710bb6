from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "core_journal" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "kind" TEXT NOT NULL,
    "details" JSON NOT NULL,
    "personal" JSON NOT NULL,
    "about_id" INT REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "actor_id" INT REFERENCES "core_member" ("id") ON DELETE SET NULL
) /* An entry of a guild's journal: who changed what, outside any one game. */;
CREATE INDEX IF NOT EXISTS "idx_core_journa_guild_i_9fee43" ON "core_journal" ("guild_id");
CREATE INDEX IF NOT EXISTS "idx_core_journa_about_i_e325ea" ON "core_journal" ("about_id");
CREATE INDEX IF NOT EXISTS "idx_core_journa_actor_i_a7d1e8" ON "core_journal" ("actor_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "core_journal";"""


MODELS_STATE = (
    "eJztXOtv2zYQ/1cIfVkGeEHqPFcMA5zEbbMlcdG4a9GiEGiJljnTpCtSSYwu//tI6v2yLS"
    "dOZFefbB/vKOp31PFe8g/DYi7aPSMQT4zX4IdB4QTJL0lyCxhwOg2J6qeAAxJxmVbENeDC"
    "hZaQI0NIOJIkG3HLxVOBGVX8/RECzBMDdg/umDtGLhAjKIDrUQ4gcDxM7F84sBHBt8jFiL"
    "fAkLkAckAYddSnZg9EFRPfVRe2mSWvjKmzxmt4FH/3kCmYg8QIufJKX79JMqY2ukc8/Dkd"
    "m0OMiJ3CUl/TxLaaRo+aYjbVI6fYuaDijZZQ9zEwLUa8Cc1KTWdixGgkhqlQVAdR5EKB7A"
    "Tg1CMk0E5I8lcuCcL1ULRkOybYaAg9otSmpP11xDTDNK97ffOm2zdNI6fSUCKhgYBkMaq2"
    "g1wr12g4agm//d5u7+8ft/f2j04OD46PD0/2TiSvXm9+6PjBX0wMmj+Vhu7i7cV1Xy2IyT"
    "3nb0dFeNAyUEBfSmsmVoWv1mqKiGWeRg0hIdZD/LRslSLUAzEcJ/SgCANoje+ga5u5EdZm"
    "Zbz5oUl7kqVACh0Np7rvh1Zgw879B32Wt27RyCIDZycZF9q4DgVogoXcD2DE2Ng3J4wiMC"
    "WegykYSRMzQwIIJr9Sm6C8CVttikdYqKq2aVmrFBiYxijNNUpjNMvDfzaCbjH4AXsGfXlb"
    "m3cmTOC9SRB1xEj+PDqYg+w/nQ9n7zofdo4Ofk3Dex2MtPWQArp+B+9PY/GT4Pu2Kg99H9"
    "2XAB9LPM3efmHY5yDY737W+E04/06Su3jnqvNZb/DJLBi57F2/DdkTu/7ssneaAVwdFVXg"
    "DvkbsFcAG7qON0Hq4jnE/7rpXRcjnhLKwG5jS4D/ZMDBN9HEzIFfwTEf/izSChzGhePqWf"
    "QEWfhddIu5WmOFczMpsxV7Pn187reXOD7326XHpxpKg8wxtVAe4XOJkMATVIxyJJTd34HU"
    "bvhlAwGfZ2Qurro3/c7V+9RWP+/0u2qknbIyIXXnKKOMaBLw6aL/Dqif4Evvupt9IiK+/h"
    "dDrQl6gpmU3ZnQTmISkkNSSrm2DBWgqKrdWOoJ1Bu4mnO0+5zO6DYpdwgx8dR8OfWWer1J"
    "kefzevfW6/K2Xx0cH5zsHx1Enm5Emefg5p1Z5LqsIG1U7lxFAs930hjGBvtWtcgVvVWRn5"
    "FLFPnk1oIskRNxLU4RgXPMpZANOHJvkVuQASriqGGCp/4phlpkePRnBesR8jfGo3JgRpgF"
    "SSWwY4kG7spwT6XLgGiBH3nKGEGQlmR6YqkM5gMpti7QI8rz4n7a612mcD+9yAL78eq0+2"
    "HnlVaCZMKiJKemsgOIqnVUwzsl1yBeAXF+h4U1QtKtGA6rpHqycs+f7TH+GHrUUqiCgXRN"
    "BKZ8V13vzxcwPWvJAXEk5E05lTJwSZl6qERddqNVUgvP/QpNBtojzrjuAX2R7z6J2ZZw3q"
    "fI5VKFmOqarPb7W7qBBHIh/XVEd8F7XcrgYMqkKgAUwL8CbwGKpDuvKNCymCf1VOT8r+EK"
    "BcHDVyOKWTwZZqiS17fHBBQ/S7n4kVmF8jAh1EL+cJ8TqiWEVorXFmfhfoJiZf0DtC2qnQ"
    "0ZsaVnVBXzjFgD/Sply1tpe1zTc0kV5NNSKwFfMyvz/FvedZiQMVjFwC0l1wRuFQK3pvfn"
    "pbs9M7rIK+KNdL2xQ/9GM62MC7lwWFw8TqfhN0wFD+EmC6mxOXThXeRbp/aevHcbEeRv7r"
    "POzVnnvGs8vERk9V6GfKigKBLQWwsiq2nMVqEsMkGcy8X4ja8yXAEDJsAYoSlXMZGccQru"
    "sBjpIeVNDyAvaqN9/Hw1LLlsSJDU9NTWoae2vbe3RFeQ5CptC9Jj6aNVsCm2qqAbCazLZ9"
    "8ygBvf5QVTAdYIUopIZfjTco0CVlZAcFhXVkBabk25sG09SROpMFbY9Vlu3SOBrcjIZMz7"
    "4TLW/bDcuB/mmmoRFSs0XibEtrCx1nARtHuUzIInbEN6MQNjMLcVcyTvrLBgP+fFjFik6U"
    "ipnGqzsYN4wfNVbsBiiS2Aex3v1NWixHujGyG7VBS9y5scbC1ISfzLPJdCsmROggKkZgVs"
    "mPj3gGCK1+BuxIBy/OR65XcoWuqvBzi2EYB05hdv5TKL3/B9mmmfOEPxs6Qn1lbDrW/stv"
    "2ua3W3ams9qg3xoJZ6m2UsMaziP4X8WxGPPLv7hATEpFJTXUKk6ambr5AV2hz9XjBYULAv"
    "10hSplHJk6sEDqQ7VnjGlx7wSZHtSU092ft10gdnxa1v5YgmRBpEF5XgNVp5dCuW4ON22o"
    "3CdtkKfHJLpSrwcgHg+uPlpZE3Aw2mCzBNGL76dDV85EXd4praWpA+8PiyneKfVLcBjJoQ"
    "gnZs/e9d1ohxRP1/HiTETwAUdIKvNEMNexbqXzWvRdMCgdTx5HatEuwkZZrOzA142fzhf/"
    "/vDz8="
)
