from datetime import date, datetime, timedelta, tzinfo
from typing import Any

from tortoise import Model, fields

from civbot import Guild, Member, Text, Translator, Words, joined, languages
from civbot_game import Game
from civbot_ratings.division import MAIN, TEAMS, Claim
from civbot_ratings.formula import Constants

_ = Translator(__name__)

UNNAMED = _("First season")
ALL_TIME = _("All time")
BUILT_IN = {MAIN: _.pgettext("ladder", "Main"), TEAMS: _.pgettext("ladder", "Teams")}


def is_among(typed: str, *names: Words) -> bool:
    """Whether it is one of the names, in any case and language."""
    spellings = (
        name.in_language(language) if isinstance(name, Text) else name
        for name in names
        for language in languages()
    )
    return typed.strip().casefold() in map(str.casefold, spellings)


def on_its_ladder(ladder: str, name: Words) -> Words:
    return name if ladder == MAIN else joined(" · ", [BUILT_IN.get(ladder, ladder), name])


class Ladder(Model):
    """Games of one kind, with seasons of their own. Other functions take its `name`.

    Every guild has `main` and `teams`. An added one has a `mode`, a type (`rules`), or both.
    """

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    # `main` has no row, and `teams` has one only for settings of its own.
    name = fields.TextField()
    mode: str | None = fields.TextField(null=True)
    rules: str | None = fields.TextField(null=True)
    # Games that started before it stay where they were. None is "since always".
    since: datetime | None = fields.DatetimeField(null=True)
    # The rating settings in which it differs from the guild.
    own: dict[str, float] = fields.JSONField(default=dict)
    import_id: int | None = fields.IntField(null=True)

    class Meta:
        table = "ratings_ladder"

    @property
    def title(self) -> Words:
        return BUILT_IN.get(self.name, self.name)

    @property
    def is_added(self) -> bool:
        return self.name not in BUILT_IN

    @property
    def claim(self) -> Claim:
        since = self.since.timestamp() if self.since else None
        return Claim(self.name, self.mode, self.rules, since)

    def is_called(self, typed: str) -> bool:
        return is_among(typed, self.name, self.title)


class Season(Model):
    """A period with ratings of its own, on one ladder."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    ladder = fields.TextField(default=MAIN)
    # A copy of the guild's `Claim`s, so that a season alone says which games are its own.
    division: list[list[Any]] = fields.JSONField(default=list)
    # True for the row that holds a ladder's all-time table. `seasons_of` leaves it out.
    all_time = fields.BooleanField(default=False)
    # Empty for the season that a server starts with, until an admin names it.
    name = fields.TextField(default="")
    # None is "since always" and "until further notice". The end is not part of the season.
    starts_at: datetime | None = fields.DatetimeField(null=True)
    ends_at: datetime | None = fields.DatetimeField(null=True)
    # False for an imported season that overlaps another: it holds only the games pinned to it.
    by_date = fields.BooleanField(default=True)
    # The channel in which an admin set its end, to announce it if no other is set.
    channel_id: int | None = fields.BigIntField(null=True)
    # A game that was running at its end still counts, if it is finished between these two.
    grace_from: datetime | None = fields.DatetimeField(null=True)
    grace_until: datetime | None = fields.DatetimeField(null=True)
    # It has ended, and its podium waits for such games.
    waiting = fields.BooleanField(default=False)

    # A long replay writes a new generation of rows beside the live one, and then switches.
    generation = fields.IntField(default=0)
    generations_begun = fields.IntField(default=0)
    stale = fields.BooleanField(default=False)
    # Grows with every change of the guild's results, which tells a replay to start over.
    revision = fields.IntField(default=0)

    # Its rules. They follow the guild's settings until it ends, and then stay.
    rated_with: dict[str, float] = fields.JSONField(default=dict)
    min_games = fields.IntField(default=1)
    active_days = fields.IntField(default=0)
    # The import that added it, and whose undoing takes it away.
    import_id: int | None = fields.IntField(null=True)

    class Meta:
        table = "ratings_season"

    @property
    def title(self) -> Words:
        return on_its_ladder(self.ladder, self.short_title)

    @property
    def short_title(self) -> Words:
        return ALL_TIME if self.all_time else self.name or UNNAMED

    @property
    def claims(self) -> list[Claim]:
        return [Claim(*each) for each in self.division]

    @property
    def constants(self) -> Constants:
        return Constants(**self.rated_with)

    @property
    def rules(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("rated_with", "min_games", "active_days")}

    def is_called(self, typed: str) -> bool:
        return is_among(typed, self.short_title)

    def days(self, zone: tzinfo) -> tuple[date | None, date | None]:
        """Its first and its last day."""
        last = self.ends_at and self.ends_at - timedelta.resolution
        first_day, last_day = (
            at.astimezone(zone).date() if at else None for at in (self.starts_at, last)
        )
        return first_day, last_day

    def holds(self, moment: datetime) -> bool:
        return self.by_date and self.has_begun(moment) and not self.has_ended(moment)

    def has_begun(self, moment: datetime) -> bool:
        return self.starts_at is None or self.starts_at <= moment

    def has_ended(self, moment: datetime) -> bool:
        return self.ends_at is not None and self.ends_at <= moment

    def admits_late(self, started_at: datetime | None, ended_at: datetime) -> bool:
        if not (started_at and self.ends_at and self.grace_from and self.grace_until):
            return False
        return started_at < self.ends_at and self.grace_from <= ended_at < self.grace_until


class Pin(Model):
    """A game whose season is not the one that its date gives: imported, or finished late."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    season: fields.ForeignKeyRelation[Season] = fields.ForeignKeyField(
        "ratings.Season", False, db_index=True
    )
    season_id: int

    class Meta:
        table = "ratings_pin"


