"""Both tables are derived: `counting.recount` can write them again from the games."""

from tortoise import Model, fields

from civbot import Guild


class Tally(Model):
    """A nation's `Counts` in one month's games of one kind. A new result recounts only a month."""

    id = fields.BigIntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    month = fields.IntField()  # since the year 0, in UTC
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
        indexes = (("guild_id", "month"),)


class Basis(Model):
    """The seasons' versions at the guild's last full count. Others call for a new one."""

    id = fields.IntField(primary_key=True)
    guild: fields.OneToOneRelation[Guild] = fields.OneToOneField("core.Guild", False)
    guild_id: int
    seasons = fields.TextField()

    class Meta:
        table = "nations_basis"
