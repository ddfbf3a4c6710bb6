"""Everything that the replay shows, as JSON in the reader's language. Run it in a thread."""

import json
from collections.abc import Mapping, Sequence

from civ5save import BARBARIANS, Player, Save
from civbot import Translator, Words
from civbot_game import nation
from civbot_saves.colours import player_colours
from civbot_saves.timeline import WONDER_NAME, Moment, MomentKind, moments_of, plain_text
from civbot_saves.web.replay_series import graphs_of
from civbot_saves.web.replay_world import Sheet, world_of
from civbot_saves.wonders import known_wonder, wonder_name

_ = Translator(__name__)

# Several times the longest real game. It keeps a forged log from freezing the page.
MAX_MOMENTS = 5000
FILTERS = {
    MomentKind.FOUNDED: "cities",
    MomentKind.RAZED: "wars",
    MomentKind.CAPTURED: "wars",
    MomentKind.WAR: "wars",
    MomentKind.PEACE: "wars",
    MomentKind.WONDER: "wonders",
    MomentKind.RELIGION: "other",
    MomentKind.PANTHEON: "other",
    MomentKind.OTHER: "other",
}
ENDINGS = {
    MomentKind.ELIMINATED: _("Eliminated"),
    MomentKind.IRRELEVANT: _("Left the game by vote"),
    MomentKind.VICTORY: _("Victory"),
}


def replay_json(save: Save, names: Mapping[int, str]) -> str:
    """`names` are the league's names by slot; other players keep their nicknames."""
    sheet = Sheet.of(save.map) if save.map else None
    moments, owners = moments_of(save), _owners(save, names)
    colours = player_colours({player.slot: player.nation for player in save.players})
    facts = {
        "first": min(save.start_turn, save.turn),
        "last": save.turn,
        "players": [
            {
                "slot": player.slot,
                "nation": plain_text(str(nation(player.nation).name)),
                "light": colours[player.slot].on_light,
                "dark": colours[player.slot].on_dark,
                "fell": player.eliminated_turn,
            }
            for player in save.players
        ],
        "owners": owners,
        "world": world_of(save, sheet, moments) if sheet else None,
        "moments": _timeline(save, moments, owners, sheet),
    }
    # One graph at a time: the encoder holds the interpreter's lock until it is done.
    graphs = ",".join(map(_encoded, graphs_of(save)))
    return f'{_encoded(facts)[:-1]},"graphs":[{graphs}]}}'


def _encoded(value: object) -> str:
    # With "<" escaped, it is also safe inside a <script> element.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def shown_name(player: Player) -> str:
    return plain_text(player.nickname) or plain_text(str(nation(player.nation).name))


def _owners(save: Save, names: Mapping[int, str]) -> dict[int, str]:
    minors = {
        each.slot: plain_text(each.key).removeprefix("MINOR_CIV_").replace("_", " ").title()
        or str(_("City-state"))
        for each in save.city_states
    }
    majors = {player.slot: names.get(player.slot) or shown_name(player) for player in save.players}
    return {BARBARIANS: str(_("Barbarians"))} | minors | majors


def _timeline(
    save: Save, moments: Sequence[Moment], owners: Mapping[int, str], sheet: Sheet | None
) -> list[dict[str, object]]:
    majors = {player.slot for player in save.players}
    rows: dict[object, dict[str, object]] = {}
    for moment in moments:
        is_minor = majors.isdisjoint((moment.player, moment.other))
        if is_minor and moment.kind is MomentKind.FOUNDED:
            continue
        # The game repeats some announcements once for each player.
        key = (moment.turn, moment.text) if moment.kind is MomentKind.OTHER else moment
        rows[key] = rows.get(key) or {
            "turn": moment.turn,
            "kind": moment.kind,
            "filter": "other" if is_minor else FILTERS.get(moment.kind),
            "player": moment.player,
            "other": moment.other,
            "tile": sheet.tile(moment.plot) if sheet else None,
            "text": str(_wording(moment, owners)),
        }
    return list(rows.values())[-MAX_MOMENTS:]


def _wording(moment: Moment, owners: Mapping[int, str]) -> Words:
    """Our own words where the facts are known, and otherwise the game's sentence."""
    other = None if moment.other is None else owners.get(moment.other)
    city = moment.name or _("a city")
    match moment.kind:
        case MomentKind.FOUNDED:
            return _("Founded {city}", city=city)
        case MomentKind.CAPTURED if other:
            return _("Captured {city} from {loser}", city=city, loser=other)
        case MomentKind.CAPTURED:
            return _("Captured {city}", city=city)
        case MomentKind.RAZED:
            return _("Razed {city}", city=city)
        case MomentKind.WONDER if moment.name:
            return _("Built {wonder}", wonder=wonder_name(moment.name))
        case MomentKind.WAR if moment.name:
            return _("Declared war on {rival}", rival=other or moment.name)
        case MomentKind.PEACE if moment.name:
            return _("Made peace with {rival}", rival=other or moment.name)
        case MomentKind.OTHER if project := _project(moment):
            return _("Completed {project}", project=project)
    return ENDINGS.get(moment.kind, moment.text)


def _project(moment: Moment) -> Words | None:
    """The log words a project like a wonder, but puts it in no city."""
    found = WONDER_NAME.search(moment.text)
    return known_wonder(found[1]) if found else None
