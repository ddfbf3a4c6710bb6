from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "saves_renaming" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "slot" INT,
    "names" JSON NOT NULL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "save_file_id" INT NOT NULL REFERENCES "saves_attached" ("id") ON DELETE CASCADE
) /* A forgotten member who has yet to be taken out of a stored file. */;
CREATE INDEX IF NOT EXISTS "idx_saves_renam_save_fi_b23afc" ON "saves_renaming" ("save_file_id");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "saves_renaming";"""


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
    "pijkMas7CZ5xKftZEXAHwhQ7tNiIkglgO+kKI9YirHBXe7379LwN3upvH8dN/uDE7OBfZM"
    "yKA5j05ZjKVJfHfuvTCUr2+GEjRH0DEkXFOxyqJQucLeuSJ1RTpxRxSVCY1jGjVJWjNI+4"
    "SWpYclUY00alutKbmXp+S4QW6Crnhk/eAPcljGWxjU6JpN4MmOD3qf7u5eiozjSd+dgWeK"
    "hIsL+07XUnFe8mgGwgXoODE6gJpGXOzTYwZ1AFmw1QfEBhBYROeGwL7zR9UM4bFhW0iX0X"
    "CbDbZ6r1SYF6f3StWc3F45uVxKI38nycaURuXykWTcvArRMG5u5sfNzcyOHZtYqrz8KNeA"
    "Ezp1PJIN8ARAJSnlhE4NahZUGwmmoRTDGdepcA5dWcKt3sPwgnsYKlIZc/AxRl1xv/OK+z"
    "KZzPq6jqJ1zxtWdRxE5XPZmo5NUkN/j0M2L4w2P6xJCqPdFusTQrbAvH4CWXNRkeyVUvBC"
    "ZDZSNuNbK11XVFQre5PxQ28ZNtSwkBxZKAt9dV/lLPhyuH5WGrV17zsPw9b9x0To9rY17P"
    "CeRiJsC1pP0s9FwkHAP93he8B/gi/9XkfAGSu/DeWGXzibp0CXEhWThQr1OCZBc9CUesOD"
    "icoWd8R1jiIp33cYbiHHYR67dCCe1NtKUlkFn7XnOHyfr9qoWL657Rw+7x1H+b5j9+84ku"
    "y5UI7Eb0BnJuNLVlbMhDp7rJkJWw62aGYBDerv9ytKVcdUjsC0d/5mKeLiUu82CRU22rNV"
    "MX+893eYvPwLH46r9KMinN4RhBWrWD1pflKyOOG5++kPo+Jj7Yb6ev/VNrm6Acu7B92b4X"
    "5rPp7+A0ua3Mo="
)
