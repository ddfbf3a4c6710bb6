from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_ratings_gam_season__800919";
        CREATE INDEX IF NOT EXISTS "idx_ratings_gam_season__916524" ON "ratings_game" ("season_id", "generation", "ended_at", "upset");
        CREATE INDEX IF NOT EXISTS "idx_ratings_sta_season__3efed4" ON "ratings_standing" ("season_id", "generation", "rating", "games", "last_played", "uncounted", "member_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_ratings_sta_season__3efed4";
        DROP INDEX IF EXISTS "idx_ratings_gam_season__916524";
        CREATE INDEX IF NOT EXISTS "idx_ratings_gam_season__800919" ON "ratings_game" ("season_id", "generation", "ended_at");"""


MODELS_STATE = (
    "eJztXVtz2jgU/isav2wywzJt0jbZzs7OkISm7Cahk9DdTi9jBBZGEyNRS4Qy3fz3leS7sY"
    "lNArFZvTQg6djiO7p85yL1p+FCjonNmucuJNx4C34aBE6Q+JCqaQADTqexclnC4cCJtzXt"
    "sO2AcRcO5RNH0GFIFFmIDV085ZgSKdICou0tcKmDAB9DDuYI2PAONUGHA9kHJooRgMMhnR"
    "HeAPMxHo4BnXEH34k6CCbItZEl/kwGyG3Kl1p0KN4qOrKh588I/j5DJqc2EqKueMuXL4Y9"
    "w46lahlyTaw+ypfKj9++iS+YWOgHYrK1/Dq9NUcYCZE41p6YKjf5YqrKOoS/Uw3lLxuYQ+"
    "rMJiRqPF3wMSVha+zhbiOChDKQfDx3ZxJ3MnMcX0+BKrwfEjXxuhiTsdAIzhypPSntdSAq"
    "M0zzqtszb9o90zSWNBtIxJThFw0pkaNCdJWpX2/LLvx68PLV0avjwzevjkUT1c2w5Ojee3"
    "UEjCeo4LnqGfeqHnLotVAYR6DGFJJE9gTbueDGhB5GOMBzFcRBQYRxNCG2B/JvBweHh0cH"
    "Lw7fHL9+dXT0+vhFiPZy1SrYTzrnEnnRgIr57c3+QBWxtcOfAKWgjwlp6NeGXq1HpbGPS2"
    "nwS4EvF/XRbeYKFO4NSUW8oy7CNvkLLZQyOqLjkAxRBvZD0bJ5HjylZiq4DwZZUBrtLy6c"
    "h7tgYuyJ324hB3H1609bN6ets7ahIB7A4e0cupaZwFrW0AOaKgnbLldNDibpEkigrdCRP+"
    "O+ETGfC2hZaptfJkV+VTFW5ESNH6RF54qZ0BGgBIFboTnBTDAfA4YgE0DKGsE9sAvonDRB"
    "V/IQMJqRoZQXjAbeIoA5A33Z4f4yK3rax38lX0n7DrkLoHQIxlBUTYSq+wASC/Q5ghPWb4"
    "IWARICS71VNoKiGbVQvyE+ybEO9vruzEGsv98A1AUDysd5jEtTqmekVOrvEqw99CMH16B9"
    "ClnR5fquZ1nI9dqf1N4wYey7Iwuu/m5dn75vXe9dtj7tq5qFX3PRvToPmkdbydXpRfcktZ"
    "PLGVIG7KD9WmD7o/T/irVafcqAHQpotMujzbBPd5JonwnAOJ6gbMRDoRTili/VDD7sFv6d"
    "y/ZNr3X5IaGEs1avLWsOEgoISvfe7Cd1ED4E/NPpvQfyK/jcvWorNCnjtqveGLXrfTZkn+"
    "CMU5PQuSl27xgmQXFQlNCtIA7Lmv3zpnuVrVW/eVqneMjBv8DBbGO2h/F7wGvAQJAXwdRY"
    "U772D2P7SpbwrJ5k6fmUUpx8QHqS4cmUujzTEsznQXGZtezAis2spyFE2rrW1nXVVFB767"
    "o7RcT7gcvmdVDXKGRf01jrAnGHqQMXyP2FAU9emaouEoPBAgM0EmNCBQY8i1i0GmGXcWCL"
    "HjbAyKUTYbI6CNozJOrE7gVUd7LiDxt7j7aKq2UVS5qCLBNmGBC52CZkdmlPeLKt1ps1Ge"
    "u7Q2GeURaKpBAdSZkaYroCsLPux5OLNvhw3T7t3HR8/hhaAqpSFokC7K331+3WRZrNSG9g"
    "iUEbttfUcHm8zoUFUQLLoLme+xlYepO1jHfAk3gC10DVoN0l34A2STcwV7wElXKgJmQ2tQ"
    "LVj+LFPJSKlZcDNSGjl/WHDXgPsMdY8IG9eBM+qWYIF7XiE2Mr24xfXhMe7Ru5DB9Tr9Wg"
    "KKqJZbBSzpEPmBhZjhFZ3ijkFJn6LQs4RCStB/MxZYE3AmAGCOXKPyFD9ip/Usb9JY8Ctk"
    "yQfAu8jRlZKmI/wgSzMbKAI1pkOUM28g7tCKmWI6Syu2b9QE4a6eUgjUk8DaC1H7S1IyFV"
    "3C0LcJAyu2VyhC8roEtQj4p/HoJfSjfP4XrG/bOO7MIhnGg+F4D9ccTjGpLbTOahKopRDz"
    "doWoB7nGGmIiLqnMZI7PJe1IR5aYmCEjhi1EmWgIM4Sha7WPMpqw906FMcVeAU+ijB853i"
    "yInA5MOeF3+pNepPxuSiPPCiWYaRxPYyaA2ZwG1sdsvbWqahztfR+TrVUEHt83WuJdbnni"
    "6z6GFQW4wjBpz/QY6YD/DD3p8vSZvFHzHYM9KQaGeZXtxwNmWIe0SvMLNbtYDsGLnbCu/I"
    "p4BJvRV1giSEdmkVfzI+Ep8BZWLtcTkdca90xN1b2Jb33PwcqlBCp1AVSaESGwzPSPvJP/"
    "AQCmz/yMPzoLyRww3DMSR2Vu5aPvAxEQ39I6CvQDxitwI8lY2a1Y7c1C7MU0kLtGSuSXb0"
    "pjiuj4rf1CNyVi6Asz2T3h/KWfZ8NMoLGPPR5Cp0/ga5mFpeaMZ/grx3QuZ+0DlpAEpUQo"
    "jn+8w8WFP6ATpRpFpBHe0J37on3MJ3mGW6UPIpc1ymGie05ft25oQ2dBwz8JGkfIuUOgiS"
    "nKMOMbGUVgZCblPqCEu2i/xJt3uRQP6kkx7tHy9P2td7L/eTxvoy0a7+7TXGrqw2gu25nK"
    "3hW0wI6ps+quxbRMRaR8MxMa3fKut3sDClIkruTjGpLW5OATmu7d4kvZMEOaVTFZJyO3Q+"
    "btvXpoo6ZMp7F8quZ0lJvaRVeUnzdDUjHDvrqTkU1Xqusp7nEGenLq7cumJS2q4qsXfVKj"
    "/jxWa3rac79hPiw8wBsmfrYRuT1RAvBd44dMrS21BGrxAlVggX5Tkf83PJUa7vUQ9dQ/1u"
    "U0ZAyvhzk1LV8Oju1J2bE0zMspcqJWS2N9Jf1mSkQzFe7pBpwUUZUFNSegFJw6qv4tG3w9"
    "bfg6NPm+zqaZMboRYr73rYsLJRLD0l3rzMBbF9MVomfQBHHLnJy1rlFST+ba0rr34t/oTM"
    "s8gsnWvmE2L/fp/0yeSV512iw5kh23Ag46bqq+V1Qf1feN6X6G4cfSxGH4up8lqnL56t3a"
    "mJ7V48WzVw9c2z1cUytSUWXgFScnoZKLIMEM9HXcaFFRPRp3ge4akiOcRhVTZcDmsolg9X"
    "MdN/2wlxCW5dIt6QkNMxhxIxB30vsj6rVmFU9Vk1fS9yVc+rVexe5Pv/AMDimBc="
)
