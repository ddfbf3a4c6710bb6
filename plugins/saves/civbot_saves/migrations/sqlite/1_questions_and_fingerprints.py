from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "saves_attached" ADD "fingerprint" VARCHAR(64);
        ALTER TABLE "saves_steam_link" ADD "replaced" TEXT;
        ALTER TABLE "saves_steam_link" ADD "from_game" INT;
        ALTER TABLE "saves_steam_link" ADD "from_slot" INT;
        ALTER TABLE "saves_upload" ADD "asked" INT NOT NULL DEFAULT 0;
        ALTER TABLE "saves_upload" ADD "waiting" VARCHAR(64) NOT NULL DEFAULT '';
        ALTER TABLE "saves_upload" ADD "found" JSON;
        CREATE INDEX "idx_saves_attac_guild_i_637c27" ON "saves_attached" ("guild_id", "fingerprint");"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP INDEX IF EXISTS "idx_saves_attac_guild_i_637c27";
        ALTER TABLE "saves_attached" DROP COLUMN "fingerprint";
        ALTER TABLE "saves_steam_link" DROP COLUMN "replaced";
        ALTER TABLE "saves_steam_link" DROP COLUMN "from_game";
        ALTER TABLE "saves_steam_link" DROP COLUMN "from_slot";
        ALTER TABLE "saves_upload" DROP COLUMN "asked";
        ALTER TABLE "saves_upload" DROP COLUMN "waiting";
        ALTER TABLE "saves_upload" DROP COLUMN "found";"""


MODELS_STATE = (
    "eJztW21v2zYQ/iuEviwDuqBx0jgrhgF24qReE7tI3K1oUQi0RNtEJNKVqLpGm/8+kta7KF"
    "uKXyIbAorUJu9O1MPT6e7x8afmwu/IPW4xBo0JMh/4N+0t+KkRaIsPqulXQIPTaTgpvjM4"
    "tCJxHfriUnToMgcajM+OoOUiPmQi13DwlGFKhE4LjPnFfnMBJQgIA2/BbAIZsLDLXACJCR"
    "zPQi4gCJlghtmEegzQKSKYjAGbIDDCFjoW1zKpwS/Ghzdr1iP4m4d0RseIjzvc+Jcv2tjD"
    "lrxBbCLCMJtrX7+Kb8REPzgokYyOpdiIm0XOlK+OLSSnj/oII24jDncgy8d1Np/KsS5h11"
    "JQ3OFQN6jl2SQSns750kkoLezz0TEiyIEMCfPM8QTsxLMsf5+CnVjcWSSyWH1Mx0Qj6Fli"
    "84T2YgHRmKbrvf5Af+gMdF3LbGygEdsUf8igRDgFX6or734slvBH4+SseXZxen52wUXkMs"
    "OR5tPi0hEwC0UJT2+gPcl5yOBCQsIfgWriMXJZFtjLCXTUyEYaKXT5stPoBlgugzcYeCF8"
    "bfhDtxAZswn/en62BMx/W/eX71r3R+dnv4sLUv7kLh7snj/TkFMC77jT+k9ACYTjOs/C2A"
    "dwCcRRuDkAjOPhowTMKbUa6dVIM88hJYJwIL46DD8vUOwW241E4gjL79hg1MkJDB3i2RLT"
    "Ll8DJAbKYBtTr7DnaunUo4jfnpwX8NuT81y/FVNKrPWS/ptWe5YfVy1EbNiNPeIgqMjM/n"
    "no99SoRhopPE0ON/glk9BtxQftr5FHDIEZGPIElGHiHovr/a1tCe4lWAqEhGXbdb9ZcQ8+"
    "umt9Sjv35W2/LSGjLhs70oo00E5tRzKtjm9IG49zHT2udUjB+s9G4/S02Xh9en7x5qzZfH"
    "PxOnT37NQyv293b4TrJ/ZE8SxMLQrV6OdCn9A5JOw3FmFEqVoO05jGZhDd+xJQFNWjR2UF"
    "GBbrSXCvqYPwmLxH80weksLU4JLHN4GVPXPWp8B3gtFocx04C1mIRITk924iC7FFttZ6uG"
    "xddTRFIFgH1AW39DG0c6CwJqKfGlfhukNoPM6gY+o5Pjy14Bw5ruKl5ytev79HFpR3kYe1"
    "4O8+SDsHhLdEjzao+skX/2cg6xM0oPzPKg8V2sc3vom9CqiFn/noNVLANZMoiym7YadHII"
    "Fjeb9iZWIdGd/LEsxJx1xBL08jwQLk8pQ/NDwVxgRA/s9npiUh/EqywILqdRFk/IP8g+YA"
    "OgjYkElBRlXU8maMKojlFIdcE8W7JIpdiyrYtVxYA/E6o1VktAQbj0QZfAfoRw6gcZ1tEe"
    "8v8cpSITbofBosr4ztuT9z2+/dBOLpcjkJussQtJV1RD7ocZ0Ks2yVxZyEKVdhN89N0mon"
    "LwD4TIV2m1ILQaIGfKZEe8hVDgvudr9/m4C73U3j+fGu3bk/OpHYcyHMcmgenmMZitid+y"
    "4M5euXoQLNIXSxonIr9itIqFzh6FyR30BM6g0ZKpMaxzTqXz6yjisqGl00wpQjJ9Nq2woK"
    "+1d8xKDl5WFJVCON2ldXcr6hD65PUabb3/bLcYtSQemHdjUFLBxyHXQlvfbgG9kv5y0Mav"
    "TMJvDk1we9j7e3y7jfLK+5OTJOFH23mDxqCi4unHu1kopbFI9WIFyAjpPWATQM6hGfHsPM"
    "BXTGdx9QB0BgU1M4Av88gS7gCI+wYyNTRcOtZ2x5X2dYF6f7OmtObqecXC6lkd/1tjalUb"
    "l6JJk3L0M0zJub+XlzM9Nd6FBbV/9UkuvACZ06H8kmeBKgkpRyQqcGNQuqgyTTUIrhjOtU"
    "uIauLOFW91u9YL+VjewhcsoVigmdujuo7g7aTXdQmUom7eBZ+Iv2aEjw70Ije+XYRbFPPN"
    "Bb7tPw+7GydWHUqLWiKIw6w1YXhHyDRf8Esqe8fqN+KwWv24SlbMW3UrruqKhW9abih644"
    "NgzbSI0sVKW+pq9yHHzY3zirzNq6d52HQevuQyJ1u2oNOmKmkUjbgtGj9O8ioRHwX3fwDo"
    "iv4HO/15FwxjrqQ7nBZ8HmadBjVCd0pkMzjkkwHAylTqPxYrRkc0dc5yCK8l2n4TZyXR6x"
    "SyfiSb2NFJVViFk7zsN3eSywYvXmpmv4vPPY+bFj++exFceotAOJG9B9VPElSztmQp0d9s"
    "yEI3vbNDODmIlVZLDOp6pjKgfg2ls/BU89UuocZqiw1jHMisXjnZ+3fPnDaYfV+lERTu8A"
    "0oplrJ6yPinZnPDcsz/70fGx8vBP1mnXpkmfz9RVI+quwdXd87r7vns52G3Px9P/QUs4dw"
    "=="
)
