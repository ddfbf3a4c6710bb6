import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from civbot import Member, ServerEntry, Text, Translator, hookimpl, job, joined
from civbot_results import uploads
from civbot_results.links import note_merge, unlinked_text
from civbot_results.models import Run
from civbot_results.running import Occupied, alone
from civbot_results.seasons import tell_again
from civbot_results.undoing import undone_text

_ = Translator(__name__)


@job(uploads.KEPT_FOR)
async def drop_old_uploads() -> None:
    await asyncio.to_thread(uploads.drop_old)


@hookimpl(tryfirst=True)
async def merge_users(old: Member, new: Member) -> None:
    await note_merge(old, new)


@job(timedelta(days=1), timeout=timedelta(minutes=20))
async def sweep_imports() -> None:
    """Frees the room of games that a killed import had staged, which nothing shows."""
    for run in await Run.all():
        with suppress(Occupied):
            async with alone(run.guild_id):
                pass


@hookimpl
async def on_plugins_changed(guild_id: int, enabled: bool) -> None:
    if enabled:
        await tell_again(guild_id)


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return {"results.import": _imported, "results.undo": _undone, "results.unlink": _unlinked}


def _imported(entry: ServerEntry) -> Text:
    games, n = entry.details["games"], entry.details.get("corrected")
    corrected = _.ngettext("Corrected {n} game.", "Corrected {n} games.", n) if n else None
    return joined(" ", [_.ngettext("Imported {n} game.", "Imported {n} games.", games), corrected])


def _undone(entry: ServerEntry) -> Text:
    return undone_text(entry.details["games"], entry.details["corrected"])


def _unlinked(entry: ServerEntry) -> Text:
    assert entry.about
    return unlinked_text(entry.about.name, entry.details["games"])
