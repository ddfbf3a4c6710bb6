from tortoise import Model, fields

from civbot import Guild


class Watch(Model):
    """Since when a guild gets reminders. What was a day old by then gets none."""

    id = fields.IntField(primary_key=True)
    guild: fields.OneToOneRelation[Guild] = fields.OneToOneField("core.Guild", False)
    since = fields.DatetimeField()

    class Meta:
        table = "moderation_watch"
