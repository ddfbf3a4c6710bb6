"""A leaderboard's lines, and pages of them."""

from math import ceil

from civbot import Text, Translator, Words, compose, joined
from civbot.discord import Button
from civbot_ratings.models import Season
from civbot_ratings.queries import Row
from civbot_ratings.wording import MEDALS, entry_rules, record

_ = Translator(__name__)

PAGE = 15


def line(row: Row, own: Row | None = None) -> Text:
    place = MEDALS.get(row.place or 0) or compose("`{place:>2}`", place=row.place or "—")
    head = compose("{place} **{name}**", place=place, name=row.name)
    facts: list[Words] = [head, str(round(row.rating)), *record(row.games, row.wins)]
    return joined(" · ", [*facts, _("◀ you") if row is own else None])


def table_title(season: Season) -> Text:
    return joined(" · ", [_("Leaderboard"), season.title])


def table_footer(season: Season, players: int, page: Text | None = None) -> Text:
    counted = _.ngettext("{n} player", "{n} players", players)
    return joined(" · ", [counted, page, *entry_rules(season)])


class Page[T]:
    """A page of a list. A number that is out of range gives the nearest page."""

    def __init__(self, everything: list[T], number: int) -> None:
        self.last = max(1, ceil(len(everything) / PAGE))
        self.number = min(max(number, 1), self.last)
        self.items = everything[(self.number - 1) * PAGE : self.number * PAGE]

    @property
    def label(self) -> Text | None:
        text = _("page {page} of {pages}", page=self.number, pages=self.last)
        return text if self.last > 1 else None

    def buttons(self, prefix: str) -> list[Button]:
        targets = ((_("Previous"), self.number - 1), (_("Next"), self.number + 1))
        return [
            Button(label, f"{prefix}:{target}", disabled=not 1 <= target <= self.last)
            for label, target in targets
            if self.last > 1
        ]
