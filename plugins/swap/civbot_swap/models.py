from tortoise import Model, fields

from civbot import Member
from civbot_game import Game


class SwapRequest(Model):
    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField("game.Game", False)
    game_id: int
    sender: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField("core.Member", False)
    sender_id: int
    target: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField("core.Member", False)
    target_id: int

    class Meta:
        table = "swap_request"
        unique_together = (("game", "sender", "target"),)
        ordering = ("id",)
