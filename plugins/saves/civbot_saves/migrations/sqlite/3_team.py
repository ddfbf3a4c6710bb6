from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "saves_player" ADD "team" INT;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "saves_player" DROP COLUMN "team";"""


MODELS_STATE = (
    "eJztXG1v2zYQ/iuEviwDsqBx0jgrhgF26qZeE7tw3K1oUQi0RNuCJdKVqDpGl/8+knqXKF"
    "uKXyJ7AgLHJu8o6uHpdPfoqJ+KA38g56xFKdSmSH9gv5Q34KeCocW/yLpPgQLn87CT/6Zw"
    "ZEbiKvTFhejIoTbUKOsdQ9NBrElHjmYbc2oQzHVaYMIO9osDCEaAD/AGLKaQAtNwqAMg1o"
    "HtmsgBGCEdLAw6JS4FZI6wgSeAThEYGyY648fSicYOxpq3O6yLje8uUimZINZus8G/flUm"
    "rmGKEzR0hKlBl8q3b/wX1tEjAyWSUQ0hNmbDInvOZkc9yflMHRuIjRGHO5Bl7SpdzkVbF9"
    "N3QpCf4UjViOlaOBKeL9nUcSjNx2etE4SRDSniw1Pb5bBj1zT9dQpWwjuzSMSbfUxHR2Po"
    "mnzxuLY3gahNUdVef6g+dIaqqmQWNtCILYrfpBHMjYJN1RFnP+FT+K1xftm8vL64urxmIm"
    "KaYUvzyTt0BIynKODpDZUn0Q8p9CQE/BGoujFBDs0CezOFthzZSCOFLpt2Gt0Ay1XwBg0v"
    "hK8FH1UT4Qmdsp9XlyvA/Ls1uHnfGpxcXf7KD0jYletd2D2/pyG6ON5xo/WvgBIIx3Wehb"
    "EP4AqII3dzBBjH3UcJmFNqNdLrkaaujUs44UB8vRt+nqPYL7Zb8cQRlj8MjRI7xzF0sGsJ"
    "TLtsDhBrKINtTL3ClqukQ48idnt+VcBuz69y7ZZ3SbFWS9pvWu1Zdlw1F7FlM3axjaAkMv"
    "vrod+ToxpppPDUGdzgXxGE7so/KH+MXaxxzMCIBaDUwM4ZP96fyo7gXoElR4iPbDnOdzNu"
    "wSf3rc9p476567cFZMShE1uMIgZop5YjGVbHF6RtTHINPa51TM7690bj4qLZeHVxdf36st"
    "l8ff0qNPds1yq7b3dvuekn1kRyLcxNAuXo50Kf0Dkm7LfmYXiqWg7TmMZ2ED34FJAn1eOZ"
    "NAMMk/UkuO+IjYwJ/oCWmTgkhanGJM9ug1EOzFifAtsJWqPFteEiZCESHpKdu45MRL1orf"
    "Vw03rbUSSOYBNQPW7pUzjOkcKa8H5yXLnpjqA2W0BbV3NseG7CJbIdyU3PV3z3YYBMKM4i"
    "D2vO330U4xwR3gI90iDyK5//z0DWx2hI2Mc6C+XaZ7f+EAflUAtf89FtpIBpJlHmXVbDSr"
    "dADCfifPnM+Dw82xsgtibelNP0cth1upZatuOiBajlMbEnhFKEgYWsEbLBYkrAFDpgiSig"
    "BIwQoHDGugX7OwYQOCwdQnouqbz5gBI6OcUc1/TwPulhxyQSTi0X1kC8TpSzYSz/L7lD5e"
    "fJoUKdJm89Tfb8U7msIqFTZ2oSE+e3IZX78nLAptV2he2hOeYVSVsI2eY5Rvr59WHhXDSW"
    "S9vY+hzOu9w3Tozvw2EOzDkURTbhFsumcNn0ZGsxdSyfy0bVyWRvTVw9jwQLRNVzloiy+6"
    "aBAWR//sUliixORWUFL59wEGQB8VR8oCWANgIWpEKQEllkvZ1B6+j6/xtdV829bD28NrQZ"
    "lhIaQ/SYA2hcZ1fFLC/hs2WIDTufh6vDaGvp99z1e7eBeDq2TgV8FEFLGuzlgx7XqfCT68"
    "pijkMas7CZ5xKftZEXAJzbawkvHYjXHEjWSS9khtsmxEQQy9FcSA13xFSOy3Lb/f5dwnLb"
    "3bRpfrpvdwYn58KMmZDhBdlZkFm4qklug7kGG8rXcYUEzRF0DAltV6xIK1Su8I2uIiVaOn"
    "FHFJXJMmIata+tybh9Qssy7ZKoRhq1rdbs5suzm9wgN0FXPP1/8Ac5LOMtDGp0zSbwZMcH"
    "vU93dy/Fa/IE487AM0VCa4Z9p2tZTS8PNwPhAsymGB1ATSMu9plGgzqALNjqA2IDCCyic0"
    "Ng3/lTf4bw2LAtpMsYzc0GW73tLKQY0tvOanpzr/RmLjuUvylnY3aocvlIMm5ehWgYNzfz"
    "4+ZmZvOTTSxVXsmVa8AJnToeyQZ4AqCS7HxCpwY1C6qNBNNQiiyO61Q4h64sd1lvB3nB7S"
    "AVKTI6+Bij3ryw880LZTKZ9SUyRUvINyyQOYgi8rLlMZukhv52kWxeGO0jWZMURhtX1ieE"
    "bIF5KQqy5qK426tK4TXdbKRsxrdWui5OqVb2JuOH3jJsqGEhObJQFvrqvspZ8OVw/aw0au"
    "vedx6GrfuPidDtbWvY4T2NRNgWtJ6kn4uEg4B/usP3gP8EX/q9joAzVskcyg2/cDZPgS4l"
    "KiYLFepxTILmoCn1sgwTla2TiescRVK+7zDcQo7DPHbpQDypt5Wksgo+a89x+D7fWlKxfH"
    "PbOXze66LyfcfuXxcl2b6iHInfgM5MxpesrJgJdfZYMxO2HGzRzAIa1N86WZSqjqkcgWnv"
    "/CVdxMWlXhMTKmy0/a1i/njvr4N5+XdnHFfpR0U4vSMIK1axetL8pGRxwnNfTXAYFR9r30"
    "1Qb2XbJlc3YHn3oHsz3G/Nx9N/oR1EFg=="
)
