from enum import StrEnum

from tortoise import Model, fields

from civbot_game import Game


class Method(StrEnum):
    """How a lobby's sides are formed."""

    BALANCED = "balanced"
    RANDOM = "random"
    CAPTAINS = "captains"
    CHOSEN = "chosen"


class Plan(Model):
    """What a team lobby is to be. Who is on which side is on the game's own seats."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    sides = fields.IntField()
    method = fields.CharEnumField(Method, "", max_length=16)
    # Seat ids, in the order of their sides.
    captains: list[int] = fields.JSONField(default=list)

    class Meta:
        table = "teams_plan"
