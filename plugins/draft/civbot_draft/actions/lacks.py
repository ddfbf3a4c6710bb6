"""Saying which DLC one lacks."""

from collections.abc import Collection

from civbot import Actor, Refusal, Translator, atomic, lock_guild
from civbot_draft.dlc import PACKS
from civbot_draft.models import Lack

_ = Translator(__name__)


@atomic
async def set_lacked(actor: Actor, packs: Collection[str]) -> list[str]:
    """Replaces the packs that the actor lacks. Hands that are already dealt stay."""
    if not PACKS.keys() >= set(packs):
        raise Refusal(_("There is no such DLC."))
    await lock_guild(actor.guild_id)
    await Lack.filter(member_id=actor.member.id).delete()
    if lacked := [pack for pack in PACKS if pack in packs]:
        await Lack.create(member_id=actor.member.id, packs=lacked)
    return lacked
