from datetime import date, datetime, timedelta, tzinfo
from typing import Any

from tortoise import Model, fields

from civbot import Guild, Member, Translator, Words, languages
from civbot_game import Game
from civbot_ratings.formula import Constants

_ = Translator(__name__)

UNNAMED = _("First season")


class Season(Model):
    """A period with ratings of its own."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    # Empty for the season that a server starts with, until an admin names it.
    name = fields.TextField(default="")
    # None is "since always" and "until further notice". The end is not part of the season.
    starts_at: datetime | None = fields.DatetimeField(null=True)
    ends_at: datetime | None = fields.DatetimeField(null=True)
    # False for an imported season that overlaps another: it holds only the games pinned to it.
    by_date = fields.BooleanField(default=True)
    # The channel in which an admin set its end, to announce it if no other is set.
    channel_id: int | None = fields.BigIntField(null=True)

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
        return self.name or UNNAMED

    @property
    def constants(self) -> Constants:
        return Constants(**self.rated_with)

    @property
    def rules(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("rated_with", "min_games", "active_days")}

    def is_called(self, typed: str) -> bool:
        names = [self.name] if self.name else map(UNNAMED.in_language, languages())
        return typed.strip().casefold() in map(str.casefold, names)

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


class Pin(Model):
    """An imported game whose season is not the one that its date gives."""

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
        indexes = (("season_id", "generation", "ended_at"),)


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


class Rank(Model):
    """A Discord role for players with at least this rating."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    role_id = fields.BigIntField()
    rating = fields.IntField()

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
