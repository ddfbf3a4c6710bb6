"""Changes of seasons in the server's journal."""

from collections.abc import Callable
from datetime import datetime

from civbot import Actor, ServerEntry, Text, Translator, Words, joined, record_change
from civbot.discord import timestamp
from civbot_ratings.models import UNNAMED, Season

_ = Translator(__name__)


async def record_season(actor: Actor, kind: str, season: Season) -> None:
    dates = [moment and moment.isoformat() for moment in (season.starts_at, season.ends_at)]
    await record_change(actor, kind, name=season.name, dates=dates)


def _season(entry: ServerEntry) -> Text:
    start, end = (
        moment and timestamp(datetime.fromisoformat(moment), "f")
        for moment in entry.details["dates"]
    )
    dates = [start and _("from {day}", day=start), end and _("until {day}", day=end)]
    return joined(" · ", [entry.details["name"] or UNNAMED, *dates])


def opening_text(season: Words, players: int) -> Text:
    if not players:
        return _("The opening ratings of “{season}” are removed.", season=season)
    return _.ngettext(
        "“{season}” opens with the ratings of {n} player.",
        "“{season}” opens with the ratings of {n} players.",
        players,
        season=season,
    )


TEXTS: dict[str, Callable[[ServerEntry], Text]] = {
    "ratings.opening": lambda entry: opening_text(
        entry.details["name"] or UNNAMED, entry.details["players"]
    ),
    "ratings.season_added": lambda entry: _("Season added: {season}", season=_season(entry)),
    "ratings.season_ended": lambda entry: _("Season's end set: {season}", season=_season(entry)),
    "ratings.season_edited": lambda entry: _("Season changed: {season}", season=_season(entry)),
    "ratings.season_deleted": lambda entry: _("Season deleted: {season}", season=_season(entry)),
}
