"""Finding one guild's games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from civbot import Member, collect, current_app, id_list
from civbot_game import (
    NO_RESULT_AFTER,
    Game,
    Note,
    Status,
    games_of_rare_nation,
    load_seats,
)
from civbot_game.hookspecs import game_notes

RARE = 500  # seats


def started_games(guild_id: int) -> QuerySet[Game]:
    """A game reaches the site at its start, when it gets its number. The newest come first."""
    return _started(guild_id=guild_id)


def _started(**which: object) -> QuerySet[Game]:
    return Game.filter(**which, number__isnull=False).order_by("-started_at", "-number")


def games_of_players() -> QuerySet[Game]:
    """Any guild's games, to be narrowed to a member's, which are all in the member's guild.

    With the guild in the query, SQLite would read all its games in search of a newcomer's few.
    """
    return _started(staged_for_id=None)


async def games_to_search(guild_id: int, nation: str) -> QuerySet[Game]:
    """Where to look for a nation. A common one soon fills a page; a rare one's seats are few."""
    few = await games_of_rare_nation(guild_id, nation, RARE)
    # With the guild in the query, SQLite would still read all its games.
    return started_games(guild_id) if few is None else _started(id__in=id_list(few))


def in_state(games: QuerySet[Game], state: str, now: datetime) -> QuerySet[Game]:
    """Narrows to one of the site's four states."""
    overdue = now - NO_RESULT_AFTER
    is_recent = Q(started_at__gt=overdue) | Q(planned_for__gt=overdue)
    is_old = Q(started_at__lte=overdue) & (Q(planned_for=None) | Q(planned_for__lte=overdue))
    # Negative conditions keep the database on the index that is already in the list's order.
    unfinished = (Status.GATHERING, Status.ONGOING, Status.CANCELLED)
    return games.filter(
        {
            "ongoing": Q(status=Status.ONGOING) & is_recent,
            "no_result": Q(status=Status.ONGOING) & is_old,
            "finished": Q(status__not_in=unfinished),
            "cancelled": Q(status=Status.CANCELLED),
        }[state]
    )


async def game_numbered(guild_id: int, number: int) -> Game | None:
    game = await started_games(guild_id).filter(number=number).first() if number < 2**31 else None
    if game:
        await load_seats([game])
    return game


@dataclass(frozen=True)
class Notes:
    """What other plugins say about some games."""

    by_subject: dict[tuple[int, str, int | None], Note]

    def save(self, game: Game) -> Note | None:
        return self.by_subject.get((game.id, "save", None))

    def rating_change(self, game: Game, member: Member | None) -> float | None:
        note = self.by_subject.get((game.id, "rating", member.id)) if member else None
        return note.value if note else None

    def others(self, game: Game) -> list[Note]:
        """Notes about the whole game, of kinds that have no mark of their own."""
        return [
            note
            for (game_id, kind, member_id), note in self.by_subject.items()
            if game_id == game.id and kind != "save" and member_id is None
        ]


async def notes_on(
    guild_id: int, games: Sequence[Game], public: bool, member_ids: set[int] | None = None
) -> Notes:
    """With `member_ids`, notes about other players may be left out."""
    ids = [game.id for game in games]
    answers = await collect(guild_id, game_notes, list(games), ids, member_ids) if games else []
    found = (note for answer in answers for note in answer if note.public or not public)
    return Notes({(note.game_id, note.kind, note.member_id): note for note in found})


def notes_need_seats() -> bool:
    """Whether any plugin takes the games themselves in `game_notes`, and not just their ids."""
    return any("games" in each.parameters for each in current_app().listeners[game_notes.__name__])


async def prepare(guild_id: int, games: Sequence[Game], *, public: bool) -> Notes:
    """Gives the games their seats, and finds their notes."""
    await load_seats(games)
    return await notes_on(guild_id, games, public)
