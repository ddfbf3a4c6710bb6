"""Keeps the stored ratings equal to a replay of each season.

A change near the end of a season is rewound and played again in its own transaction. Anything
deeper marks the season stale, and `refresh` replays it in batches beside the live rows.
"""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import batched
from statistics import fmean
from weakref import WeakValueDictionary

from pydantic_core import to_json
from tortoise.exceptions import IntegrityError
from tortoise.expressions import F, Q, Subquery
from tortoise.queryset import QuerySet

from civbot import (
    Delivery,
    atomic,
    change_rows,
    emit,
    enabled_plugins,
    insert_rows,
    lock_guild,
    marks,
    select,
)
from civbot_game import Game, redraw, rows_of
from civbot_ratings import hookspecs
from civbot_ratings.all_time import first_forms, games_for
from civbot_ratings.contests import BATCH, contest_of, contests_of, stored_contest
from civbot_ratings.formula import Change, Contest, Form, Forms
from civbot_ratings.grace import pin_if_late
from civbot_ratings.models import RatedGame, Season, Standing
from civbot_ratings.seasons import (
    every_season,
    ladder_of,
    of_ladder,
    season_of,
    seasons_in_use,
    seasons_of,
)

LONGEST_REWIND = 100
# Editing an older card would reopen its archived thread.
CARDS_FOLLOW_FOR = timedelta(days=6)
MOST_CARDS = 25
_REVISE = "UPDATE ratings_season SET revision = revision + 1 WHERE guild_id = $1"
_LIVE = "season_id = $1 AND generation = $2"

# Two replays at once are safe, as they must be between processes, but one of them is wasted.
_refreshing = WeakValueDictionary[int, asyncio.Lock]()


async def follow(game: Game) -> None:
    """Brings ratings in line with a game whose result has just changed, in its transaction."""
    await lock_guild(game.guild_id)
    everything = await every_season(game.guild_id)
    ladder = ladder_of(game, everything)
    if not of_ladder(everything, ladder) and contest_of(game):
        everything += await seasons_of(game.guild_id, ladder)
    seasons = of_ladder(everything, ladder)
    await change_rows(_REVISE, game.guild_id)
    moments = [(row.season_id, row.ended_at) for row in await rows_of(game, RatedGame)]
    await pin_if_late(game, seasons)
    tables = []
    if game.ended_at and (home := await season_of(game, seasons)):
        tables = [home, *(each for each in everything if each.all_time and each.ladder == ladder)]
        moments += ((table.id, game.ended_at) for table in tables)
    for season in everything:
        if since := min((at for key, at in moments if key == season.id), default=None):
            is_home = season in tables
            if season.stale or not await _replay_since(season, everything, since, game, is_home):
                await mark_stale(game.guild_id, [season], because_of=game)
            else:
                await publish_table(season)
        if season.waiting:
            await emit(game.guild_id, hookspecs.on_podium_due, game.guild_id, season.id)


async def publish_table(season: Season) -> None:
    """Has everything that shows the season's table follow it."""
    if season.all_time:
        return
    await emit(season.guild_id, hookspecs.on_ratings_changed, season.guild_id)
    if season.has_ended(datetime.now(UTC)):
        await emit(season.guild_id, hookspecs.on_podium_changed, season.guild_id, season.id)


async def _replay_since(
    season: Season, everything: list[Season], since: datetime, cause: Game, is_home: bool
) -> bool:
    """False if too many games have ended since. `is_home` says if the cause belongs here."""
    live, since = (season.id, season.generation), since.astimezone(UTC)
    rated = f"{_LIVE} AND ended_at >= $3"
    latest_first = f"{rated} ORDER BY ended_at DESC, game_id DESC LIMIT {LONGEST_REWIND + 1}"
    undone = await select(RatedGame, latest_first, *live, since)
    if len(undone) > LONGEST_REWIND:
        return False
    if any(row.game_id != cause.id for row in undone):
        games = games_for(season, everything).filter(ended_at__gte=since)
        contests = [contest async for batch in contests_of(games) for contest in batch]
        if not season.all_time:
            await _redraw_recent(games)
    else:  # as mostly, no other game has been rated since
        contests = await stored_contest(cause) if is_home else []
    changes = [Change(*each) for row in undone for each in row.changes]
    players = {change.member_id for change in changes} | {
        member_id for each in contests for seat in each.entrants for member_id, _quit in seat.stays
    }
    theirs = f"{_LIVE} AND member_id IN ({marks(players, 3)})"
    forms = forms_of(season, await select(Standing, theirs, *live, *players))
    for change in changes:
        forms.take_back(change)
    await change_rows(f"DELETE FROM ratings_game WHERE {rated}", *live, since)
    await change_rows(f"DELETE FROM ratings_standing WHERE {theirs}", *live, *players)
    await _write_games(season.id, season.generation, forms, contests)
    await _write_standings(season.id, season.generation, forms)
    return True


def forms_of(season: Season, standings: list[Standing]) -> Forms:
    forms = Forms(season.constants)
    for s in standings:
        forms[s.member_id] = Form(s.rating, s.games, s.wins, s.last_played, s.nations, s.uncounted)
    return forms


