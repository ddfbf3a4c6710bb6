"""Finding one guild's games and players."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from tortoise.expressions import Q, Subquery
from tortoise.queryset import QuerySet

from civbot import Member, collect
from civbot_game import NO_RESULT_AFTER, Game, Note, Seat, Status, load_seats, namesakes
from civbot_game.hookspecs import game_notes


def started_games(guild_id: int) -> QuerySet[Game]:
    """A game reaches the site at its start, when it gets its number. The newest come first."""
    return Game.filter(guild_id=guild_id, number__isnull=False).order_by("-started_at", "-number")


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


def with_nation(games: QuerySet[Game], key: str) -> QuerySet[Game]:
    keys = namesakes(key)
    seats = Seat.filter(Q(from_save__in=keys) | Q(from_save__isnull=True, picked__in=keys))
    return games.filter(id__in=Subquery(seats.order_by().values("game_id")))


async def game_numbered(guild_id: int, number: int) -> Game | None:
    game = await started_games(guild_id).filter(number=number).first() if number < 2**31 else None
    if game:
        await load_seats([game])
    return game


async def player_with(guild_id: int, public_id: int) -> Member | None:
    members = Member.filter(guild_id=guild_id)
    found = await members.filter(user_id=public_id).first() if public_id < 2**63 else None
    if found is None and public_id < 2**31:
        return await members.filter(id=public_id, user_id__isnull=True).first()
    return found


async def players_called(guild_id: int, typed: str, limit: int) -> list[Member]:
    """Names that begin with the text, and then those that merely contain it."""
    wanted = typed.casefold()
    members = Member.filter(guild_id=guild_id).order_by("folded_name", "id").limit(limit)
    first = await members.filter(folded_name__startswith=wanted)
    rest = await members.filter(folded_name__contains=wanted).exclude(id__in=[m.id for m in first])
    return [*first, *rest][:limit]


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


async def notes_on(guild_id: int, games: Sequence[Game]) -> Notes:
    answers = await collect(guild_id, game_notes, list(games)) if games else []
    found = (note for answer in answers for note in answer)
    return Notes({(note.game_id, note.kind, note.member_id): note for note in found})


async def prepared(guild_id: int, *lists: Iterable[Game]) -> tuple[list[list[Game]], Notes]:
    """The same lists with seats and notes, for which a game in several lists is read once."""
    games = {game.id: game for each in lists for game in each}
    await load_seats(games.values())
    notes = await notes_on(guild_id, list(games.values()))
    return [[games[game.id] for game in each] for each in lists], notes
