from typing import Any

from civbot import Member, hookimpl
from civbot_presets.models import Agreement, Ballot


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    votes = []
    for ballot in await Ballot.filter(member_id=member.id).order_by("id"):
        terms = (await Agreement.get(game_id=ballot.game_id)).candidates[ballot.option]
        votes.append({"game_id": ballot.game_id, "preset": terms.name})
    return {"open_votes": votes}


@hookimpl
async def forget_user(member: Member) -> None:
    await Ballot.filter(member_id=member.id).delete()
