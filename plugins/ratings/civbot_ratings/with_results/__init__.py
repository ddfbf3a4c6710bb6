"""Ladders, seasons and opening ratings in imported and exported files."""

from datetime import UTC, datetime

from civbot import Member, Refusal, Text, Translator, hookimpl, id_list, joined
from civbot_ratings.contests import unstored_contests
from civbot_ratings.division import MAIN, TEAMS, ladder_for, on_ladder
from civbot_ratings.formula import Forms
from civbot_ratings.grace import set_timers
from civbot_ratings.ladder_actions import divide, drop
from civbot_ratings.ladders import ladders_of
from civbot_ratings.models import UNNAMED, Ladder, Opening, Pin, Season, Standing
from civbot_ratings.preview import forms_if
from civbot_ratings.replay import mark_stale, refresh
from civbot_ratings.seasons import (
    every_season,
    games_in,
    latest_of,
    new_season,
    of_ladder,
    played,
    season_at,
    seasons_in_use,
    seasons_of,
)
from civbot_ratings.settings import differences_of
from civbot_ratings.with_results import tables  # noqa: F401 (it adds a terminal command)
from civbot_ratings.with_results.ladders import definition
from civbot_ratings.with_results.planning import plan_for
from civbot_results import (
    Arrival,
    Candidate,
    Forecast,
    ForecastRow,
    Prospect,
    SeasonsOfGames,
    SeasonSpan,
)
from civbot_results import Opening as OpeningInFile

_ = Translator(__name__)

MOST_NAMED = 5


@hookimpl
async def import_warning(
    guild_id: int, games: list[Candidate], spans: list[SeasonSpan], first: bool
) -> Text | None:
    try:
        plan = await plan_for(guild_id, games, spans, first)
    except Refusal as refusal:  # with which the import itself will end
        return refusal.reason
    ladders, lines = plan.ladders, []
    if added := [each.name for each in ladders.added if each.is_added]:
        lines.append(_("New ladders: {names}.", names=", ".join(added)))
    if strays := [game.ladder for game in games if game.ladder and not ladders.agrees(game)]:
        lines.append(
            _(
                "Games that go to another ladder than the file's ({names}), by their mode and "
                "type: {n}. Add a ladder with /ladder add to rate them apart.",
                names=", ".join(name[:40] for name in sorted(set(strays))[:MOST_NAMED]),
                n=len(strays),
            )
        )
    if homeless := sum(plan.home(game) is None for game in games):
        lines.append(
            _(
                "Games that fall in no season, and so change no rating: {n}. "
                "Change a season's dates with /season edit to rate them.",
                n=homeless,
            )
        )
    return joined("\n", lines) if lines else None


@hookimpl
async def import_table(
    guild_id: int, games: list[Prospect], spans: list[SeasonSpan], first: bool
) -> Forecast | None:
    """Of the season that gets the latest game, on the main ladder if that gets any."""
    if not games:
        return None
    if await Season.exists(guild_id=guild_id):
        await refresh(guild_id)
    candidates = [
        Candidate(game.ended_at, season, ladder, game.mode, game.rules, game.started_at)
        for game, season, ladder in games
    ]
    try:
        plan = await plan_for(guild_id, candidates, spans, first)
    except Refusal:  # `import_warning` tells of it
        return None
    homes = list(map(plan.home, candidates))
    season = max(filter(None, reversed(homes)), key=lambda s: s.ladder == MAIN, default=None)
    own = (each.game for each, home in zip(games, homes, strict=True) if home is season)
    if season is None or not (contests := unstored_contests(own)):
        return None
    today: dict[int, float] = {}
    if season.pk is None:
        forms = Forms(season.constants)
        for contest in contests:
            forms.play(contest)
    else:
        today, forms = await forms_if(season, contests[0].ended_at, contests)
    rows = (ForecastRow(key, f.rating, today.get(key), f.games) for key, f in forms.items())
    return Forecast(season.title, sorted(rows, key=lambda row: -row.rating))


