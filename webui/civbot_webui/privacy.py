"""A session tells when an account logged in, and a member may have hidden their name."""

from datetime import timedelta
from typing import Any

from civbot import Member, hookimpl, job
from civbot_webui.models import HiddenName
from civbot_webui.sessions import (
    LOGIN_LASTS,
    delete_expired_sessions,
    end_all_sessions,
    sessions_of,
)


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    sessions = await sessions_of(member.user_id) if member.user_id else []
    return {
        "sessions": [
            {"began_at": each.began_at, "ends_at": each.began_at + LOGIN_LASTS} for each in sessions
        ],
        "name_hidden": await HiddenName.exists(member_id=member.id),
    }


@hookimpl
async def forget_user(member: Member, user_id: int | None) -> None:
    await HiddenName.filter(member_id=member.id).delete()
    if user_id:
        await end_all_sessions(user_id)


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    """Sessions are not handed over: an account is often merged because it was stolen."""
    if await HiddenName.exists(member_id=old.id):
        await HiddenName.get_or_create(member_id=new.id)
    await forget_user(old, old.user_id)


@job(timedelta(days=1))
async def sweep_sessions() -> None:
    await delete_expired_sessions()
