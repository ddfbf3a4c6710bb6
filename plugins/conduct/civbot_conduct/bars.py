"""Finds a forgotten account's suspension again, without keeping the account."""

import hmac
from datetime import UTC, datetime

from tortoise.queryset import QuerySet

from civbot import Member, plugin_secret
from civbot_conduct.models import Bar


def mark_of(guild_id: int, user_id: int) -> str:
    """The key is outside the database, which alone cannot even confirm a guessed account."""
    key = plugin_secret("conduct").encode()
    return hmac.new(key, f"{guild_id} {user_id}".encode(), "sha256").hexdigest()


def running_bars(guild_id: int) -> QuerySet[Bar]:
    return Bar.filter(guild_id=guild_id, until__gt=datetime.now(UTC))


async def bar_of(member: Member, user_id: int | None = None) -> Bar | None:
    user_id = user_id or member.user_id
    bars = await running_bars(member.guild_id) if user_id else []
    mark = mark_of(member.guild_id, user_id) if bars and user_id else None
    return next((bar for bar in bars if bar.mark == mark), None)
