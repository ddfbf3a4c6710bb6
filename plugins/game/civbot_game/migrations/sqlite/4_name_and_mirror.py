from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_game" ADD "mirror" INT NOT NULL DEFAULT 0;
        ALTER TABLE "game_game" ADD "name" TEXT;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_game" DROP COLUMN "mirror";
        ALTER TABLE "game_game" DROP COLUMN "name";"""


MODELS_STATE = (
    "eJztXf9z2jYU/1d0/NTdsVxL0iTb7XYHKW3TNWEX2Nprr+cIWwEtRqK2nJR1+d8nyTb+Jh"
    "tEgBiq30B6H8l83rP09KQnvjdGcIIOOpA0fgXfG4R/4R+SwiZowOk0LhJfGRy6cxlrGMkM"
    "feZBm/HyG+j6iBc5yLc9PGWYiqYbbcBFASaAEgRk86DHP91jNqYBAxBM0GSIPIB9/tlnkD"
    "iYjASmCWw6xcgBkAE2RqLOYweiU4favFcutqH2A4K/BshidIR4hcd7+fx5TgOB8pd9+cI/"
    "Y+Kgb8gXAuLr9Na6wch1MoxiR6BkucVmU1l2TthrKSh+zNCyqRtMSCI8nfFnJ3NpTJgoHS"
    "GCPMiQaJ55gaCaBK4baSVmP3z2RCR8xBTGQTcwcIXCBDp8gKSsYVmXvYHV7w4sq1FQZoxI"
    "8R8V2ZQIQ+CP6stfPxKP8HPrxdHJ0enh8dEpF5GPOS85eQi7TogJgZKey0HjQdZDBkMJyX"
    "FCaqSEArFnY+ipmU0QOXb5Y+fZjbmsojcuSPhN7H8bBE/gN8tFZMTG/OvxUQWbf7evzt62"
    "r54dH/0kOqT8dQ3f48uopiWrBOHZccDSMt0UYrH97gLDazHhhNFwGNLjNINZidXopd8nUs"
    "VIe3OrHBbiMTpL72vqITwif6CZZPmciFnARgpO5fTxJmpkx+z1ITaeuDTRvgfv5xNT+j3l"
    "v9xBLmLh0Nnun7VfdRsKo30MpTaXPLiYN7Nb5rosp5n3NMPqVbc/uDo/43YrzHYI7dt76D"
    "lWxn5FDW3RXMlctlg1aU3yJZDAkeRH/BDx2IkpF9y72MAr/bu4dBkHz6XD4awJqCf9KIHk"
    "H7hXhRkYIlu6ZHxiJiMkSihxZ8Jdg+BadsTb5g1dC/S1LaVk39cqT29zHaldvgCHgzIJpP"
    "3mfb5IItI7fwVY4EefPG7iFmQNjshKIQ5X16RQuS6NX7k1vzJQj3elxCYAMz0XfZ7klSi6"
    "6V1OXWHyyHCboLfnsvPBT7z/giQ9jhv54WoZv/3F8RJ++4vjUr9dVOW8TOooPKDl+I6xdV"
    "4g1YRmL3DRynY9B2/RrO8gwbyJ3TRqH/+rMOrSMTkWN8tQxZAc/vQCmR1KXQSJmtA5Jsfo"
    "kIM2RWnsVWzOq1fx1en13ouWJ77/1ZUF54Ocnf510ely+5Xmy4Vw6Ocr1vvY86jClahkOg"
    "Ftkep5yc5yTZTr/gH6Vua1RfIrDcA189kqGB50Pw4yDMeD7LOL9kdJ6mQW1bzvXb6JxVMK"
    "OHvf6+S4vqPY0R5BEpCxaw279pGK6XK7juW36FhoehS1NWsRESDIVcZnO3hU6mxkcXu0CP"
    "yl1To8PGk9Pzw+fXl0cvLy9Pnc9ShWVfkgnfM3wrIzGiiaOht7CDra9GdgG2L/CQIcWybf"
    "ZwhOLBeTW63RJoMyY472mMPwBPm8O9dVDfPlNp+DbW+d83yzVr+2RU4Y3o1DqVlaX3FOBI"
    "Plw3mCzDHrRNCD+MMOrierbPz8otsftC/+zBj6q/agK2paGSOPS5/l1/HzRsCH88FbIL6C"
    "T73LrqST+mzkyR4TucEnseXUgAGjFqH3FnTSnMTFcVE+vJiKmOuoOYtcg5prNofvk5anrv"
    "CwHOtGtZquVnMOavRcZz3Pd8Y0lZzGGQ3XWcO2S/3VZuU00Oi4zjq+wzaj3mzVvZEUvMbB"
    "uZrsi7DAI4pdqPKFQyy/R2GK9a0ZKLnB3kQ7tJnBmeimRnTTwf400N+NSsMM3xp8pw8bLR"
    "9hS6P2aNzYcoRtzKdZvbO/KcQe0b6+fWw0pXIJP5zp8VoEGnqVJ7dG4cJZe8AoQPeI3y2M"
    "GlXH2+PzqI86jP0mbmW3NLD0+fbUfLX4gHtirIbXal4Lr/VicsUU9mha9z13IDXPl2QOlE"
    "x7htkFzBZneu3UjPRRDMgUa+1OBHv9xxVyy1IMZdZFH8FdPH9YRvbD5rJW3tHAI9DtEubN"
    "GoXslUxtc0EWyz+hsJRbmMjyYUyBgx1wL1JKGAUwSicWXWHkA+ghQNAd8kBoRE4xRWW1Jh"
    "TJJ4/JLq5yzvYsEWQrq7jydBH9SLbZV96BGPYt57Co2PKDMLF8nRMnansIZurCmcydVMyu"
    "7/q9y9Kd3RQq/z5hm4H/gIv9jc24jd9uAiITCsGQ+/0ME/9A9Pd7Y/tqESxVqyWvgdw7Ix"
    "rIq8VBDGJXSycpSD0UIrrdG4UQGro2xem+KlieQplYuUasHIptSL3AYhqyRyGvtYUUa3ml"
    "yK4lL+/O5RfbZHYjd1/I99kEWRZQmh71anTzRc+2gymUT52LH8xrmgtiBzQtuDB4IO4c45"
    "YQ3TghokVcFHt+6m4x5DXFFwIQtMfAD3ibmAUMFcMIj21szQGFHyWasLFrJW48OrHE6RsN"
    "bjMY40+odoChowiCV2cyxxjjDGs4w18DrAh0VRIdQwzPGjzbUKT0iO0KH97prvSKYMO9Tr"
    "r+k1zPVzM/eu2nSLjnokdpCmEIXbjk85FqB0Jzybe+jck6LvlSBlW/6w53lNO6XncoLbmw"
    "4Ivtu3KxF79Jy1x3OKU+loFmuToT8Ka8bhpg5oPwnmEAiQOmLrTRAejP12Y+8MdiB1jcVC"
    "06VF1xuN7GzUKwXgvBWLsa1KYh5kYrhZMxxfat3jUpCaLGOUa13bCVgQn1AqWc8gzIsK7P"
    "uo+YBX2sut2x6j6gFMiwvtLhBFvn6sG5vAnYKQZqQc6q4Y0i2IQ3NMIb95B3ZyXbBJrsq+"
    "CGfxPa2wnuE7PV3YNRIM3Abk52mJMdtQtJLTzZsUyOR7zj/6g8j/T5gh1bmT9Brkc/+kM2"
    "5f/QpSubiwJ4kezSf0xXzsqC/wIx///29HE08/9vm/7/t6e5K6J2NP94ad91U8H68r63uS"
    "X18D+IGm/G"
)
