"""A forgotten player's games stay. Their rows point at the member, who is now anonymous."""

from collections.abc import Sequence
from functools import partial
from itertools import batched
from typing import Any

from tortoise.expressions import Q, Subquery

from civbot import (
    ForgettingTerms,
    Member,
    Translator,
    atomic,
    collect,
    hookimpl,
    lock_guild,
    outdate_posts,
)
from civbot.discord import Post, shown_keys
from civbot_game import hookspecs
from civbot_game.actions.change import change_game
from civbot_game.actions.lobby import STEAM_LINK, free_seat, unseat
from civbot_game.actions.reasons import WITH_REASON, any_form_of, erase
from civbot_game.cog.card import card, link_to_thread
from civbot_game.cog.drawing import substitute_call
from civbot_game.cog.step import current_step, own_step
from civbot_game.journal import entries_naming
from civbot_game.models import Ban, Game, JournalEntry, Occupant, Status
from civbot_game.queries import OPEN, load_game, played_by

_ = Translator(__name__)

ENTRIES_AT_ONCE = 100


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(
        goes=_("The reasons for disputes and corrections in their games, and any that name them."),
        stays=_(
            "The games and their results, under a label such as “Anonymous 1”. "
            "A seat in a lobby is given up, and a running game goes on."
        ),
    )


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    stays = Occupant.filter(member_id=member.id, seat__game__guild_id=member.guild_id)
    facts = ("number", "status", "mode", "rules", "rated", "voided", "victory", "turns")
    return {
        "seats": await stays.values(
            "from_turn",
            "quit",
            "irrelevant",
            position="seat__position",
            side="seat__side",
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
async def forget_user(member: Member, user_id: int | None, name: str, aliases: list[str]) -> None:
    games = Game.filter(guild_id=member.guild_id)
    naming = any_form_of([name, *aliases, *([str(user_id)] if user_id else [])])
    typed = JournalEntry.filter(game__guild_id=member.guild_id, kind__in=WITH_REASON)
    for entry_id, details in await typed.order_by().values_list("id", "details"):
        if naming.search(details["reason"]):
            await erase(member.guild_id, entry_id)
    # A cancelled lobby can be restored.
    for game in await played_by(games.filter(Q(status__in=OPEN) | Q(number=None)), member):
        if game.status in OPEN:
            await change_game(game.guild_id, game.id, partial(_step_aside, member))
        else:
            lobby = await load_game(game.id)
            await unseat(lobby, member)
            await lobby.save()


@atomic
async def _clean_games(member: Member, entries: Sequence[JournalEntry]) -> None:
    await lock_guild(member.guild_id)
    games = [entry.game_id for entry in entries]
    for entry in await JournalEntry.filter(id__in=[e.id for e in entries if _has_accounts(e)]):
        pairs = zip(entry.player_ids, entry.details["shuffled_by"], strict=True)
        entry.details["shuffled_by"] = [None if key == member.id else id_ for key, id_ in pairs]
        await entry.save(update_fields=["details"])
    linked = Game.filter(id__in=games).exclude(steam_link="")
    for game_id, link in await linked.values_list("id", "steam_link"):
        # The link ends in the Steam id of one of the players, and we cannot tell whose.
        if (parts := STEAM_LINK.fullmatch(link)) and parts[2]:
            await Game.filter(id=game_id).update(steam_link=link[: parts.end(1)])


def _has_accounts(entry: JournalEntry) -> bool:
    return bool(entry.details.get("shuffled_by"))


async def _erase_reasons(member: Member) -> None:
    """Those in their games may name them in ways that no search finds."""
    played = Subquery(Occupant.filter(member_id=member.id).order_by().values("seat__game_id"))
    typed = JournalEntry.filter(game_id__in=played, kind__in=WITH_REASON)
    for (entry_id,) in await typed.values_list("id"):
        await erase(member.guild_id, entry_id)


async def _step_aside(member: Member, game: Game) -> None:
    """A running game keeps the seat: any player can pick its nation and finish."""
    if game.seat_of(member) and game.status is Status.GATHERING:
        await free_seat(game, member)


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    member = await Member.get(id=member_id)
    await _erase_reasons(member)
    entries = await entries_naming(member)
    for some in batched(entries, ENTRIES_AT_ONCE, strict=False):
        await _clean_games(member, some)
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
            "beside",
            "result",
            "step",
            *(("full", "greeting") if game_id in pinged else ()),
        )
        keys += (key for key in await shown_keys(f"game:{game_id}:") if key.split(":")[2] in wanted)
    await outdate_posts(guild_id, keys)


@hookimpl
async def revised_post(key: str) -> Post | None:
    """Cards are drawn again. Pings and notices go: the card says what they said."""
    _plugin, game_id, kind, *rest = key.split(":")
    game = await load_game(int(game_id))
    if kind == "step" and (own := await own_step(game)):
        return await current_step(
            game, own, await collect(game.guild_id, hookspecs.game_card, game)
        )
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
