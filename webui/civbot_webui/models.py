from tortoise import Model, fields


class Attempt(Model):
    """One use of a limited action. It is stored so that all the site's processes count it."""

    id = fields.BigIntField(primary_key=True)
    # A keyed hash of the action and of who did it, so that no account or address is kept.
    key = fields.CharField(64, db_index=True)
    expires_at = fields.DatetimeField(db_index=True)

    class Meta:
        table = "webui_attempt"
