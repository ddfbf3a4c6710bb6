from tortoise import Model, fields

from civbot import Guild


class Token(Model):
    """Lets a program read a closed league."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    name = fields.TextField()
    # A hash of the token, so that reading the database lets nobody in.
    key = fields.CharField(64, unique=True)
    made_at = fields.DatetimeField(auto_now_add=True)

    class Meta:
        table = "api_token"
