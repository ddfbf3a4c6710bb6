from typing import Any

from civbot import ForgettingTerms, Member, Translator, hookimpl
from civbot_career.models import Adjustment, KeptLevel, Subtotal
from civbot_career.queries import career_of

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(goes=_("The career."))


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    career, columns = await career_of(member), ("at", "amount")
    return {
        "level": career.level.number,
        "mastery": career.tally.mastery,
        "kept_levels": await KeptLevel.filter(member_id=member.id).values("level", "rates"),
        "adjustments": await Adjustment.filter(member_id=member.id).values(*columns),
        "adjustments_made": await Adjustment.filter(admin_id=member.id).values(*columns),
    }


@hookimpl
async def forget_user(member: Member) -> None:
    """The rest of a career is read from the games, and only for a member with an account."""
    await Adjustment.filter(member_id=member.id).delete()
    await KeptLevel.filter(member_id=member.id).delete()
    await Subtotal.filter(member_id=member.id).delete()