@atomic
async def mark_stale(guild_id: int, seasons: list[Season], because_of: Game | None = None) -> None:
    """The live rows stay on show until `refresh` has the new ones ready."""
    await lock_guild(guild_id)
    # Whatever moves a season's games may move those of its ladder's all-time table.
    all_time = Q(all_time=True, ladder__in=list({season.ladder for season in seasons}))
    stale = Season.filter(Q(id__in=[season.id for season in seasons]) | all_time, guild_id=guild_id)
    await stale.update(stale=True, revision=F("revision") + 1)
    await emit(
        guild_id, hookspecs.on_ratings_stale, guild_id, because_of.id if because_of else None
    )


async def rebuild(guild_id: int) -> None:
    await mark_stale(guild_id, await seasons_in_use(guild_id))
    await refresh(guild_id)


async def is_behind(guild_id: int) -> bool:
    """Whether games may have been missed: the plugin is off, or has yet to hear that it is back."""
    told = Delivery.filter(guild_id=guild_id, plugin="ratings", hook="on_plugins_changed")
    return "ratings" not in await enabled_plugins(guild_id) or await told.exists()


async def ratings_settled(guild_id: int) -> bool:
    """False while the ratings are catching up or being replayed."""
    replayed = Season.filter(guild_id=guild_id, stale=True, all_time=False)
    return not (await is_behind(guild_id) or await replayed.exists())


async def catch_up(guild_id: int) -> None:
    """For a reader who cannot wait for the outbox."""
    await (rebuild if await is_behind(guild_id) else refresh)(guild_id)


async def refresh(guild_id: int) -> None:
    """Returns once no season is stale. Run it outside any transaction."""
    await seasons_of(guild_id)
    async with _refreshing.setdefault(guild_id, asyncio.Lock()):
        while season := await _begin_generation(guild_id):
            try:
                await _replay(season)
            except IntegrityError:
                # Else the season, one of its games or one of its players has gone meanwhile.
                if await Season.exists(id=season.id, revision=season.revision):
                    raise


async def _replay(season: Season) -> None:
    generation, everything = season.generations_begun, await every_season(season.guild_id)
    games, forms = games_for(season, everything), await first_forms(season, everything)
    async for contests in contests_of(games):
        await _write_games(season.id, generation, forms, contests)
    await _write_standings(season.id, generation, forms)
    if await _switch(season, generation):
        await _discard(season_id=season.id, generation__lt=generation)
    else:
        await _discard(season_id=season.id, generation=generation)


@atomic
async def _begin_generation(guild_id: int) -> Season | None:
    await lock_guild(guild_id)
    stale = Season.filter(guild_id=guild_id, stale=True)
    if season := await stale.order_by("all_time", "-id").first():
        season.generations_begun += 1
        await season.save(update_fields=["generations_begun"])
    return season


@atomic
async def _switch(season: Season, generation: int) -> bool:
    """False if a result changed meanwhile, or another process finished a later replay."""
    await lock_guild(season.guild_id)
    unchanged = Season.filter(id=season.id, revision=season.revision, generation__lt=generation)
    if not await unchanged.update(generation=generation, stale=False):
        return False
    await publish_table(season)
    if not season.all_time:
        # The rows of both generations, so that a game that has left the season is drawn too.
        rated = RatedGame.filter(season_id=season.id).order_by().values("game_id")
        await _redraw_recent(Game.filter(guild_id=season.guild_id, id__in=Subquery(rated)))
    return True


async def _discard(**which: int) -> None:
    for model in (RatedGame, Standing):
        ids = [key for (key,) in await model.filter(**which).values_list("id")]
        for some in batched(sorted(ids), 5 * BATCH, strict=False):
            await atomic(model.filter(id__gte=some[0], id__lte=some[-1], **which).delete)()


async def _write_games(
    season_id: int, generation: int, forms: Forms, contests: list[Contest]
) -> None:
    def row(contest: Contest) -> tuple[object, ...]:
        seats, changes = forms.play(contest)
        winner = next(seat.rating for seat in seats if seat.won)
        upset = fmean([seat.rating for seat in seats if not seat.won]) - winner
        facts = contest.game_id, contest.ended_at, upset
        return season_id, generation, *facts, to_json(seats).decode(), to_json(changes).decode()

    # A long replay goes to a thread, so that the bot answers meanwhile.
    lazily = map(row, contests)
    is_long = len(contests) > LONGEST_REWIND
    rows = await asyncio.to_thread(list, lazily) if is_long else list(lazily)
    columns = ("season_id", "generation", "game_id", "ended_at", "upset", "seats", "changes")
    await insert_rows(RatedGame, columns, rows)


async def _write_standings(season_id: int, generation: int, forms: Forms) -> None:
    def row(member_id: int, form: Form) -> tuple[object, ...]:
        nation = max(sorted(form.nations), key=form.nations.__getitem__, default=None)
        record = form.rating, form.games, form.wins, form.last_played, form.uncounted
        return season_id, generation, member_id, *record, to_json(form.nations).decode(), nation

    record = ("rating", "games", "wins", "last_played", "uncounted")
    columns = ("season_id", "generation", "member_id", *record, "nations", "nation")
    rows = (row(member_id, form) for member_id, form in forms.items() if form.has_played)
    for some in batched(rows, BATCH, strict=False):
        await insert_rows(Standing, columns, some)


async def _redraw_recent(games: QuerySet[Game]) -> None:
    since = datetime.now(UTC) - CARDS_FOLLOW_FOR
    recent = games.filter(ended_at__gte=since, thread_id__isnull=False)
    for game in await recent.order_by("-ended_at").limit(MOST_CARDS):
        await redraw(game)
