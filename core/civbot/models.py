from typing import Any

from tortoise import Model, fields


class Guild(Model):
    """A Discord server."""

    id = fields.BigIntField(primary_key=True, generated=False)
    name = fields.TextField(default="")
    locale = fields.TextField(default="")
    # Whether the bot is in it now; a guild that it left keeps its history.
    present = fields.BooleanField(default=False)
    # When the bot first joined it; a later invitation does not move this.
    joined_at = fields.DatetimeField(null=True)
    # Whether the bot receives its events now. If not, it may be missing messages there.
    listening = fields.BooleanField(default=False)
    # Kept here and not in a table of their own, so that locking a guild also reads them.
    switched_off: list[str] = fields.JSONField(default=list)
    # The plugins that were loaded at the last start. None if that is not known.
    plugins: list[str] | None = fields.JSONField(null=True)
    # By plugin, the values that admins have set.
    settings: dict[str, dict[str, Any]] = fields.JSONField(default=dict)

    class Meta:
        table = "core_guild"


class User(Model):
    """What a Discord account has chosen for all guilds."""

    id = fields.BigIntField(primary_key=True, generated=False)
    language: str | None = fields.TextField(null=True)

    class Meta:
        table = "core_user"


class Member(Model):
    """A person in one guild, as last seen. Plugins point at members, never at accounts."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    # None for someone who is known by name alone.
    user_id: int | None = fields.BigIntField(null=True)
    name = fields.TextField()
    # SQLite does not fold the case of Cyrillic letters, so searches use this column.
    folded_name = fields.TextField()
    avatar_url: str | None = fields.TextField(null=True)
    # A forgotten person has no account, and a label in place of a name.
    forgotten = fields.BooleanField(default=False)

    class Meta:
        table = "core_member"
        unique_together = (("guild", "user_id"),)

    @property
    def public_id(self) -> int:
        """The id that addresses show: the Discord account's, where there is one."""
        return self.user_id or self.id


class ServerEntry(Model):
    """An entry of a guild's journal: who changed what, outside any one game."""

    id = fields.IntField(primary_key=True)
    guild_id = fields.BigIntField(db_index=True)
    at = fields.DatetimeField()
    kind = fields.TextField()
    # None if the bot did it by itself, or someone at its terminal.
    actor: fields.ForeignKeyNullableRelation[Member] = fields.ForeignKeyField(
        "core.Member", False, fields.SET_NULL, null=True, db_index=True
    )
    actor_id: int | None
    about: fields.ForeignKeyNullableRelation[Member] = fields.ForeignKeyField(
        "core.Member", False, null=True, db_index=True
    )
    about_id: int | None
    details: dict[str, Any] = fields.JSONField(default=dict)
    # What tells who `about` is, such as an earlier name. Forgetting them empties it.
    personal: dict[str, Any] = fields.JSONField(default=dict)

    class Meta:
        table = "core_journal"


class Delivery(Model):
    """An emitted hook that one plugin has yet to handle."""

    id = fields.BigIntField(primary_key=True)
    # A hash of the next four columns, so that identical deliveries merge.
    key = fields.CharField(64, unique=True)
    guild_id = fields.BigIntField()
    plugin = fields.TextField()
    hook = fields.TextField()
    arguments: dict[str, Any] = fields.JSONField()
    # Changes at each merge, which tells the worker that the row is due again.
    revision = fields.CharField(32)
    since = fields.DatetimeField()
    # None while it is parked, or held for a plugin that is off or a guild that the bot has left.
    due_at = fields.DatetimeField(null=True, db_index=True)
    failures = fields.IntField(default=0)
    error = fields.TextField(default="")

    class Meta:
        table = "core_delivery"


class Claim(Model):
    """The outbox worker that runs a guild's deliveries, for as long as that worker lives."""

    guild_id = fields.BigIntField(primary_key=True, generated=False)
    worker = fields.BigIntField()

    class Meta:
        table = "core_claim"


class Posted(Model):
    """A Discord message that the bot keeps in step with the database."""

    id = fields.BigIntField(primary_key=True)
    key = fields.CharField(200, unique=True)
    # The key's first two parts, such as `game:12`: a search by prefix cannot use an index.
    topic = fields.CharField(200, db_index=True)
    guild_id = fields.BigIntField()
    channel_id = fields.BigIntField()
    # None from just before sending until Discord's answer is stored.
    message_id: int | None = fields.BigIntField(null=True, db_index=True)
    nonce = fields.CharField(25)
    sent_at = fields.DatetimeField(auto_now_add=True)
    heading = fields.TextField(default="")
    digest = fields.CharField(64, default="")

    class Meta:
        table = "core_posted"
