from typing import Any

from civbot import ForgettingTerms, Member, Translator, hookimpl
from civbot_draft.models import Lack, RedealVote
from civbot_draft.queries import lacked_packs

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(goes=_("The list of missing DLC."))


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    """A blind pick is a running game's secret, and afterwards the game exports it as the seat's."""
    votes = RedealVote.filter(member_id=member.id).order_by("id")
    return {
        "redeal_votes": await votes.values(game_id="deal__game_id", round="deal__round"),
        "lacked_dlc": await lacked_packs(member),
    }


@hookimpl
async def forget_user(member: Member) -> None:
    await RedealVote.filter(member_id=member.id).delete()
    await Lack.filter(member_id=member.id).delete()
