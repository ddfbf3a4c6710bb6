import asyncio

from civbot import Finding, Translator, hookimpl
from civbot_saves.files import path_of
from civbot_saves.models import AttachedSave

_ = Translator(__name__)


@hookimpl
async def missing_files() -> list[Finding]:
    saves = AttachedSave.all().order_by("game_id")
    named = await saves.values_list("guild_id", "digest")
    lost = await asyncio.to_thread(lambda: {row for row in named if not path_of(*row).exists()})
    if not lost:
        return []
    cure = _("Drop that save in the game's thread again, or take the file from an earlier backup.")
    # Read again, since a newer save may have replaced one meanwhile.
    rows = await saves.values_list("guild_id", "digest", "game__guild__name", "game__number")
    return [
        Finding(
            _(
                "{server}: the save of game #{number} is missing: {file}",
                server=server or str(guild_id),
                number=number,
                file=path_of(guild_id, digest),
            ),
            cure,
        )
        for guild_id, digest, server, number in rows
        if (guild_id, digest) in lost
    ]
