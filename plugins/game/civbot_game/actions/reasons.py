"""The reasons that people typed for a dispute or a correction, which may name anybody."""

import re
from collections.abc import Iterable

from civbot import Actor, Refusal, Role, Translator, atomic, emit, lock_guild, outdate_posts
from civbot_game import hookspecs
from civbot_game.journal import Happening, journal_of, record
from civbot_game.models import Game, JournalEntry
from civbot_game.queries import get_game

_ = Translator(__name__)

WITH_REASON = ("disputed", "corrected")
ERASED = "…"
# A shorter name is also the beginning of too many other words.
SHORTEST_STEM = 3
LONGEST_ENDING = 3


async def reasons_in(game: Game) -> list[Happening]:
    return [e for e in await journal_of(game, *WITH_REASON) if e.details["reason"] != ERASED]


@atomic
async def erase_reason(game_id: int, actor: Actor, entry_id: int) -> None:
    actor.require(Role.MODERATOR)
    await lock_guild(actor.guild_id)
    game = await get_game(actor.guild_id, game_id)
    if entry_id not in [entry.id for entry in await reasons_in(game)]:
        raise Refusal(_("That reason is already erased."))
    await erase(game.guild_id, entry_id)
    await record(game, actor, "reason_erased", notable=True)


@atomic
async def erase(guild_id: int, entry_id: int) -> None:
    await lock_guild(guild_id)
    entry = await JournalEntry.get(id=entry_id)
    if entry.details["reason"] != ERASED:
        entry.details["reason"] = ERASED
        await entry.save(update_fields=["details"])
        await outdate_posts(guild_id, [f"game:{entry.game_id}:entry:{entry.id}"])
        await emit(guild_id, hookspecs.on_reason_erased, guild_id, entry.id)


def any_form_of(names: Iterable[str]) -> re.Pattern[str]:
    """Finds a name in any letter case and with any ending: «Оля» in «у Олі», Ann in "Ann's"."""

    def forms(name: str) -> str:
        stem = re.sub("[аяоеійь]$", "", name.lower())
        if len(name) < SHORTEST_STEM or not name[-1].isalpha():
            return re.escape(name)
        return rf"{re.escape(stem)}[^\W\d_]{{0,{LONGEST_ENDING}}}"

    return re.compile(rf"(?<![^\W_])(?:{'|'.join(map(forms, names))})(?![^\W_])", re.IGNORECASE)
