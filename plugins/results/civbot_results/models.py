from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game

# What a run's token becomes when it has to stop because a player was forgotten.
FORGETTING = "forgetting"


class Origin(Model):
    """What an imported game was called in its file."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    label = fields.TextField()
    # Its day in that file, as 2026-03-31. None for older imports, which read every date in UTC.
    day: str | None = fields.TextField(null=True)

    class Meta:
        table = "results_origin"


class Alias(Model):
    """Whom a name in a file meant. It outlives a link or a rename, so no game comes in twice."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    folded_name = fields.TextField()
    namesake = fields.TextField()
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField(
        "core.Member", False, db_index=True
    )
    member_id: int

    class Meta:
        table = "results_alias"
        unique_together = (("guild", "folded_name", "namesake"),)


class Unheard(Model):
    """An import that no loaded plugin listened to. It holds the seasons that the file gave."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    news = fields.TextField()  # the arguments of `games_imported`, as JSON

    class Meta:
        table = "results_unheard"


class Run(Model):
    """A guild's import in progress. A new one takes its place, so a crash blocks nothing."""

    id = fields.IntField(primary_key=True)
    guild: fields.OneToOneRelation[Guild] = fields.OneToOneField("core.Guild", False)
    guild_id: int
    token = fields.TextField()
    done = fields.IntField(default=0)
    total = fields.IntField(default=0)

    class Meta:
        table = "results_run"
