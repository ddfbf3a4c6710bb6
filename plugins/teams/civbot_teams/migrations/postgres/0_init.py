from tortoise import BaseDBAsyncClient

RUN_IN_TRANSACTION = True


async def upgrade(db: BaseDBAsyncClient) -> str:
    return """
        CREATE TABLE IF NOT EXISTS "teams_plan" (
    "id" SERIAL NOT NULL PRIMARY KEY,
    "sides" INT NOT NULL,
    "method" VARCHAR(16) NOT NULL,
    "captains" JSONB NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
COMMENT ON TABLE "teams_plan" IS 'What a team lobby is to be. Who is on which side is on the game''s own seats.';"""


async def downgrade(db: BaseDBAsyncClient) -> str:
    return """
        DROP TABLE IF EXISTS "teams_plan";"""


MODELS_STATE = (
    "eJzVlu+L2jAYx/+VkDe7wSboxDvGGHjObTc2HafsBmOEtI1tME16TYont/7vy5NaU6tzHE"
    "yYb8R88/zK53l49BEbRlPd+SqoxK/RI5Y0ZfZLU36BMM2yrQhnQwPhzUhWmwXa5DQ09mZB"
    "hWZWipgOc54ZriA+vkuoQRSBGxIqCNaIa2QUClgH3SUKTkqiVcLDBGkesY1gEoZiW9kze1"
    "pJpBk1ugMZIxXalFzGpwheSH5fMGJUzKxNblP8+GllLiP2wHR9zJZkwZmIdvDxCAI4nZh1"
    "5rQbad47Q6g7IKESRSq9cbY2iZJbay4NqDGTLKeGQXiTF4BUFkJs+NeUq0q9SVViwydiC1"
    "oIaAx4VwV4DRMymc7JbDwnBO81rfZooN5IoZLQcFuqdq+PoYSXvW7/sn/1atC/siauzK1y"
    "WVapPZjK0eGZzHHp7qmhlYVj7KFCz/QTuG7t/462BnmMbS14uH7Iz4aup5naoVYHxnSU0H"
    "wsi9QxvbElUBmyPbbeuwXXlvz/wMXtHfEHtCl9IILJ2CT22B0c4fhteDv6OLy96A6eQ2xl"
    "1121CSebm5672kUd0szYZAdm99NsOjk8vE2fFuKIhwb9QoLrk80xfrMoZAgUUVBwYWwhHc"
    "j3Fp9ouo8gB0YQOdX6XjRRX3wZfm93YfR5eu2QKW3i3EVxAa5bLYGFT560pRse/2afnP2u"
    "hl+/xbKxqkEIaLhc0Twiezeqpw6udQC734epZHNlP/bWUAs+eHc+bEKcVQvKesJq1efP6W"
    "r7p6I5ePbdERPMVIt6OBsN341xuYN9lzJcpb20rVBJY/deqKwsfwOlNDMN"
)
