from collections.abc import Callable

from tortoise import Model

from civbot import Member, Text, Translator, hookimpl, joined
from civbot_draft.models import Deal, RedealVote
from civbot_draft.queries import current_deal
from civbot_game import Game, Happening

_ = Translator(__name__)


@hookimpl
def game_tables() -> list[type[Model]]:
    return [Deal]


@hookimpl
async def allowed_nations(game: Game) -> dict[int, set[str]]:
    deal = await current_deal(game)
    return {seat.id: set(deal.hand(seat)) for seat in game.seats} if deal else {}


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {"redealt": _redealt}


def _redealt(entry: Happening) -> Text:
    text = _("🎲 The players voted for a redeal")
    return joined(": ", [text, entry.names if entry.players else None])


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await RedealVote.filter(member_id=old.id).update(member_id=new.id)
