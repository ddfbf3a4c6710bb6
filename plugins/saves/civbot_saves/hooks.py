"""Hooks that need neither Discord nor the site."""

from collections.abc import Callable
from itertools import batched

from tortoise import Model

from civbot import Actor, Member, ServerEntry, Text, Translator, emit, hookimpl, marks, select_rows
from civbot_game import Blocker, Game, Happening, Note, Result, journal_of, nation
from civbot_saves import hookspecs
from civbot_saves.actions.asking import stop_asking
from civbot_saves.actions.attaching import detach_locked
from civbot_saves.actions.steam import unlink_mistaken
from civbot_saves.closing import review_blockers, save_blockers
from civbot_saves.models import AttachedSave, SteamLink, Upload
from civbot_saves.queries import attached_save, waiting_uploads
from civbot_saves.results import result_for

_ = Translator(__name__)

BATCH = 500


@hookimpl
def game_tables() -> list[type[Model]]:
    return [AttachedSave, Upload]


@hookimpl
async def close_blockers(game: Game) -> list[Blocker]:
    return await save_blockers(game)


@hookimpl
async def on_thread_checked(game_id: int) -> None:
    await review_blockers(await Game.get(id=game_id))


@hookimpl
async def on_save_unanswered(upload_id: int) -> None:
    await stop_asking(upload_id)


@hookimpl
async def game_rewound(game: Game, actor: Actor) -> None:
    """The next save is of another map, which the attached one would keep out."""
    for upload in await waiting_uploads(game):
        await stop_asking(upload.id)
    if attached := await attached_save(game):
        await SteamLink.filter(from_game=game.id).update(from_game=None)  # no match was wrong
        await detach_locked(game, actor, attached)


@hookimpl
async def turn_in_save(game: Game) -> int | None:
    attached = await AttachedSave.get_or_none(game_id=game.id)
    # People often play a turn or two on after the victory.
    return (attached.victory_turn or attached.turn) if attached else None


@hookimpl
async def result_in_save(game: Game) -> Result | None:
    attached = await attached_save(game)
    return result_for(game, attached) if attached else None


@hookimpl
async def results_changed(game: Game) -> None:
    """A correction of nations moves matches, of which links and other plugins keep copies."""
    if await journal_of(game, "corrected") and (attached := await attached_save(game)):
        await unlink_mistaken(game, None, (player for player in attached.players if player.seat_id))
        await emit(game.guild_id, hookspecs.on_save_changed, game.id)


@hookimpl
async def game_notes(game_ids: list[int]) -> list[Note]:
    saves = []
    for some in batched(game_ids, BATCH, strict=False):
        saves += await select_rows(
            f"SELECT game_id, turn FROM saves_attached WHERE game_id IN ({marks(some)})", *some
        )
    return [
        Note(game_id, "save", _("Save attached · turn {turn}", turn=turn), turn)
        for game_id, turn in saves
    ]


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "save_attached": lambda entry: _("Save attached · turn {turn}", turn=entry.details["turn"]),
        "save_detached": lambda _entry: _("💾 Save detached"),
        "save_forgotten": lambda _entry: _("💾 Save removed: a player asked to be forgotten"),
        "save_matched": lambda entry: _(
            "{nation} in the save: {names}",
            nation=nation(entry.details["nation"]).name,
            names=entry.names if entry.players else _("not matched"),
        ),
    }


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    def name(entry: ServerEntry) -> str:
        assert entry.about
        return entry.about.name

    return {
        "saves.steam_linked": lambda e: _("Steam account linked: {player}", player=name(e)),
        "saves.steam_unlinked": lambda e: _("Steam account unlinked: {player}", player=name(e)),
        "saves.steam_restored": lambda e: _(
            "Earlier Steam account linked again: {player}", player=name(e)
        ),
    }


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await Upload.filter(member_id=old.id).update(member_id=new.id)
    if not await SteamLink.exists(member_id=new.id):  # else the newer account's own link stands
        await SteamLink.filter(member_id=old.id).update(member_id=new.id)
