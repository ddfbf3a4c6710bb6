"""Hooks that need neither Discord nor the site."""

from collections.abc import Callable
from datetime import datetime

from tortoise.expressions import Subquery

from civbot import Member, ServerEntry, Text, Translator, emit, hookimpl, only_if
from civbot_game import Game, Happening, happening
from civbot_schedule import hookspecs
from civbot_schedule.actions.pausing import advance_pause, end_pause, note_absence
from civbot_schedule.actions.signing import withdraw_until
from civbot_schedule.models import Answer, Feed, Night, OwnZone, Pause, Signup, State
from civbot_schedule.wording import written

_ = Translator(__name__)


@hookimpl
async def player_barred(member: Member, until: datetime) -> None:
    await withdraw_until(member, until)


@hookimpl
async def on_pause_due(game_id: int) -> None:
    await advance_pause((await Game.get(id=game_id)).guild_id, game_id)


@hookimpl
async def game_rewound(game: Game) -> None:
    await end_pause(game)


@hookimpl
async def results_changed(game: Game) -> None:
    if game.planned_for:
        await emit(game.guild_id, hookspecs.on_pause_changed, game.id)


async def _concerns_a_pause(kind: str, entry_id: int) -> bool:
    kinds = ("cancelled", "restored", "substituted", "unsubstituted")
    return kind in kinds and await Pause.exists(game_id=(await happening(entry_id)).game_id)


@hookimpl
@only_if(_concerns_a_pause)
async def on_journal_entry(entry_id: int, guild_id: int) -> None:
    entry = await happening(entry_id)
    if entry.kind == "substituted":
        await note_absence(guild_id, entry)
    await emit(guild_id, hookspecs.on_pause_changed, entry.game_id)


async def _is_back(plugins: list[str], enabled: bool) -> bool:
    return enabled and "schedule" in plugins


@hookimpl
@only_if(_is_back)
async def on_plugins_changed(guild_id: int) -> None:
    for night in await Night.filter(guild_id=guild_id, state=State.PLANNED):
        await emit(guild_id, hookspecs.on_night_due, night.id)
        await emit(guild_id, hookspecs.on_night_changed, night.id)
    for pause in await Pause.filter(game__guild_id=guild_id):
        await emit(guild_id, hookspecs.on_pause_due, pause.game_id)


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "paused": lambda entry: _("⏸️ Paused until {when}", when=written(entry.details["until"])),
        "resumed": lambda _entry: _("▶️ The game goes on"),
    }


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    def when(entry: ServerEntry) -> Text:
        return written(entry.details["at"])

    return {
        "schedule.added": lambda e: _("Game night planned: {when}", when=when(e)),
        "schedule.moved": lambda e: _("Game night moved to {when}", when=when(e)),
        "schedule.cancelled": lambda e: _("Game night cancelled: {when}", when=when(e)),
    }


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    """Where both accounts have answered, the one that stays keeps its own answer."""
    touched = await Signup.filter(member_id=old.id, night__state=State.PLANNED)
    for model, parent in ((Signup, "night_id"), (Answer, "pause_id")):
        own = Subquery(model.filter(member_id=new.id).order_by().values(parent))
        await model.filter(member_id=old.id, **{f"{parent}__in": own}).delete()
        await model.filter(member_id=old.id).update(member_id=new.id)
    await Night.filter(host_id=old.id).update(host_id=new.id)
    await Night.filter(author_id=old.id).update(author_id=new.id)
    if not await OwnZone.exists(member_id=new.id):
        await OwnZone.filter(member_id=old.id).update(member_id=new.id)
    await Feed.filter(member_id=old.id).delete()  # the old account may be in other hands
    for signup in touched:
        await emit(old.guild_id, hookspecs.on_night_changed, signup.night_id)
