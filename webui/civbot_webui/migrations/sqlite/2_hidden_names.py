from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "webui_hidden_name" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
) /* A member whose name the public does not see. */;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "webui_hidden_name";"""


MODELS_STATE = (
    "eJztV99v2jAQ/lcsXtZJG+ooBba3rGUrD6VTiTap02Q5yREsEjuNHVFU8b/v7BACgUK7/m"
    "DV9oKS7+6zz9+Zu8ttbQJexuuO1hAnuvaJ3NYEiwEfKpZ3pMaSZIGbd828qPSkbMnTUzpl"
    "vllvyCIFCAWg/JQnmkthKBcCSKaAyCFhJOIx1xAQZKC5TnqacEWUlimCShI9YpqwKMIHIA"
    "pd3yiSpNIHpUARX2YCCbpudg6kj1tzET7nJpng1xlQLUNA5xS3+vkLYS4CuAFVvCZjOuQQ"
    "BSui8sAsYHGqp4nFPvOwJ/QX62uO4FFfRlksSv9kqkdSLAhcWJVDEJAyPBNiOs2MyiKLon"
    "lWCuHzYEuXPMolTgBDlkUmV4adB1BiNUr7Fy4ddF1Ka2t5LBhLqs8hXwpzBzBUZQUITQjv"
    "PzYaR0ftxuFRq3PcbLePO4cd9LXxrpvaszyYUq18KatZ72uv75qAJF60/BoaYGY5TLOcZZ"
    "NRqj+G6br8JyOWbhZ/7l5RH49VVb/Qepv8BbAn/WN2QyMQoR7ha6u5RdrvzuXJmXN50Gq+"
    "XdW3P7c0rMkoXSoLNwlPQWERWBf4FFXSPIbNIq8yK1oHc2q9eHh9ym9R2u2ddweuc/7NLB"
    "8rdR1ZuRy3aywNi04r6EGrkpXFIuRHzz0j5pVcXfS7Vk2pdJjaHUs/96pmYmKZllTICWXB"
    "spAFXEAzU8qG46W/kwE85o8nLA3omkU25F2+66a4EVcRJlhoc2TUNHHmbeiMBwGIfn7bqj"
    "1qybi7TY2sMxWF985W5ZAYYg9SMhlJbCaGaHtEknkR90kgsT0IqYkCWG9BDyU/cWv5V/pK"
    "40Oz3ewctZqLdrJAtnWR3R0jzx59kLYrnN0S36eEvXqNH1VFqulYzwVOeq7EH5uQHkbPhA"
    "8b5Pdx2qufLxZ5VWmYFfesQMv9UzZZFITV64dnDyACnU86zuDEOe3WZk9Wlgc4HefHqNbk"
    "wrK7IKvck+KhhOIg7vkF4RAvlROFpdVO7jjLRzLEGAkXm8rwdudHlN19zpT7LQvPMlLeXY"
    "rxS25zId72/bREeppKvOcx/gU/o0rlPQiZ+IPRfpn3MoN9WSv+T/Z/92Q/+w165uk9"
)
