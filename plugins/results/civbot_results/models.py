from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game


class Import(Model):
    """An import that can be undone."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    at = fields.DatetimeField()
    # The id of the first import of the same growing file, or 0 if version 0.1.0 made that.
    sheet = fields.IntField(default=0)
    added: list[int] = fields.JSONField()  # member ids

    class Meta:
        table = "results_import"


class Revision(Model):
    """A game as it was before an import corrected it."""

    id = fields.IntField(primary_key=True)
    source: fields.ForeignKeyRelation[Import] = fields.ForeignKeyField("results.Import", False)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, db_index=True
    )
    game_id: int
    before = fields.TextField()  # a `PastGame`, as JSON
    day: str | None = fields.TextField(null=True)
    clock: str | None = fields.TextField(null=True)

    class Meta:
        table = "results_revision"


class Link(Model):
    """A placeholder who was linked to `member` or merged with them, and what they brought."""

    id = fields.IntField(primary_key=True)
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField(
        "core.Member", False, db_index=True
    )
    member_id: int
    name = fields.TextField()
    former_id = fields.IntField()
    # The ids of their games, of their aliases, and of the links that had been made to them.
    games: list[int] = fields.JSONField()
    aliases: list[int] = fields.JSONField()
    earlier: list[int] = fields.JSONField()
    import_id: int | None = fields.IntField(null=True)  # if an import made it

    class Meta:
        table = "results_link"


class Origin(Model):
    """What an imported game was called in its file."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    label = fields.TextField()
    # Its day in that file, as 2026-03-31. None for older imports, which read every date in UTC.
    day: str | None = fields.TextField(null=True)
    clock: str | None = fields.TextField(null=True)  # its time there; empty if none was given
    import_id: int | None = fields.IntField(null=True, db_index=True)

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
    import_id: int | None = fields.IntField(null=True)

    class Meta:
        table = "results_alias"
        unique_together = (("guild", "folded_name", "namesake"),)


class Unheard(Model):
    """An import that no loaded plugin listened to. It holds the seasons that the file gave."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    news = fields.TextField()  # the arguments of `games_imported`, as JSON
    import_id: int | None = fields.IntField(null=True)

    class Meta:
        table = "results_unheard"


class Run(Model):
    """A guild's import in progress, or what is left of one that was killed."""

    id = fields.IntField(primary_key=True)
    guild: fields.OneToOneRelation[Guild] = fields.OneToOneField("core.Guild", False)
    guild_id: int
    token = fields.TextField()
    done = fields.IntField(default=0)
    total = fields.IntField(default=0)

    class Meta:
        table = "results_run"
