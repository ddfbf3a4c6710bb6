"""Where a season's replay begins."""

from collections import defaultdict
from statistics import fmean

from civbot_ratings.formula import Form, Forms
from civbot_ratings.models import Opening, Season


async def opening_forms(season: Season) -> Forms:
    """Two merged players' rows count as one, with their ratings weighed by their games."""
    rows: dict[int, list[Opening]] = defaultdict(list)
    for row in await Opening.filter(season_id=season.id).order_by("id"):
        rows[row.member_id].append(row)
    forms = Forms(season.constants)
    for member_id, own in rows.items():
        ratings = [row.rating for row in own]
        forms[member_id] = Form(
            fmean(ratings, [row.games or 1 for row in own]) if own[1:] else ratings[0],
            sum(row.games or 0 for row in own),
            sum(row.wins for row in own),
            max(row.at for row in own).timestamp(),
            uncounted=not all(row.games for row in own),
        )
    return forms