class Opening(Model):
    """A player's rating and record before the season's first game, from a league's own table."""

    id = fields.IntField(primary_key=True)
    season: fields.ForeignKeyRelation[Season] = fields.ForeignKeyField("ratings.Season", False)
    season_id: int
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField(
        "core.Member", False, db_index=True
    )
    member_id: int
    # Whose it was before any merge, so that undoing a link can give it back.
    listed_as = fields.IntField()
    rating = fields.FloatField()
    games: int | None = fields.IntField(null=True)  # None if the table gave no count
    wins = fields.IntField()
    at = fields.DatetimeField()
    import_id: int | None = fields.IntField(null=True)

    class Meta:
        table = "ratings_opening"


class RatedGame(Model):
    id = fields.BigIntField(primary_key=True)
    season: fields.ForeignKeyRelation[Season] = fields.ForeignKeyField("ratings.Season", False)
    season_id: int
    generation = fields.IntField()
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, db_index=True
    )
    game_id: int
    ended_at = fields.DatetimeField()
    # How far the winner's rating was below the average of the others.
    upset = fields.FloatField()
    # `SeatTerms` and `Change` tuples: a replay writes one row for a game instead of a dozen.
    seats: list[list[Any]] = fields.JSONField()
    changes: list[list[Any]] = fields.JSONField()

    class Meta:
        table = "ratings_game"
        indexes = (("season_id", "generation", "ended_at", "upset"),)


class Standing(Model):
    """A player's `Form` after the season's latest game."""

    id = fields.BigIntField(primary_key=True)
    season: fields.ForeignKeyRelation[Season] = fields.ForeignKeyField("ratings.Season", False)
    season_id: int
    generation = fields.IntField()
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField(
        "core.Member", False, db_index=True
    )
    member_id: int
    rating = fields.FloatField()
    games = fields.IntField()
    wins = fields.IntField()
    last_played = fields.FloatField()
    nations: dict[str, int] = fields.JSONField()
    # The most played of them, so that a leaderboard need not read the counts.
    nation: str | None = fields.TextField(null=True)
    uncounted = fields.BooleanField(default=False)

    class Meta:
        table = "ratings_standing"
        unique_together = (("season", "generation", "member"),)
        # The leaders and a player's place are found from this alone.
        indexes = (
            ("season_id", "generation", "rating", "games", "last_played", "uncounted", "member_id"),
        )


class Rank(Model):
    """A Discord role for players with at least this rating."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    role_id = fields.BigIntField()
    rating = fields.IntField()
    ladder = fields.TextField(default=MAIN)

    class Meta:
        table = "ratings_rank"
        unique_together = (("guild", "role_id"),)


class Grant(Model):
    """A rank role that we gave. It names the account, which outlives a merged member."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    user_id = fields.BigIntField()
    role_id = fields.BigIntField()

    class Meta:
        table = "ratings_grant"
        unique_together = (("guild", "user_id", "role_id"),)
