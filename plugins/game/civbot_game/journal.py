"""Who did what to a game."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import batched
from typing import Any

from tortoise.expressions import Q, RawSQL

from civbot import (
    Actor,
    Member,
    Text,
    compose,
    contributions,
    create_row,
    emit,
    id_list,
    joined,
    marks,
    select,
)
from civbot_game import hookspecs
from civbot_game.loading import members_by_id, rows_of
from civbot_game.models import Game, JournalEntry

# A query over a whole league's journals would keep every other query waiting.
GAMES_AT_ONCE = 100


@dataclass(frozen=True)
class Happening:
    """A journal entry with its people looked up."""

    id: int
    game_id: int
    at: datetime
    kind: str
    actor: Member | None
    players: list[Member]
    details: dict[str, Any]
    notable: bool
    called: Mapping[int, str] = field(default_factory=dict)  # by member id

    def told_in(self, game: Game) -> "Happening":
        """The entry, with the game's players of one name told apart by their seats."""
        return replace(self, called={each.id: game.name_of(each) for each in game.everyone})

    def name_of(self, member: Member) -> str:
        return self.called.get(member.id, member.name)

    @property
    def player_names(self) -> list[str]:
        return [self.name_of(player) for player in self.players]

    @property
    def names(self) -> Text:
        return joined(", ", self.player_names)

    @property
    def text(self) -> Text:
        for _plugin, texts in contributions(hookspecs.journal_texts):
            if self.kind in texts:
                return texts[self.kind](self)
        return compose("{kind}", kind=self.kind)  # its plugin is no longer installed


async def record(
    game: Game,
    actor: Actor | None,
    kind: str,
    players: Iterable[Member] = (),
    *,
    notable: bool = False,
    tell: bool | None = None,
    **details: Any,
) -> None:
    """Adds an entry to the game's journal. `journal_texts` gives the words for its `kind`.

    A `notable` one reaches the event log, as does whatever a moderator does to other people's game.
    The thread is told of it if it names any player but the actor, unless `tell` decides.
    With the detail `ping=True`, that message pings those players.
    """
    player_ids = [player.id for player in players]
    from_outside = actor is not None and actor.is_moderator and not game.seat_of(actor.member)
    entry = await create_row(
        JournalEntry,
        game_id=game.id,
        at=datetime.now(UTC),
        actor_id=actor.member.id if actor else None,
        kind=kind,
        player_ids=player_ids,
        details=details,
        notable=notable or from_outside,
    )
    if entry.notable:
        await emit(game.guild_id, hookspecs.on_journal_entry, entry.id, game.guild_id, kind)
    if tell is None:
        tell = actor is not None and any(key != actor.member.id for key in player_ids)
    if tell and game.channel_id:
        await emit(game.guild_id, hookspecs.on_told_entry, entry.id)


async def journal_of(game: Game, *kinds: str) -> list[Happening]:
    """The game's entries, oldest first: all of them, or those of the given kinds."""

    async def entries() -> list[JournalEntry]:
        if kinds and game.noted is None:
            condition = f"game_id = $1 AND kind IN ({marks(kinds, 2)}) ORDER BY id"
            return await select(JournalEntry, condition, game.id, *kinds)
        return [e for e in await rows_of(game, JournalEntry) if e.kind in kinds or not kinds]

    return await _read(entries, game)


async def happening(entry_id: int) -> Happening:
    """The entry of a game's journal with this id, as `on_journal_entry` gives it."""
    [found] = await _read(lambda: select(JournalEntry, "id = $1", entry_id))
    return found


async def entries_naming(member: Member) -> list[JournalEntry]:
    """The entries of games' journals for what the member did, and what was done to them."""
    # Searching the list as text narrows it down on both engines; the loop makes it exact.
    listed = JournalEntry.annotate(listed=RawSQL("CAST(player_ids AS TEXT)"))
    naming = listed.filter(Q(actor_id=member.id) | Q(listed__contains=str(member.id)))
    games = await Game.filter(guild_id=member.guild_id).order_by("id").values_list("id")
    found = []
    for some in batched(games, GAMES_AT_ONCE, strict=False):
        found += await naming.filter(game_id__in=id_list(key for (key,) in some))
    return [entry for entry in found if member.id in (entry.actor_id, *entry.player_ids)]


async def games_naming(member: Member) -> list[int]:
    """The ids of the games whose journal names the member. An imported game has no journal."""
    return sorted({entry.game_id for entry in await entries_naming(member)})


async def _read(
    query: Callable[[], Awaitable[list[JournalEntry]]],
    game: Game | None = None,
    may_retry: bool = True,
) -> list[Happening]:
    entries = await query()
    named = {each for entry in entries for each in (entry.actor_id, *entry.player_ids) if each}
    members = await members_by_id(game, named)
    if named - members.keys() and may_retry:  # two accounts were merged between the queries
        if game and game.noted:
            game.noted.pop(JournalEntry, None)
        return await _read(query, game, may_retry=False)
    return [
        Happening(
            id=entry.id,
            game_id=entry.game_id,
            at=entry.at,
            kind=entry.kind,
            actor=members[entry.actor_id] if entry.actor_id else None,
            players=[members[member_id] for member_id in entry.player_ids],
            details=entry.details,
            notable=entry.notable,
        )
        for entry in entries
    ]
