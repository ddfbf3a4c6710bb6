from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Any

from tortoise import Model, fields

from civbot import Guild, Member

NO_RESULT_AFTER = timedelta(hours=48)
"""How long a game may be in progress before it is shown as having no result."""
DISPUTABLE_FOR = timedelta(days=7)


class Status(StrEnum):
    """A game goes gathering, ongoing, finished (a result was given), closed, or is cancelled."""

    GATHERING = "gathering"
    ONGOING = "ongoing"
    FINISHED = "finished"
    CLOSED = "closed"
    CANCELLED = "cancelled"


class Mode(StrEnum):
    """Who plays against whom."""

    FFA = "ffa"
    DUEL = "duel"
    TEAMS = "teams"


class Rules(StrEnum):
    """What players call the game's type."""

    VANILLA = "vanilla"
    PATCH = "patch"
    KEK = "kek"
    LEK = "lek"


class Victory(StrEnum):
    """How a game ended."""

    SCIENCE = "science"
    TOURISM = "tourism"
    DIPLOMATIC = "diplomatic"
    MILITARY = "military"
    CONCESSION = "concession"
    TIME = "time"
    SCRAP = "scrap"  # the players voted to end the game with no winner


def _member(**options: Any) -> Any:
    return fields.ForeignKeyField("core.Member", False, fields.RESTRICT, **options)


