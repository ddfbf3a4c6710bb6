from typing import Any

from tortoise.expressions import Q

from civbot import Member, hookimpl
from civbot_swap.models import SwapRequest


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    return {
        "requests_sent": await SwapRequest.filter(sender_id=member.id).values("game_id"),
        "requests_received": await SwapRequest.filter(target_id=member.id).values("game_id"),
    }


@hookimpl
async def forget_user(member: Member) -> None:
    await SwapRequest.filter(Q(sender_id=member.id) | Q(target_id=member.id)).delete()
