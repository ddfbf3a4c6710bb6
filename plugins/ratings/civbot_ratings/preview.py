"""Whose rating a correction or an import would move."""

import asyncio
from datetime import datetime
from itertools import batched

from civbot import Member, Text, Translator, joined
from civbot_game import Game
from civbot_ratings.contests import BATCH, contest_of, contests_of, counted_games
from civbot_ratings.division import MAIN
from civbot_ratings.formula import Change, Contest, Forms
from civbot_ratings.grace import late_for
from civbot_ratings.models import Season
from civbot_ratings.queries import changes_in, live_games, live_standings, outcomes_of
from civbot_ratings.replay import forms_of, refresh
from civbot_ratings.seasons import season_of, seasons_for
from civbot_ratings.wording import move_lines

_ = Translator(__name__)

MOST_NAMED = 20


async def moves_if(
    game: Game, season: Season, *, leaves: bool = False
) -> dict[int, tuple[float, float]]:
    """Today's rating and the one that would replace it, by member id, for a game in memory."""
    added = [] if leaves else list(filter(None, [contest_of(game)]))
    now, forms = await forms_if(season, game.ended_at, added, without=game.id)
    start = season.constants.start
    return {member_id: (now.get(member_id, start), f.rating) for member_id, f in forms.items()}


async def forms_if(
    season: Season, start: datetime | None, added: list[Contest], without: int = 0
) -> tuple[dict[int, float], Forms]:
    """Today's ratings, and the forms once the games from `start` on are played with these."""
    forms = forms_of(season, await live_standings(season))
    now = {member_id: form.rating for member_id, form in forms.items()}
    since = live_games(season).filter(ended_at__gte=start).order_by("-ended_at", "-game_id")
    game_ids = [key for (key,) in await since.values_list("game_id")]
    undone: dict[int, list[Change]] = {}
    for some in batched(game_ids, BATCH, strict=False):
        undone |= await changes_in(some)
    others = counted_games(season).filter(ended_at__gte=start).exclude(id=without)
    contests: list[Contest] = [each async for batch in contests_of(others) for each in batch]
    contests += added

    def play_again() -> None:
        for game_id in game_ids:
            for change in undone.get(game_id, ()):
                forms.take_back(change)
        for contest in sorted(contests, key=lambda each: (each.ended_at, each.game_id)):
            forms.play(contest)

    await asyncio.to_thread(play_again)
    return now, forms


async def effects_of(game: Game) -> Text:
    """New sides can take a game to another ladder, and then two tables move."""
    await refresh(game.guild_id)
    seasons, had = await seasons_for(game), (await outcomes_of([game])).get(game.id)
    home = late_for(game, seasons) or await season_of(game, seasons)
    tables = [(home, await moves_if(game, home))] if home else []
    if had and had.season != home:
        tables.insert(0, (had.season, await moves_if(game, had.season, leaves=True)))
    members = await Member.filter(guild_id=game.guild_id).values_list("id", "name")
    in_game = {member.id: game.name_of(member) for member in game.everyone}  # tells twins apart
    lines: list[Text] = []
    for season, moves in tables:
        named = ((in_game.get(key, name), *moves[key]) for key, name in members if key in moves)
        if moved := move_lines(named, season.constants.start, MOST_NAMED // len(tables)):
            heading = (
                _("**Today's ratings would move:**")
                if season.ladder == MAIN and len(tables) == 1
                else _("Ratings in “{season}” would move:", season=season.title)
            )
            lines += [heading, *moved]
    return joined("\n", lines) if lines else _("Nobody's rating moves.")
