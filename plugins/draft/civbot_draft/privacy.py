from typing import Any

from civbot import Member, hookimpl
from civbot_draft.models import RedealVote


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    votes = RedealVote.filter(member_id=member.id).order_by("id")
    return {"redeal_votes": await votes.values(game_id="deal__game_id", round="deal__round")}


@hookimpl
async def forget_user(member: Member) -> None:
    await RedealVote.filter(member_id=member.id).delete()
