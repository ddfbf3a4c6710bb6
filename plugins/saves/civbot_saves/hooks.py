"""Hooks that need neither Discord nor the site."""

from collections.abc import Callable
from datetime import timedelta

from civbot import Member, Text, Translator, guild_settings, hookimpl, joined
from civbot_game import Blocker, Game, Happening, Note, nation
from civbot_saves.files import discard
from civbot_saves.models import AttachedSave, SteamLink, Upload
from civbot_saves.queries import attached_save
from civbot_saves.results import contradiction
from civbot_saves.settings import Settings

_ = Translator(__name__)


@hookimpl
async def close_blockers(game: Game) -> list[Blocker]:
    attached = await attached_save(game)
    if attached is None:
        assert game.ended_at
        wait = timedelta(hours=(await guild_settings(game.guild_id, Settings)).wait_hours)
        return [Blocker(_("The game has no save yet."), game.ended_at + wait)]
    blockers = []
    if names := [seat.player.name for seat in game.seats if not seat.from_save]:
        text = _("Not matched to the save yet: {names}.", names=joined(", ", names))
        blockers.append(Blocker(text))
    if reason := contradiction(game, attached):
        blockers.append(Blocker(joined(" ", [reason, _("A moderator will decide.")])))
    return blockers


@hookimpl
async def game_notes(games: list[Game]) -> list[Note]:
    saves = AttachedSave.filter(game_id__in=[game.id for game in games])
    return [
        Note(game_id, "save", _("Save attached · turn {turn}", turn=turn), turn)
        for game_id, turn in await saves.values_list("game_id", "turn")
    ]


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "save_attached": lambda entry: _("Save attached · turn {turn}", turn=entry.details["turn"]),
        "save_detached": lambda _entry: _("💾 Save detached"),
        "save_matched": lambda entry: _(
            "{nation} in the save: {names}",
            nation=nation(entry.details["nation"]).name,
            names=entry.names if entry.players else _("not matched"),
        ),
    }


@hookimpl
async def on_save_released(guild_id: int, digest: str) -> None:
    await discard(guild_id, digest)


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await Upload.filter(member_id=old.id).update(member_id=new.id)
    if not await SteamLink.exists(member_id=new.id):  # else the newer account's own link stands
        await SteamLink.filter(member_id=old.id).update(member_id=new.id)
