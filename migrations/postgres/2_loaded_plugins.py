from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "core_guild" ADD "plugins" JSONB;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "core_guild" DROP COLUMN "plugins";"""


MODELS_STATE = (
    "eJztXG1v2zYQ/iuEviwDvCB1XlcMA5zEbbMlcdG4a9GiEGiJljnTpCtSSYwu/30k9f7iFz"
    "m2I7v6ZPvIh6Keo453x5N/GBZz0f4FgXhkvAY/DApHSH5JihvAgONxKFQ/BeyRqJdpRb16"
    "XLjQErKlDwlHUmQjbrl4LDCjqn93gADzRI89ggfmDpELxAAK4HqUAwgcDxP7Fw5sRPA9cj"
    "HiDdBnLoAcEEYd9am7B1DVie+rC9vMklfG1FnjNTyKv3vIFMxBYoBceaWv36QYUxs9Ih7+"
    "HA/NPkbETnGpr2liWw2jW00xGeuWc+xcUfFGI9R99EyLEW9Es6jxRAwYjWCYCiV1EEUuFM"
    "hOEE49QgLthCJ/5lIgXA9FU7ZjgY360CNKbQrtzyOWGaZ52+mad+2uaRo5lYaIhAYCkcWo"
    "Wg5yrlyz4agp/PZ7s3l4eNo8ODw5Oz46PT0+OziTffV8802nT/5kYtL8oTR1V2+vbrtqQk"
    "yuOX85KsGTxkABfZTWTKwKX63lFBFjVqOGUBDrIX5adkoR6oHoDxN6UIIetIYP0LXNXAtr"
    "sml9802j5igrgRQ6mk5130+NwIZd+g/6JG/dopZ5Bs5Odpxr41oUoBEWcj2AAWND35wwis"
    "CYeA6mYCBNzAQJIJj8Sm2C8iZsuSGeYaHK2qZFrVJgYGqjNNMoDdEkT//FALrF5AfdM+zL"
    "29q+PWEEH02CqCMG8ufJ0Qxm/2l9uHjX+rB3cvRrmt7boKWpmxTR1dt4fxqLnyTft1V56r"
    "vocQrxMWI1a/uFaZ/BYLf9WfM34vw7Sa7ivZvWZ73AR5Og5bpz+zbsnlj1F9ed8wzhaqso"
    "Q3fYvyZ7CbKh63gjpC6eY/yvu85tMeMpUIZ2G1sC/CcDDr6NJmYG/YqO2fRnmVbkMC4cV4"
    "+iB8jS76J7zNUcS+ybScxOrPn09nnYXGD7PGxO3T5VU5pkjqmF8gxfSoYEHqFiliNQdn0H"
    "qP3wyxYSPsvIXN2077qtm/eppX7Z6rZVSzNlZULp3klGGdEg4NNV9x1QP8GXzm07+0RE/b"
    "pfDDUn6AlmUvZgQjvJSSgORSnl2jJUgKKsdmPUCtQbuJoztLtJZ3SXlNuHmHhqvJx6p3q9"
    "ScjmvN6D9bq8zVdHp0dnhydHkacbSWY5uHlnFrkuK0gbTXeuIsDmdhrD2GLfqhK5orcq8j"
    "NyiSJf3JiTJXKiXvNTROAScwmyAUfuPXILMkBFPSqY4Kl+iqESGR79WcJ6hP1r41E6MCPM"
    "gqQU2TGiprs03WPpMiBa4EeeM0YQpFMyPTEqw3lPwtZFeiTZLO/nnc51ivfzqyyxH2/O2x"
    "/2XmklyE5YTMmpqewAomoe5fhO4WrGSzDOH7CwBki6Ff1+mVRPFrf5bI/xR9+jlmIV9KRr"
    "IjDl++p6f76A6VlLDshPF5dKwCUgz1LI/Mi1KnmJtTDPkZDLySlFfRJTjYdBXXarH4ZKxE"
    "w3aNTTsUgmaArkjTlR0yjutkDYNEYulyrEVJ+G64iroUt3IBcyUkJ0H7z3H3EwZlIVAArg"
    "X4E3AEUykFISaFnMk3oqCrvWcIWCsO2rEUWLngzw1GHjt+eEcj/LQf0z8znTA7RQC3m3ak"
    "aQnAAtFSlXbBd5mWPi6ofGO3Rq2WfElj5pWc4zsJr6ZQ6M76XtcU3PJWWYT6OWIr5iVmbz"
    "S951mJDRb8mQOYWrQ+YSIXNddfXSdbYZXeQV8Ua63tihf6OJVsaVnDgsPrZPH4BsmQqewk"
    "UWSmNz6MKHyLdOrT157zYiyF/cF627i9Zl23h6icjqvQz5UMFxVCBvzImsxnG3EgdSI8S5"
    "nIxfcizDFdBjAgwRGnMVE8kRx+ABi4FuUt50D/KiAubnj1fBw64tCZLqauYqVDM3Dw4WqM"
    "eSvaYWZOm29NYq2BhbZdiNAOvy2XeM4Np3ecFUgDWAlCJSmv40rlbA0goINuvSCkjj1pQL"
    "29WdNJEKY4X1ttOtewTYiYxMxrwfL2Ldj6cb9+NcOTOiYomS1wRsB0uaDRdBu0PJJHjCtq"
    "QKNjAGM4tgB/LOCkslZrwSE0PqWqDSqTYbO4gXPF/TDViM2AG61/E2YyWOeO90CWqbiqK3"
    "qJONjTkpiX+Z51JIFsxJUIDUqID1E//bEAzxGjwMGFCOn5yv/A5FQ/3pA8c2ApBO/MNbOc"
    "3id6tXM+yKMxQ/S3pibWe41Y3ddt91Le9W7axHtSUe1ELvEQ0lh2X8p7D/TsQjG3efkICY"
    "lCqqS0DqmrrZClmmwFTXgsGCA/sZFaYJTK2SlasE9qQ7VrjHT93gk5DdSU2t7M1G6YOz4t"
    "K36YwmIDWj847gNVt5dksewcfltFvF7aIn8MkllTqBlxMAtx+vr428Gag5ncNpwvBVp6rh"
    "Iy+qFtfSxpz0gccXrRT/pKoNYFSEEJRj6/9NswaMI+r/5yMhfgKgoBJ8qREqWLNQ/VPzSh"
    "QtEEgdTy7XMsFOElNXZm7Ba/5P/wO+PYcP"
)
