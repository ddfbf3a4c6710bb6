from tortoise import Model, fields


class Forgetting(Model):
    """Enough to find a forgotten player in an earlier copy of the league, and no more."""

    # Random, and so also the salt of the marks.
    key = fields.CharField(32, primary_key=True)
    guild_id = fields.BigIntField()
    # Whoever plays again is a later member, who has not asked to be forgotten.
    last_member = fields.IntField()
    # Hashes of their accounts and imported names, with spaces between.
    marks = fields.TextField()

    class Meta:
        table = "operations_forgetting"
