"""What a lobby needs of ratings to make fair sides."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from civbot_game import Game
from civbot_ratings.formula import chances
from civbot_ratings.models import Season
from civbot_ratings.queries import ratings_of
from civbot_ratings.seasons import latest_of, season_if_finished, seasons_for


async def ratings_for(game: Game, member_ids: Iterable[int]) -> dict[int, float]:
    """The members' present ratings on the game's ladder, by member id, for balancing sides.

    A newcomer has the starting rating. Between seasons, the last one's ratings are given.
    """
    ids = list(member_ids)
    return dict(zip(ids, await ratings_of(await _season(game), ids), strict=True))


async def side_chances(game: Game, sides: Sequence[Sequence[int]]) -> list[float]:
    """Each side's chance to win on the game's ladder, given its members' ids.

    A side is as strong as the mean of its members' ratings, and an empty one as a newcomer.
    """
    season, ids = await _season(game), [key for side in sides for key in side]
    ratings = dict(zip(ids, await ratings_of(season, ids), strict=True))
    means = [fmean([ratings[key] for key in side] or [season.constants.start]) for side in sides]
    return chances(means, season.constants.scale) if sides else []


async def _season(game: Game) -> Season:
    seasons = await seasons_for(game)
    return season_if_finished(game, seasons) or latest_of(seasons)
