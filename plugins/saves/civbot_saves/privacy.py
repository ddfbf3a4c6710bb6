"""A forgotten player is taken out of each save that is theirs. The saves themselves stay."""

import asyncio
from pathlib import Path
from typing import Any

from civbot import (
    ForgettingTerms,
    Member,
    Translator,
    atomic,
    hookimpl,
    id_list,
    lock_guild,
    outdate_posts,
)
from civbot.discord import Post, shown_keys
from civbot_game import games_naming, load_game
from civbot_saves.actions.anonymising import anonymise, queue_saves_of
from civbot_saves.cog.cards import attached_card, contradiction_call, unattached_card
from civbot_saves.cog.credentials import notice_prefix
from civbot_saves.files import discard, path_of
from civbot_saves.models import AttachedSave, Renaming, SteamLink, Upload
from civbot_saves.naming import appearances_of
from civbot_saves.queries import OPEN, attached_save
from civbot_saves.results import contradiction

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(
        goes=_("Steam accounts, and the nickname in the saves of the player's games."),
        stays=_("The saves themselves, with their maps and graphs."),
    )


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    """Places and scores are left out: those of a running game are secret."""
    link = await SteamLink.get_or_none(member_id=member.id)
    uploads = Upload.filter(member_id=member.id).order_by("id")
    return {
        "steam_id": link.steam_id if link else None,
        "earlier_steam_id": link.replaced if link else None,
        "in_saves": [
            {"nickname": p.nickname, "steam_id": p.steam_id, "nation": p.nation, "game_id": game_id}
            for game_id, p in await appearances_of(member)
        ],
        "uploads": await uploads.values("game_id", "at", "filename", "turn"),
    }


@hookimpl
async def forget_user(member: Member, name: str) -> None:
    await queue_saves_of(member, name)
    await SteamLink.filter(member_id=member.id).delete()
    await Upload.filter(member_id=member.id).update(filename="")


@hookimpl
async def on_renaming_due(guild_id: int, renaming_id: int) -> None:
    await anonymise(guild_id, renaming_id)


@hookimpl
async def on_save_released(guild_id: int, digest: str) -> None:
    await discard(guild_id, digest)


@hookimpl
async def on_save_anonymised(game_id: int) -> None:
    game = await load_game(game_id, seats=False)
    await outdate_posts(game.guild_id, await _keys_with_names(game_id))


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    """A game with a save has its messages revised once that save is rewritten."""
    await _remove_loose_files(guild_id)
    games = set(await games_naming(await Member.get(id=member_id)))
    due = Renaming.filter(member_id=member_id, save_file__game_id__in=id_list(games))
    keys = await shown_keys(notice_prefix(member_id))
    for game_id in games - {key for (key,) in await due.values_list("save_file__game_id")}:
        keys += await _keys_with_names(game_id)
    await outdate_posts(guild_id, keys)


async def _keys_with_names(game_id: int) -> list[str]:
    return [key for key in await shown_keys(f"saves:{game_id}:") if not key.endswith(":reminder")]


async def _remove_loose_files(guild_id: int) -> None:
    """A crash can leave a file that no game has, which may name anybody."""
    folder = path_of(guild_id, "any").parent
    kept = {key for (key,) in await AttachedSave.filter(guild_id=guild_id).values_list("digest")}
    for path in await asyncio.to_thread(lambda: list(folder.glob("*.*"))):
        if path.suffix == ".part":
            await _remove_draft(guild_id, path)
        elif path.stem not in kept:
            await discard(guild_id, path.stem)


@atomic
async def _remove_draft(guild_id: int, path: Path) -> None:
    await lock_guild(guild_id)  # which whoever is still writing it holds
    await asyncio.to_thread(path.unlink, missing_ok=True)


@hookimpl
async def revised_post(key: str) -> Post | None:
    """What still holds is drawn again. Refusals and notices go."""
    _plugin, game_id, kind, which = key.split(":")
    if kind not in ("answer", "contradiction"):
        return None
    attached = await attached_save(game := await load_game(int(game_id)))
    if kind == "contradiction":
        reason = contradiction(game, attached) if attached and game.status in OPEN else None
        return await contradiction_call(game, reason) if reason else None
    column = "id" if which.startswith("upload") else "message_id"
    upload = await Upload.filter(**{column: int(which.removeprefix("upload"))}).first()
    if upload is None or (upload.turn is None and not upload.asked):
        return None
    if attached and attached.upload_id == upload.id:
        return await attached_card(game, attached)
    return await unattached_card(game, upload)
