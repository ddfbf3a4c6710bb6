from collections.abc import Callable

from tortoise import Model

from civbot import Member, Text, Translator, hookimpl
from civbot_game import Happening
from civbot_swap.models import SwapRequest

_ = Translator(__name__)


@hookimpl
def game_tables() -> list[type[Model]]:
    return [SwapRequest]


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {"swapped": lambda entry: _("🔄 Slot swap: {names}", names=entry.names)}


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await SwapRequest.filter(sender_id=old.id).update(sender_id=new.id)
    await SwapRequest.filter(target_id=old.id).update(target_id=new.id)
