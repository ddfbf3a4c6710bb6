from tortoise import Model, fields

from civbot import Member
from civbot_game import Game, Seat


class Deal(Model):
    """One dealing of a game's hands. The latest is the one in play."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField("game.Game", False)
    game_id: int
    # 0 at the start, and then one more for each redeal.
    round = fields.IntField()
    seed = fields.TextField()
    # Secret until a redeal uses it; its hash is public from the moment of this deal.
    next_seed = fields.TextField()
    # By position, since a hand stays with the slot when players swap.
    hands: list[list[str]] = fields.JSONField()

    class Meta:
        table = "draft_deal"
        unique_together = (("game", "round"),)

    def hand(self, seat: Seat) -> list[str]:
        return self.hands[seat.position - 1]


class RedealVote(Model):
    id = fields.IntField(primary_key=True)
    deal: fields.ForeignKeyRelation[Deal] = fields.ForeignKeyField("draft.Deal", False)
    deal_id: int
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField("core.Member", False)
    member_id: int

    class Meta:
        table = "draft_redeal_vote"
        unique_together = (("deal", "member"),)
