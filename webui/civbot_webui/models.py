from tortoise import Model, fields

from civbot import Member


class Attempt(Model):
    """One use of a limited action. It is stored so that all the site's processes count it."""

    id = fields.BigIntField(primary_key=True)
    # A keyed hash of the action and of who did it, so that no account or address is kept.
    key = fields.CharField(64, db_index=True)
    expires_at = fields.DatetimeField(db_index=True)

    class Meta:
        table = "webui_attempt"


class Session(Model):
    """A browser that is logged in."""

    # A hash of the cookie's token, so that reading the database lets nobody in.
    key = fields.CharField(64, primary_key=True)
    # An account and not a member, since people from outside the server log in too.
    user_id: int = fields.BigIntField(db_index=True)
    began_at = fields.DatetimeField()

    class Meta:
        # The ending keeps its rows out of backups, from which an ended session would return.
        table = "webui_session_transient"


class HiddenName(Model):
    """A member whose name the public does not see."""

    id = fields.IntField(primary_key=True)
    member: fields.OneToOneRelation[Member] = fields.OneToOneField("core.Member", False)
    member_id: int

    class Meta:
        table = "webui_hidden_name"
