from datetime import datetime
from enum import StrEnum

from tortoise import Model, fields

from civbot import Member
from civbot_game import Game, Seat


class Kind(StrEnum):
    """How a draft's players come by their nations."""

    OPEN = "open"
    BLIND = "blind"
    RANDOM = "random"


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
    kind = fields.CharEnumField(Kind, "", max_length=16, default=Kind.OPEN)
    # What was shuffled, and what each position could not play. Version 0.1.0 kept neither.
    pool: list[str] | None = fields.JSONField(null=True)
    skipped: list[list[str]] | None = fields.JSONField(null=True)
    # The nation that each position is bound to: a random one, or a blind pick once it is revealed.
    chosen: list[str] | None = fields.JSONField(null=True)
    # When blind picks are revealed at the latest.
    due_at: datetime | None = fields.DatetimeField(null=True)

    class Meta:
        table = "draft_deal"
        unique_together = (("game", "round"),)

    def hand(self, seat: Seat) -> list[str]:
        return self.hands[seat.position - 1]

    def playable(self, seat: Seat) -> list[str]:
        """The seat's hand, or the one nation of it that the seat is bound to."""
        return [self.chosen[seat.position - 1]] if self.chosen else self.hand(seat)

    @property
    def is_secret(self) -> bool:
        return self.kind is Kind.BLIND and self.chosen is None


class SecretPick(Model):
    """A pick of a blind draft. Until its deal has `chosen`, only its player may be shown it."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField("game.Game", False)
    game_id: int
    round = fields.IntField()
    position = fields.IntField()
    # The occupant who made it. Not a foreign key: the proof outlasts an undone substitution.
    stay_id = fields.IntField()
    nation = fields.TextField()
    # Empty for a player who stayed silent.
    salt = fields.TextField()

    class Meta:
        table = "draft_secret_pick"
        unique_together = (("game", "round", "position"),)


class Plan(Model):
    """The kind of draft that a host chose for one lobby."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    kind = fields.CharEnumField(Kind, "", max_length=16)

    class Meta:
        table = "draft_plan"


class Lack(Model):
    """The DLC that a member does not have."""

    id = fields.IntField(primary_key=True)
    member: fields.OneToOneRelation[Member] = fields.OneToOneField("core.Member", False)
    member_id: int
    packs: list[str] = fields.JSONField()

    class Meta:
        table = "draft_lack"


class RedealVote(Model):
    id = fields.IntField(primary_key=True)
    deal: fields.ForeignKeyRelation[Deal] = fields.ForeignKeyField("draft.Deal", False)
    deal_id: int
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField("core.Member", False)
    member_id: int

    class Meta:
        table = "draft_redeal_vote"
        unique_together = (("deal", "member"),)
