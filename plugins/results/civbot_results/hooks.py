import asyncio
from collections.abc import Callable

from civbot import Member, ServerEntry, Text, Translator, hookimpl, job
from civbot_results import uploads
from civbot_results.models import Alias
from civbot_results.seasons import tell_again

_ = Translator(__name__)


@job(uploads.KEPT_FOR)
async def drop_old_uploads() -> None:
    await asyncio.to_thread(uploads.drop_old)


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await Alias.filter(member_id=old.id).update(member_id=new.id)


@hookimpl
async def on_plugins_changed(guild_id: int, enabled: bool) -> None:
    if enabled:
        await tell_again(guild_id)


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return {"results.import": _imported}


def _imported(entry: ServerEntry) -> Text:
    return _.ngettext("Imported {n} game.", "Imported {n} games.", entry.details["games"])