@hookimpl
async def games_imported(
    guild_id: int, games: list[Arrival], spans: list[SeasonSpan], first: bool, import_id: int | None
) -> None:
    await seasons_in_use(guild_id)
    plan = await plan_for(guild_id, games, spans, first)
    for ladder in plan.ladders.added:
        ladder.import_id = import_id
        await ladder.save()
    for name, part in plan.parts.items():
        if name == TEAMS and not part.replaced and [s.pk for s in part.seasons] == [None]:
            continue  # its first season waits for its first game
        for season in (each for each in part.seasons if each.pk is None):
            season.import_id = import_id
            await season.save()
            if not season.has_ended(datetime.now(UTC)):
                await set_timers(season)
        if part.replaced and part.replaced.pk:
            heir = latest_of(of_ladder(part.seasons, name))
            await Opening.filter(season_id=part.replaced.id).update(season_id=heir.id)
            await part.replaced.delete()
    await Pin.bulk_create(
        Pin(game_id=game.game_id, season_id=home.id)
        for game in games
        if (home := plan.named_season(game)) and not home.holds(game.ended_at)
    )
    await divide(guild_id)


@hookimpl
async def openings_imported(guild_id: int, openings: list[OpeningInFile], import_id: int) -> None:
    seasons = await seasons_of(guild_id)
    for each in openings:
        await Opening.create(
            season=next(season for season in seasons if season.is_called(each.season)),
            member_id=each.member_id,
            listed_as=each.member_id,
            rating=each.rating,
            games=each.games,
            wins=each.wins,
            at=each.at or datetime.now(UTC),
            import_id=import_id,
        )
    await mark_stale(guild_id, seasons)


@hookimpl
async def import_undone(guild_id: int, import_id: int, member_ids: list[int]) -> None:
    """Its ladders and seasons go too, but for those with other games or opening ratings by now."""
    await Opening.filter(import_id=import_id).delete()
    await Standing.filter(member_id__in=id_list(member_ids)).delete()  # the replay writes them anew
    claims = (await every_season(guild_id))[0].claims
    for ladder in await ladders_of(guild_id):
        games = played(guild_id).filter(on_ladder(claims, ladder.name))
        if ladder.import_id == import_id and not await games.exists():
            await drop(ladder)
        else:
            await _undo_seasons(ladder, import_id)
    await mark_stale(guild_id, await every_season(guild_id))


async def _undo_seasons(ladder: Ladder, import_id: int) -> None:
    seasons = of_ladder(await every_season(ladder.guild_id), ladder.name)
    added = [season for season in seasons if season.import_id == import_id]
    if added and added == seasons:  # they took the place of the default season
        await (first := await new_season(ladder, starts_at=ladder.since)).save()
        await Opening.filter(season_id__in=[each.id for each in added]).update(season_id=first.id)
    for season in added:
        games = played(ladder.guild_id).filter(on_ladder(season.claims, ladder.name))
        has_games = await games_in(games, season).exists()
        if added == seasons or not (has_games or await Opening.exists(season_id=season.id)):
            await season.delete()


@hookimpl
async def link_undone(member: Member, placeholder: Member, former_ids: list[int]) -> None:
    theirs = Opening.filter(member_id=member.id, listed_as__in=id_list(former_ids))
    await theirs.update(member_id=placeholder.id)
    own = Opening.filter(member_id=placeholder.id, listed_as=former_ids[0])
    await own.update(listed_as=placeholder.id)


@hookimpl
async def exported_seasons(guild_id: int) -> SeasonsOfGames:
    everything, kept = await every_season(guild_id), await ladders_of(guild_id)
    seasons = {each.name: of_ladder(everything, each.name) for each in kept}
    titles = {s.id: s.name or UNNAMED.in_language("en") for own in seasons.values() for s in own}
    pins = dict(await Pin.filter(season_id__in=list(titles)).values_list("game_id", "season_id"))
    claims, names, ladders = seasons[MAIN][0].claims, {}, {}
    for key, mode, rules, started_at, ended_at in await played(guild_id).values_list(
        "id", "mode", "rules", "started_at", "ended_at"
    ):
        ladders[key] = ladder = ladder_for(claims, mode, rules, started_at)
        pinned = next((each for each in seasons[ladder] if each.id == pins.get(key)), None)
        if season := pinned or season_at(seasons[ladder], ended_at):
            names[key] = titles[season.id]
    spans = [
        SeasonSpan(
            titles[s.id],
            s.starts_at,
            s.ends_at,
            await differences_of(s, each),
            each.name,
            definition(each),
        )
        for each in kept
        for s in seasons[each.name]
    ]
    openings = [
        OpeningInFile(titles[o.season_id], o.member_id, o.rating, o.games, o.wins, o.at)
        for o in await Opening.filter(season_id__in=list(titles)).order_by("id")
    ]
    return SeasonsOfGames(spans, names, openings, ladders)
