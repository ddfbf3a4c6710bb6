"""A session belongs to an account, and tells when its owner logged in."""

from datetime import timedelta
from typing import Any

from civbot import Member, hookimpl, job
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
        ]
    }


@hookimpl
async def forget_user(user_id: int | None) -> None:
    if user_id:
        await end_all_sessions(user_id)


@hookimpl
async def merge_users(old: Member) -> None:
    """Sessions are not handed over: an account is often merged because it was stolen."""
    await forget_user(old.user_id)


@job(timedelta(days=1))
async def sweep_sessions() -> None:
    await delete_expired_sessions()