class Game(Model):
    """A lobby, or the game that it became. Change it only in a `game_action` or `change_game`."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyNullableRelation[Guild] = fields.ForeignKeyField(
        "core.Guild", False, null=True
    )
    guild_id: int
    # Set in place of `guild` while an import is under way, so that no guild's query finds it.
    staged_for: fields.ForeignKeyNullableRelation[Guild] = fields.ForeignKeyField(
        "core.Guild", False, null=True
    )
    staged_for_id: int | None
    # Given at the start, and counted in each guild separately.
    number: int | None = fields.IntField(null=True)
    status = fields.CharEnumField(Status, "", max_length=16, default=Status.GATHERING)
    mode = fields.CharEnumField(Mode, "", max_length=16)
    rules = fields.CharEnumField(Rules, "", max_length=16, default=Rules.VANILLA)
    size = fields.IntField()
    rated = fields.BooleanField(default=True)
    # Whether several seats may have one nation.
    mirror = fields.BooleanField(default=False)
    # What its host calls it. Until the start, it stands in the title in place of "Lobby".
    name: str | None = fields.TextField(null=True)
    voided = fields.BooleanField(default=False)
    # Decides the seat order. It is secret until the start, so that bans cannot be aimed.
    seed = fields.TextField(default="")

    host: Member | None = _member(null=True)
    host_id: int | None
    # This and `thread_id` are None for a game that was not played in Discord.
    channel_id: int | None = fields.BigIntField(null=True)
    thread_id: int | None = fields.BigIntField(null=True, db_index=True)
    steam_link = fields.TextField(default="")
    times_filled = fields.IntField(default=0)

    changed_at = fields.DatetimeField()
    started_at: datetime | None = fields.DatetimeField(null=True)
    # When a lobby is to start, or a started game is to go on or began anew. `plan_for` sets it.
    planned_for: datetime | None = fields.DatetimeField(null=True)
    # When it was finished or cancelled.
    ended_at: datetime | None = fields.DatetimeField(null=True)
    closed_at: datetime | None = fields.DatetimeField(null=True)

    victory: Victory | None = fields.CharEnumField(Victory, "", max_length=16, null=True)  # type: ignore[assignment]
    turns: int | None = fields.IntField(null=True)
    reported_by: Member | None = _member(null=True)
    reported_by_id: int | None
    confirmed = fields.BooleanField(default=False)
    disputed = fields.BooleanField(default=False)

    seats: fields.ReverseRelation["Seat"]
    # What has been read for a game that is only being shown. None for one that may change.
    noted: dict[Any, Any] | None = None
    # Set when the result is to be published as the action ends, unless closing does so first.
    is_unpublished = False
    # Set when publishing has updated the players' records, so the action's end need not.
    is_counted = False

    class Meta:
        table = "game_game"
        unique_together = (("guild", "number"),)
        indexes = (
            ("guild_id", "status", "started_at"),
            # The last three let a month's games be counted from the index alone.
            ("guild_id", "ended_at", "status", "voided", "turns"),
            ("guild_id", "started_at", "number"),
            # A filter that few games pass would have a list read all the others. The site's lists
            # go by the start, and the API's by the number.
            ("guild_id", "mode", "started_at", "number"),
            ("guild_id", "rules", "started_at", "number"),
            ("guild_id", "mode", "number"),
            ("guild_id", "rules", "number"),
            ("guild_id", "status", "number"),
        )

    @property
    def players(self) -> list[Member]:
        return [seat.player for seat in self.seats]

    @property
    def everyone(self) -> list[Member]:
        """The players, and those who gave up their seat to a substitute."""
        return list({stay.member_id: stay.member for stay in self.stays}.values())

    @property
    def stays(self) -> list["Occupant"]:
        return [stay for seat in self.seats for stay in seat.occupants]

    @property
    def open_calls(self) -> list["Seat"]:
        """The seats that wait for a substitute. A call sleeps while its game is not running."""
        is_running = self.status is Status.ONGOING
        return [seat for seat in self.seats if seat.wants_substitute and is_running]

    @property
    def winners(self) -> list["Seat"]:
        return [seat for seat in self.seats if seat.place == 1]

    @property
    def sides(self) -> dict[int, list["Seat"]]:
        """The seats by their side, in order. Empty unless it is a team game with known sides."""
        numbers = sorted({seat.side for seat in self.seats if seat.side})
        return {number: [seat for seat in self.seats if seat.side == number] for number in numbers}

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.size

    @property
    def has_result(self) -> bool:
        return self.status in (Status.FINISHED, Status.CLOSED)

    @property
    def is_overdue(self) -> bool:
        """Whether the site calls it "No result"."""
        since = self.planned_for or self.started_at
        if self.status is not Status.ONGOING or since is None:
            return False
        return datetime.now(UTC) - since >= NO_RESULT_AFTER

    @property
    def is_paused(self) -> bool:
        is_ahead = self.planned_for is not None and self.planned_for > datetime.now(UTC)
        return self.status is Status.ONGOING and is_ahead

    @property
    def is_disputable(self) -> bool:
        if self.disputed or self.reported_by_id is None:  # an imported game has no reporter
            return False
        if self.status is Status.CLOSED and self.closed_at:
            return datetime.now(UTC) < self.closed_at + DISPUTABLE_FOR
        return self.status is Status.FINISHED

    def name_of(self, member: Member) -> str:
        """The member's name, with their seat if someone else in the game has the same one."""
        noted = {} if self.noted is None else self.noted
        if "names" not in noted:
            noted["names"] = [other.folded_name for other in self.everyone]
        if noted["names"].count(member.folded_name) > 1:
            for seat in self.seats:
                for order, stay in enumerate(seat.occupants, 1):
                    if stay.member_id == member.id:
                        earlier = "" if seat.player.id == member.id else f".{order}"
                        return f"{member.name} (#{seat.position}{earlier})"
        return member.name

    def stays_of(self, member: Member) -> list["Occupant"]:
        """The member's stays in this game, the present one included."""
        return [stay for stay in self.stays if stay.member_id == member.id]

    def taken_from(self, seat: "Seat") -> set[str]:
        """The nations that this seat cannot have, because other seats do."""
        others = [] if self.mirror else [other for other in self.seats if other.id != seat.id]
        return {other.nation for other in others if other.nation}

    def side_of(self, seat: "Seat") -> list["Seat"]:
        """The seats that win or lose with this one, itself included."""
        return self.sides[seat.side] if seat.side else [seat]

    def seat_of(self, member: Member) -> "Seat | None":
        return next((seat for seat in self.seats if seat.player.id == member.id), None)


