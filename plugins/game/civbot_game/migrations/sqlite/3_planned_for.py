from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_game" ADD "planned_for" TIMESTAMP;"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        ALTER TABLE "game_game" DROP COLUMN "planned_for";"""


MODELS_STATE = (
    "eJztXf9z2jYU/1d0/NTdsVxL0iTb7XYHKW3TNWEX2Nprr+cIWwEtRqK2nJR1+d8nyd9tGR"
    "ABYqh+A0kfyXze89PT05P43hjBCTroQNL4FXxvEP6Ff0gLm6ABp9O4SHxlcOgmbaxh1Gbo"
    "Mw/ajJffQNdHvMhBvu3hKcNUdN1oA94UYAIoQUB2D3r80z1mYxowAMEETYbIA9jnn30GiY"
    "PJSGCawKZTjBwAGWBjJOo8diAGdajNR+XNNtR/QPDXAFmMjhCv8Pgonz8nNBAof9mXL/wz"
    "Jg76hnzRQHyd3lo3GLlOjlHsCJQst9hsKsvOCXstG4ofM7Rs6gYTkjaezvizk6Q1JkyUjh"
    "BBHmRIdM+8QFBNAteNpBKzHz572iR8xAzGQTcwcIXABDp8gLSsYVmXvYHV7w4sq1ESZozI"
    "8B8V2ZQIReCP6stfPxKP8HPrxdHJ0enh8dEpbyIfMyk5eQiHTokJgZKey0HjQdZDBsMWku"
    "OU1EgIJWLPxtBTM5siCuzyxy6yG3M5j964IOU31f9tEDyB3ywXkREb86/HR3PY/Lt9dfa2"
    "ffXs+OgnMSDlr2v4Hl9GNS1ZJQjP2wFLS3UziMX6uwsMr0WFU0ZDM6THaQ6zEqvRS79PpA"
    "pLe3OrNAuxjc7T+5p6CI/IH2gmWT4nYhawkYJTOX28iTrZMX19iJUnLk2l78H7ZGLKvqf8"
    "lzvIRSw0ne3+WftVt6FQ2sdQavOWBxdJN7ulrstymntPc6xedfuDq/MzrrdCbYfQvr2Hnm"
    "Pl9FfU0BYtlCRty1WT1qRYAgkcSX7EDxGPnapyyb2LFXyufxeXLuPguXQ4nDUB9aQfJZD8"
    "A/eqMANDZEuXjE/MZIRECSXuTLhrEFzLgXjfvKNrgb62ZSs59rXK09vcQGqXL8ChUSaB1N"
    "+izxe1iOTOXwEW+NEnj6u4BVmDI/KtEIerazKowpDGr9yaXxmo7V0lsSnATM9lnyd9Jcpu"
    "epdTV5o8ctym6O257Nz4ifdfkKTHcaNorpbx218cL+G3vziu9NtFVcHLpI7CA1qO7xhb5w"
    "VSTWj2AhetrNcJeItqfQcJ5l3splL7+F+FUlfa5Li5WYYqTHL400tkdih1ESRqQhNMgdEh"
    "B22K0tir2JxXr+Kr0+u9Fz1PfP+rKwvOBwU9/eui0+X6K9WXN8Khn18m+o5iR5vpFLRFqp"
    "OSneXaRyqmB+hblYVASpI3aYA1Le86CB50Pw5yBMc29tlF+6PkdDKLat73Lt/EzTP8n73v"
    "dQpUi5UTQa4yjtXBo0qjnMftkbP8S6t1eHjSen54fPry6OTk5enzxESXq+bZ6s75G6HZOQ"
    "mUVZ2NPQQdbfpzsA2x/wQLwS2T7zMEJ5aLya2WtcmhjM3RtjkMT5DPh3NdlZmv1vkCbHv+"
    "4PMdcQbDMFgccsrT+opzIhisNucpssCsE0EP4g876HfP0/Hzi25/0L74M6for9qDrqhp5Z"
    "Q8Ln1WXO8knYAP54O3QHwFn3qXXUkn9dnIkyOm7QafRGi+AQNGLULvLehkOYmL46JiGCYT"
    "WdQRcx65BjHXbA7fJylPXeFhOdYNVQQw54u5ADVyrrOckx0ETSFncUbCdZaw7VJ/tVk5Cz"
    "QyrrOM77DNqDdbNYacga+0oNiOZGsSP2aBRxTR+uqFQ9x+j8IU61szUHKDvYl2aDOHM9FN"
    "jeimg/1poB+1z8IM3xp8Z5Mylo+wZVF7ZDe2HGEb82lWL0cyg9gj2te334emVC7hhzM9Xs"
    "tAQ68yw2UULpy1DUYJukf8bsFqzEsDjvP2HpW0+ibuZbcksHQecGa+WpwInCqr4XU+r6XX"
    "ejG5Ygp7NK37nmOdmecrMqwrpj3D7AJmyzO9dgp7NhUDMsVauxPBXv9xhdyqo1gyO72P4C"
    "7maVWR/bC57P53NPAIdLuEebNGKcs/V9tckO3/T9hYtluY8P9hTIGDHXAvUu8ZBTA6dimG"
    "wsgH0EOAoDvkgVCJnHIq/2pdKJL0H3MKc55ztmcJ81tZxVWn1etHss2+8g7EsG85h2XBVi"
    "fCxO3rnGBe2ySYqQtn8oyZYnZ91+9dVu7sZlDF9wnbDPwHXOxvbMZt/HYTEHnwCgy5388w"
    "8Q/EeL83ti8WwdJ8sRQlUHhnRAdFsTiIQexqySQDqYdAxLB7IxBCQ9emPN3PC5ZnUCZWrh"
    "Erh2IbUi+wmIXsUchrbSHFWl69sGuHPHfnkoBtMruROwLk+2yCLAsozVq9Gt0Q0LPtYArl"
    "UxfiB0lNc0HsgGYbLgweiLuZuCZEJ/NFtIg3xZ6fuYMJeU3xhQAE7THwA94nZgFD5TDCYz"
    "tbc0DhR4kmbOz4/Y1HJ5bIvtHgNocx/oRqBxg6iiD4/BOfMcY4wxrO8NcAKwJdc4mOIYZn"
    "DZ5tKI70iO0KH97prvTKYMO9BvdPc41ZzfzotWeRcM9Fj9IMwhC6cMnnI9UOhOaSb30bk3"
    "Vc8mUUqn7Xwu0op3W9Fk5qcmnBF+v33MVe/CYtcy3clPpYBprl6kzAm/JaXoCZD8L7WAEk"
    "Dpi60EYHoJ+szXzgj8UOsLjRVwyougpuvZ2bhWC9FoKxdDWozULMzT8KJ2OK7Vu9a1JSRI"
    "3PGNV2w1YGJtQLlGrKcyDDuj7rPmIW9LHqFrx59wFlQIb1lZITbJ0r2pL2JmCnMNSCnFXD"
    "G2WwCW9ohDfuIR/OSrcJNNlXwQ3/JrS3E9ynaqu7B6NAGsNuMjtMZkftQlILMzuWOeMR7/"
    "g/6pxHNr9gx1bmT3DWox/9cZXy/7qylc1FAbyo7dJ/4FXNyoL/TDD/k/X0cTTzP1mb/p+s"
    "p7kronY0/3jHvusmgvWd+97mltTD/yqUid8="
)
