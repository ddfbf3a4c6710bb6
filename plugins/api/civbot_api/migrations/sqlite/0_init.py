from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "api_token" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "name" TEXT NOT NULL,
    "key" VARCHAR(64) NOT NULL UNIQUE,
    "made_at" TIMESTAMP NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
) /* Lets a program read a closed league. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "api_token";"""


MODELS_STATE = (
    "eJzVlm1v2jAQx79KlFettKEuUGB7Fyht0VqoSrRVnSbLJEeIcOzUcdSiiu8+24kTklCmSd"
    "OmviL+3wPn3104Xm2cRB2PbYDaX6xXm+IY5MOe+kEdkkJTJ4GXxPggUfosU8GxL6RhhUkK"
    "Ugog9XmUiIip3PYNiNTCVsJZyHFsccCBPPqEpRBYBHCYQUdlCpgvU0U0/JOgjEZPGchyQh"
    "Br4DL0x08pRzSAF0jNMdmgVQQkqF01ClQCrSOxTbQ2peJSO6p6lshnJItp5ZxsxZrR0jui"
    "QqkhUOBYgEoveKYQ0IyQApehkldaueQl7sUEsMIZUSBVdF5ApdkIzeYeWkw8hOwWZBOxh7"
    "CQfEZVg2Spqb59qEr46HzqDXrDbr83lC66zFIZ7PKvrsDkgRrPzLN32o4Fzj004wqq/mxh"
    "9eDlDa7Gv0FWltwkazgeQ2uEim01k/8A7hFy3uTBU5njNH0iSph9c+/H1+79ya37cKot28"
    "JyM59dGXcmX638pZuNb+YjDb+CvYFtm/V4jflh1oX730H9f6c4xi+IAA3FWh77vSPgDeZ+"
    "77QBtLA42lQHG+MAEBZtuBeSkIhiOAx4L6wBOSjiOubhHU63rX6E55Rsi2Yfm/bp7WThub"
    "d3tZG/cL2Jsji1cTfqSb/RoDKJ9X3qXVvqaD3OZxONl6Ui5PobKz/v0VY14UwwRNkzwsHe"
    "XBrVUKv1O8wieYdDC2EUhW/uhP2o32+G99DhfDl8dpxud+CcdfvD895gcD48K7dE23RsXY"
    "ymV2pj1LqarxC1lFebgxtEU2034pJxiEL6Fba6GVNZOKb+od3hS8/OlcnyzlqwM0Nm1GqC"
    "OX4u/8XUZk/ePQACIv/5dxdj92Jia8RL7G+eMQ9QjbWyMIc1lNK3bYqduKlgikNNR11jt/"
    "sFdl9Gdw=="
)
