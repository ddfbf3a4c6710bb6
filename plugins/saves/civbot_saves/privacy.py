"""A save cannot be made anonymous, so each one that names a forgotten player is removed."""

import asyncio
from typing import Any

from civbot import (
    ForgettingTerms,
    Member,
    Translator,
    atomic,
    emit,
    hookimpl,
    id_list,
    lock_guild,
    outdate_posts,
)
from civbot.discord import Post, shown_keys
from civbot_game import Game, Status, change_game, games_naming, load_game, record, set_save_nations
from civbot_saves import hookspecs
from civbot_saves.actions.asking import stop_asking
from civbot_saves.cog.cards import unattached_card
from civbot_saves.cog.thread import card_key
from civbot_saves.files import discard, path_of
from civbot_saves.models import AttachedSave, SavePlayer, SteamLink, Upload
from civbot_saves.naming import appearances_of, games_with_saves_naming
from civbot_saves.queries import OPEN

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(
        goes=_(
            "Steam accounts and nicknames, and every stored save that names the player, "
            "with its map and graphs."
        )
    )


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    """Places and scores are left out: those of a running game are secret."""
    link = await SteamLink.get_or_none(member_id=member.id)
    ids = [person.id for person in await appearances_of(member)]
    people = SavePlayer.filter(id__in=id_list(ids)).order_by("id")
    uploads = Upload.filter(member_id=member.id).order_by("id")
    return {
        "steam_id": link.steam_id if link else None,
        "earlier_steam_id": link.replaced if link else None,
        "in_saves": await people.values(
            "nickname", "steam_id", "nation", game_id="save_file__game_id"
        ),
        "uploads": await uploads.values("game_id", "at", "filename", "turn"),
    }


@hookimpl
async def forget_user(member: Member, name: str) -> None:
    games = await games_with_saves_naming(member, name)
    await SteamLink.filter(member_id=member.id).delete()
    # A save that waits for an answer is matched to nobody, so it may name anybody.
    for upload in await Upload.filter(game__guild_id=member.guild_id).exclude(waiting=""):
        await stop_asking(upload.id)
    await Upload.filter(game_id__in=id_list(games)).update(filename="", digest="")
    saves = AttachedSave.filter(game_id__in=id_list(games))
    losing = [key for (key,) in await saves.values_list("game_id")]
    await saves.delete()
    for game in await Game.filter(id__in=id_list(losing)):
        await record(game, None, "save_forgotten", [member])
        if game.status in OPEN:  # a game that is over keeps its seats, and so every figure
            await change_game(game.guild_id, game.id, _go_on_without_save)


async def _go_on_without_save(game: Game) -> None:
    if game.status is Status.ONGOING:
        for seat in game.seats:
            seat.picked = seat.nation
        await set_save_nations(game, {})
    await emit(game.guild_id, hookspecs.on_save_changed, game.id)


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    await _remove_loose_files(guild_id)
    games = set(await games_naming(await Member.get(id=member_id)))
    games -= {
        key
        for (key,) in await AttachedSave.filter(game_id__in=id_list(games)).values_list("game_id")
    }
    keys = []
    for game_id in games:
        keys += await shown_keys(f"saves:{game_id}:contradiction:")
    keys += map(card_key, await Upload.filter(game_id__in=id_list(games), turn__isnull=False))
    await outdate_posts(guild_id, keys)


@atomic
async def _remove_loose_files(guild_id: int) -> None:
    """Every file that no game has: also one that a crash left, which may name anybody."""
    await lock_guild(guild_id)
    folder = path_of(guild_id, "any").parent
    kept = await AttachedSave.filter(guild_id=guild_id).values_list("digest")
    kept += await Upload.filter(game__guild_id=guild_id).exclude(waiting="").values_list("waiting")
    wanted = {path_of(guild_id, digest) for (digest,) in kept}
    for path in set(await asyncio.to_thread(lambda: list(folder.glob("*.*")))) - wanted:
        await discard(guild_id, path.stem)
        path.unlink(missing_ok=True)


@hookimpl
async def revised_post(key: str) -> Post | None:
    _plugin, game_id, kind, which = key.split(":")
    if kind != "answer":
        return None
    column = "id" if which.startswith("upload") else "message_id"
    upload = await Upload.filter(**{column: int(which.removeprefix("upload"))}).get()
    return await unattached_card(await load_game(int(game_id)), upload)
