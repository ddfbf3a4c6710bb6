"""A forgotten player's games stay. Their rows point at the member, who is now anonymous."""

from functools import partial
from typing import Any

from tortoise.expressions import Q

from civbot import (
    ForgettingTerms,
    Member,
    Translator,
    collect,
    hookimpl,
    id_list,
    outdate_posts,
    without_names,
)
from civbot.discord import Post, shown_keys
from civbot_game import hookspecs
from civbot_game.actions.change import change_game
from civbot_game.actions.lobby import STEAM_LINK, free_seat, unseat
from civbot_game.cog.card import card, link_to_thread
from civbot_game.cog.drawing import substitute_call
from civbot_game.journal import entries_naming
from civbot_game.models import Ban, Game, JournalEntry, Occupant, Status
from civbot_game.queries import OPEN, load_game, played_by

_ = Translator(__name__)

ERASED = "…"


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(
        stays=_(
            "The games and their results, under a label such as “Anonymous 1”. "
            "A seat in a lobby is given up, and a running game goes on."
        )
    )


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    stays = Occupant.filter(member_id=member.id, seat__game__guild_id=member.guild_id)
    facts = ("number", "status", "mode", "rules", "rated", "voided", "victory", "turns")
    return {
        "seats": await stays.values(
            "from_turn",
            "quit",
            position="seat__position",
            place="seat__place",
            picked="seat__picked",
            from_save="seat__from_save",
            game_id="seat__game_id",
            **{fact: f"seat__game__{fact}" for fact in (*facts, "started_at", "ended_at")},
        ),
        "bans": await Ban.filter(member_id=member.id).values("game_id", "nation"),
        "hosted": await Game.filter(host_id=member.id).order_by("id").values(game_id="id"),
        "journal": [_exported(entry, member) for entry in await entries_naming(member)],
    }


def _exported(entry: JournalEntry, member: Member) -> dict[str, Any]:
    details = entry.details.copy()
    details.pop("shuffled_by", None)  # the other players' accounts
    facts = {"game_id": entry.game_id, "at": entry.at, "kind": entry.kind}
    return facts | {"own_action": entry.actor_id == member.id, "details": details}


@hookimpl
async def forget_user(member: Member, user_id: int | None, name: str) -> None:
    games = Game.filter(guild_id=member.guild_id)
    entries = await entries_naming(member)
    own = {entry.game_id for entry in entries}
    await _drop_from_shuffles(member, entries)
    await _clean_reasons(member, user_id, name, own)
    linked = games.filter(id__in=id_list(own)).exclude(steam_link="")
    for game_id, link in await linked.values_list("id", "steam_link"):
        # The link ends in the Steam id of one of the players, and we cannot tell whose.
        if (parts := STEAM_LINK.fullmatch(link)) and parts[2]:
            await Game.filter(id=game_id).update(steam_link=link[: parts.end(1)])
    # A cancelled lobby can be restored.
    for game in await played_by(games.filter(Q(status__in=OPEN) | Q(number=None)), member):
        if game.status in OPEN:
            await change_game(game.guild_id, game.id, partial(_step_aside, member))
        else:
            lobby = await load_game(game.id)
            await unseat(lobby, member)
            await lobby.save()


async def _drop_from_shuffles(member: Member, entries: list[JournalEntry]) -> None:
    for entry in entries:
        if ids := entry.details.get("shuffled_by"):
            pairs = zip(entry.player_ids, ids, strict=True)
            entry.details["shuffled_by"] = [None if key == member.id else id_ for key, id_ in pairs]
            await entry.save(update_fields=["details"])


async def _clean_reasons(member: Member, user_id: int | None, name: str, own: set[int]) -> None:
    typed = JournalEntry.filter(game__guild_id=member.guild_id, kind__in=("disputed", "corrected"))
    for entry in await typed:
        # Anyone may have the same name, or it may be a common word: erase it in their games only.
        names = [user_id, name if entry.game_id in own else None]
        reason = without_names(entry.details["reason"], names, member.name)
        if entry.kind == "disputed" and entry.actor_id == member.id:
            reason = ERASED
        if reason != entry.details["reason"]:
            entry.details["reason"] = reason
            if member.id not in entry.player_ids:  # so that the entry's messages are revised
                entry.player_ids.append(member.id)
            await entry.save(update_fields=["details", "player_ids"])


async def _step_aside(member: Member, game: Game) -> None:
    """A running game keeps the seat: any player can pick its nation and finish."""
    if game.seat_of(member) and game.status is Status.GATHERING:
        await free_seat(game, member)


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    member = await Member.get(id=member_id)
    entries = await entries_naming(member)
    keys = [f"game:{entry.game_id}:entry:{entry.id}" for entry in entries]
    kinds = ("created", "joined", "added")
    pinged = {
        entry.game_id
        for entry in entries
        if entry.kind in kinds and (member.id in entry.player_ids or not entry.player_ids)
    }
    for game_id in {entry.game_id for entry in entries}:
        wanted = (
            "lobby",
            "card",
            "substitute",
            "result",
            *(("full", "greeting") if game_id in pinged else ()),
        )
        keys += (key for key in await shown_keys(f"game:{game_id}:") if key.split(":")[2] in wanted)
    await outdate_posts(guild_id, keys)


@hookimpl
async def revised_post(key: str) -> Post | None:
    """Cards are drawn again. Pings and notices go: the card says what they said."""
    _plugin, game_id, kind, *rest = key.split(":")
    game = await load_game(int(game_id))
    posts: dict[int, Post] = {}
    if kind == "substitute":
        posts = {seat.id: substitute_call(game, seat) for seat in game.open_calls}
    elif kind == "lobby" and game.number:
        posts = {0: link_to_thread(game)}
    elif kind in ("lobby", "card"):
        await game.fetch_related("host")
        parts = await collect(game.guild_id, hookspecs.game_card, game)
        posts = dict(enumerate(await card(game, parts)))
    return posts.get(int(rest[0])) if posts else None
