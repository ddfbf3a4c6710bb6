from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game
from civbot_presets.terms import Terms


class Preset(Model):
    """Settings that a server keeps under a name."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField(
        "core.Guild", False, db_index=True
    )
    guild_id: int
    values: dict[str, str] = fields.JSONField()
    # Whether new lobbies start with it.
    is_default = fields.BooleanField(default=False)

    class Meta:
        table = "presets_preset"

    @property
    def terms(self) -> Terms:
        return Terms(**self.values)


class Agreement(Model):
    """A game's settings, or its vote on them. It holds copies, which outlast a preset's edits."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    options: list[dict[str, str]] = fields.JSONField()
    # An index into the options. It is None while the vote is open.
    chosen: int | None = fields.IntField(null=True)
    # How a vote ended, by option.
    votes: list[int] | None = fields.JSONField(null=True)
    # The map, size and speed of the attached save.
    in_save: dict[str, str] | None = fields.JSONField(null=True)

    class Meta:
        table = "presets_agreement"

    @property
    def candidates(self) -> list[Terms]:
        return [Terms(**each) for each in self.options]

    @property
    def terms(self) -> Terms | None:
        return None if self.chosen is None else self.candidates[self.chosen]


class Ballot(Model):
    """A vote in a lobby. It is deleted once it is counted."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField("game.Game", False)
    game_id: int
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField("core.Member", False)
    member_id: int
    option = fields.IntField()

    class Meta:
        table = "presets_ballot"
        unique_together = (("game", "member"),)
