"""Changes of seasons and ladders in the server's journal."""

from collections.abc import Callable
from datetime import datetime

from civbot import Actor, ServerEntry, Text, Translator, Words, joined, record_change
from civbot.discord import timestamp
from civbot_ratings.division import MAIN
from civbot_ratings.models import BUILT_IN, UNNAMED, Season, on_its_ladder

_ = Translator(__name__)


async def record_season(actor: Actor, kind: str, season: Season) -> None:
    dates = [moment and moment.isoformat() for moment in (season.starts_at, season.ends_at)]
    await record_change(actor, kind, name=season.name, dates=dates, ladder=season.ladder)


def _season(entry: ServerEntry) -> Text:
    start, end = (
        moment and timestamp(datetime.fromisoformat(moment), "f")
        for moment in entry.details["dates"]
    )
    dates = [start and _("from {day}", day=start), end and _("until {day}", day=end)]
    title = on_its_ladder(entry.details.get("ladder", MAIN), entry.details["name"] or UNNAMED)
    return joined(" · ", [title, *dates])


def _ladder_set(entry: ServerEntry) -> Text:
    name, rule, value = (entry.details[key] for key in ("name", "rule", "value"))
    key, shown = f"ratings.{rule}", None if value is None else f"{value:g}"
    return _(
        "Ladder “{ladder}”: {setting} → {value}",
        ladder=BUILT_IN.get(name, name),
        setting=key,
        value=shown or _("as on the server"),
    )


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
    "ratings.ladder_added": lambda entry: _("Ladder added: {name}", **entry.details),
    "ratings.ladder_removed": lambda entry: _("Ladder removed: {name}", **entry.details),
    "ratings.ladder_renamed": lambda entry: _("Ladder renamed: {old} → {name}", **entry.details),
    "ratings.ladder_set": _ladder_set,
    "ratings.season_added": lambda entry: _("Season added: {season}", season=_season(entry)),
    "ratings.season_ended": lambda entry: _("Season's end set: {season}", season=_season(entry)),
    "ratings.season_edited": lambda entry: _("Season changed: {season}", season=_season(entry)),
    "ratings.season_deleted": lambda entry: _("Season deleted: {season}", season=_season(entry)),
}
