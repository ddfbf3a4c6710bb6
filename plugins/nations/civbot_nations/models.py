"""All these tables are derived: `counting.recount` can write them again from the games."""

from tortoise import Model, fields

from civbot import Guild


class Tally(Model):
    """A nation's `Counts` in the games of one kind."""

    id = fields.BigIntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    season = fields.IntField()  # 0 outside any
    rules = fields.CharField(16)
    mode = fields.CharField(16)
    # The row with no nation counts the games themselves, in `played`.
    nation = fields.TextField()

    offered = fields.IntField()
    picked = fields.IntField()
    bannable = fields.IntField()
    banned = fields.IntField()
    played = fields.IntField()
    won = fields.IntField()
    expected = fields.FloatField()

    class Meta:
        table = "nations_tally"
        unique_together = (("guild", "nation", "season", "rules", "mode"),)


class PlayerTally(Model):
    """One player's games of one kind with a nation."""

    id = fields.BigIntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    season = fields.IntField()
    rules = fields.CharField(16)
    mode = fields.CharField(16)
    nation = fields.TextField()
    # No foreign key: a merged member's games are taken off after the member is gone.
    member_id = fields.IntField()

    played = fields.IntField()
    won = fields.IntField()
    par = fields.FloatField()  # their wins, were all seats equally likely to win

    class Meta:
        table = "nations_player"
        unique_together = (("guild", "nation", "member_id", "season", "rules", "mode"),)
        indexes = (("guild_id", "nation", "member_id", "played", "won", "par"),)  # for the masters


class PlayerTotal(Model):
    """The sum of a player's `PlayerTally` rows for a nation, for the masters of all games."""

    id = fields.BigIntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    nation = fields.TextField()
    member_id = fields.IntField()

    played = fields.IntField()
    won = fields.IntField()
    par = fields.FloatField()

    class Meta:
        table = "nations_total"
        unique_together = (("guild", "nation", "member_id"),)
        indexes = (("guild_id", "nation", "member_id", "played", "won", "par"),)


class Counted(Model):
    """What a game added to the tallies, so that exactly that can be taken off when it changes."""

    id = fields.BigIntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    game_id = fields.IntField(unique=True)
    entry = fields.TextField()  # an `Entry`, as JSON

    class Meta:
        table = "nations_counted"


class Basis(Model):
    """The seasons' versions at the guild's last full count. Others call for a new one."""

    id = fields.IntField(primary_key=True)
    guild: fields.OneToOneRelation[Guild] = fields.OneToOneField("core.Guild", False)
    guild_id: int
    seasons = fields.TextField()

    class Meta:
        table = "nations_basis"