class Seat(Model):
    """A position in a game, with its nation and place. Substitutes share one seat."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField(
        "game.Game", "seats", db_index=True
    )
    game_id: int
    # From 1.
    position = fields.IntField()
    # From 1, in a team game whose sides are known. The seats of a side share one place.
    side: int | None = fields.SmallIntField(null=True)
    picked: str | None = fields.TextField(null=True)
    from_save: str | None = fields.TextField(null=True)
    # A pick that the save gives to another seat. It comes back when the save goes.
    set_aside: str | None = fields.TextField(null=True)
    # 1 wins, ties share a place, and None is below every stated place.
    place: int | None = fields.IntField(null=True)
    # Nobody stated the place: it follows the save, or keeps an irrelevant seat below the others.
    placed_by_save = fields.BooleanField(default=False)
    wants_substitute = fields.BooleanField(default=False)
    called_by_save = fields.BooleanField(default=False)
    substitute_turn: int | None = fields.IntField(null=True)

    occupants: fields.ReverseRelation["Occupant"]

    class Meta:
        table = "game_seat"
        ordering = ("position",)
        indexes = (("from_save", "picked"),)

    @cached_property  # a seat that changes hands is read anew
    def occupant(self) -> "Occupant":
        """Whoever sits here now."""
        return self.occupants[-1]

    @property
    def starter(self) -> "Occupant":
        """Whoever began the game here. Those replaced at turn 0 are no-shows, and never played."""
        first, *substitutes = self.occupants
        return next((stay for stay in reversed(substitutes) if stay.from_turn == 0), first)

    @property
    def player(self) -> Member:
        return self.occupant.member

    @property
    def nation(self) -> str | None:
        return self.from_save or self.picked

    @property
    def irrelevant(self) -> int | None:
        """Its order among the seats that were let go, if it is one of them."""
        return next((stay.irrelevant for stay in self.occupants if stay.irrelevant), None)


class Occupant(Model):
    """One stay in a seat: first the starter, then each substitute."""

    id = fields.IntField(primary_key=True)
    seat: fields.ForeignKeyRelation[Seat] = fields.ForeignKeyField(
        "game.Seat", "occupants", db_index=True
    )
    seat_id: int
    member: Member = _member()
    member_id: int
    from_turn: int | None = fields.IntField(null=True)
    ready = fields.BooleanField(default=False)
    quit = fields.BooleanField(default=False)
    # Set for a player who may leave without a quit mark. It grows with each one in the game.
    irrelevant: int | None = fields.IntField(null=True)
    called_by_save = fields.BooleanField(default=False)

    class Meta:
        table = "game_occupant"
        indexes = (("member_id", "seat_id"),)
        ordering = ("id",)


class Appearance(Model):
    """A player's part in a game that started and has ended, for finding their games by date.

    It is derived from the games, and follows an import or a merge a few moments later.
    """

    id = fields.IntField(primary_key=True, generated=False)  # that of their last stay
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    # No foreign keys: it is taken off the tallies after its game or its member is gone.
    game_id = fields.IntField(db_index=True)
    member_id = fields.IntField()
    seat_id = fields.IntField()

    number = fields.IntField()
    started_at: datetime | None = fields.DatetimeField(null=True)
    ended_at = fields.DatetimeField()
    side: int | None = fields.SmallIntField(null=True)
    place: int | None = fields.IntField(null=True)
    nation = fields.TextField()
    victory = fields.TextField()
    # They were not replaced at turn 0.
    attended = fields.BooleanField()
    # They attended, and the game has a result that is not voided.
    counts = fields.BooleanField()
    won = fields.BooleanField()

    class Meta:
        table = "game_appearance"
        indexes = (("member_id", "ended_at", "game_id"), ("member_id", "started_at", "number"))


class Tally(Model):
    """The sum of a player's appearances that count."""

    id = fields.BigIntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    # "all"; "nation" or "victory", with its key in `subject`; "rival" or "mate", with `other_id`.
    kind = fields.CharField(16)
    member_id = fields.IntField()
    subject = fields.TextField()
    other_id = fields.IntField()

    games = fields.IntField()
    # Against a rival, these are the games in which they placed ahead, and behind.
    wins = fields.IntField()
    losses = fields.IntField()
    # For "all": when their first game, their first win and their last game ended.
    first_at: datetime | None = fields.DatetimeField(null=True)
    first_win_at: datetime | None = fields.DatetimeField(null=True)
    last_at: datetime | None = fields.DatetimeField(null=True)

    class Meta:
        table = "game_tally"
        unique_together = (("guild", "kind", "member_id", "subject", "other_id"),)


class Ban(Model):
    """A ban in one game. One without a member is a standing ban, copied at the start."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField("game.Game", False)
    game_id: int
    member: Member | None = _member(null=True)
    member_id: int | None
    nation = fields.CharField(64)

    class Meta:
        table = "game_ban"
        unique_together = (("game", "nation"),)
        ordering = ("id",)


class StandingBan(Model):
    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    nation = fields.CharField(64)

    class Meta:
        table = "game_standing_ban"
        unique_together = (("guild", "nation"),)


class JournalEntry(Model):
    """Who did what to a game. Entries are never deleted."""

    id = fields.BigIntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, db_index=True
    )
    game_id: int
    at = fields.DatetimeField()
    # None when the bot acted by itself.
    actor: Member | None = _member(null=True)
    actor_id: int | None
    kind = fields.TextField()
    # Ids and not names, so that forgetting a member leaves no name here.
    player_ids: list[int] = fields.JSONField(default=list)
    details: dict[str, Any] = fields.JSONField(default=dict)
    # Whether it is news to people outside the game.
    notable = fields.BooleanField(default=False)

    class Meta:
        table = "game_journal"
        ordering = ("id",)
