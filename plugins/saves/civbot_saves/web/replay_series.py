"""The graphs of a save: their names, their order and their compact form."""

import re
from collections.abc import Iterable

from civ5save import Save, Series
from civbot import Text, Translator, Words

_ = Translator(__name__)

# The game's own keys, misspellings included.
GROUPS: list[tuple[Text, dict[str, Text]]] = [
    (
        _("Main"),
        {
            "SCORE": _("Score"),
            "SCIENCEPERTURN": _.pgettext("graph", "Science"),
            "PRODUCTIONPERTURN": _("Production"),
            "MILITARYMIGHT": _("Army"),
            "POPULATION": _("Population"),
            "CULTUREPERTURN": _("Culture"),
        },
    ),
    (
        _("Empire"),
        {
            "CITYCOUNT": _("Cities"),
            "TOTALLAND": _("Territory"),
            "FOODPERTURN": _("Food per turn"),
            "EXCESSHAPINESS": _("Net happiness"),
            "HAPPINESS": _("Happiness"),
            "UNHAPPINESS": _("Unhappiness"),
            "GOLDENAGETURNS": _("Golden age turns"),
            "NUMBEROFWORKERS": _("Workers"),
            "IMPROVEDTILES": _("Improved tiles"),
            "WORKEDTILES": _("Worked tiles"),
            "NUMREVEALEDTILES": _("Revealed tiles"),
            "TOTALCHOPS": _("Forests chopped"),
            "TURNSSTAGNATED": _("Turns of stagnation"),
        },
    ),
    (
        _("Progress"),
        {
            "TECHSKNOWN": _("Technologies"),
            "NUMBEROFPOLICIES": _("Social policies"),
            "TOTALCULTURE": _("Stored culture"),
            "FAITHPERTURN": _("Faith per turn"),
            "TOTALFAITH": _("Stored faith"),
            "NUMBUILTWONDERS": _("Wonders"),
            "LOSTHAMMERSFROMLOSTWONDERS": _("Production lost on wonders"),
            "NUMSTOLENSCIENCE": _("Stolen science"),
            "NUMDELEGATES": _("Delegates"),
        },
    ),
    (
        _("Economy"),
        {
            "GOLDPERTURN": _("Gold per turn"),
            "TOTALGOLD": _("Treasury"),
            "GPTCITYCONNECTIONS": _("Gold from city connections"),
            "GPTINTERNATIONALTRADE": _("Gold from trade routes"),
            "GPTDEALS": _("Gold from deals"),
            "UNITMAINTENANCE": _("Unit upkeep"),
            "BUILDINGMAINTENANCE": _("Building upkeep"),
            "IMPROVEMENTMAINTENANCE": _("Improvement upkeep"),
            "GOLDSPENTBUYS": _("Gold spent on purchases"),
            "GOLDSPENTUPGRADES": _("Gold spent on upgrades"),
            "GOLDFROMBULLING": _("Gold from tribute"),
            "WORKERSFROMBULLING": _("Workers from tribute"),
        },
    ),
    (
        _("Warfare"),
        {
            "NUMTRAINEDUNITS": _("Units trained"),
            "NUMKILLEDUNITS": _("Units killed"),
            "NUMLOSTUNITS": _("Units lost"),
            "DAMAGEDEALTTOUNITS": _("Damage dealt to units"),
            "DAMAGEDEALTTOCITIES": _("Damage dealt to cities"),
            "DAMAGETAKENBYUNITS": _("Damage taken by units"),
            "DAMAGETAKENBYCITIES": _("Damage taken by cities"),
            "UNITSDAMAGEHEALED": _("Damage healed"),
        },
    ),
]
GREAT_PEOPLE = {
    "SCIENTISTS": _("Great Scientists"),
    "ENGINEERS": _("Great Engineers"),
    "MERCHANTS": _("Great Merchants"),
    "WRITERS": _("Great Writers"),
    "ARTISTS": _("Great Artists"),
    "MUSICIANS": _("Great Musicians"),
    "GENERALS": _("Great Generals"),
    "ADMIRALS": _("Great Admirals"),
    "PROPHETS": _("Great Prophets"),
}
GROUPS.append(
    (
        _("Great people"),
        {
            prefix + key: name
            for key, people in GREAT_PEOPLE.items()
            for prefix, name in (
                ("TOTALNUMOF", people),
                ("NUMOFBORN", _("{people}: born", people=people)),
                ("NUMOFBOUGHT", _("{people}: bought", people=people)),
            )
        },
    )
)
FROM_MODS = _("From the mod")
NAMED = {key: (group, name) for group, names in GROUPS for key, name in names.items()}

# A mod's keys have no spaces. These words are enough to make most of them readable.
WORDS = """ANTIQUITY BARBARIAN BOUGHT BUILDING BUILT CAMP CAPITAL CAPTURED CITIES CITY CLEARED
    CULTURE DAMAGE DEALT DEMOGRAPHIC EFFECTIVE FAITH FOOD FOUNDED FROM GOLD GOLDEN GREAT HAPPINESS
    INFLUENCE KILL KILLED LOST LUXURIES LUXURY NUM NUMBER OPENED PEOPLE PER PILLAGED PILLAGING
    POLICIES POPULATION PRODUCTION PURCHASED RELIGION RESOURCE ROUTE RUIN SCIENCE SPECIALIST SPENT
    SPIES STATE STOLEN TECH TILE TIME TOTAL TOURISM TRADE TURN UNIT WONDER WORK WORKED WORKER"""
KNOWN_WORD = re.compile(
    f"((?:{'|'.join(sorted(WORDS.split(), key=len, reverse=True))})(?:S(?![CPT]))?)"
)


def readable(key: str) -> str:
    """NUMTIMESOPENEDDEMOGRAPHICS becomes "Times opened demographics"."""
    words = " ".join(KNOWN_WORD.split(key[:80])).replace("_", " ").lower()
    return re.sub(r"^num(ber)? (of ?)?", "", " ".join(words.split())).capitalize() or key[:80]


def graphs_of(save: Save) -> Iterable[dict[str, object]]:
    """Each graph that is not zero throughout, with a line for each player."""
    found = dict.fromkeys(key for player in save.players for key in player.series)
    for key in [*(key for key in NAMED if key in found), *(k for k in found if k not in NAMED)]:
        lines = [player.series.get(key, Series()) for player in save.players]
        if any(value for line in lines for _turn, value in line):
            labels: tuple[Words, Words] = NAMED.get(key) or (FROM_MODS, readable(key))
            group, name = map(str, labels)
            yield {"key": key, "name": name, "group": group, "lines": list(map(_runs, lines))}


def _runs(line: Series) -> list[list[int]]:
    """Each stretch of turns as its first turn, then the changes of value, which compress well."""
    runs: list[list[int]] = []
    expected, before = None, 0
    for turn, value in line:
        if turn != expected:
            runs.append([turn])
            before = 0
        runs[-1].append(value - before)
        expected, before = turn + 1, value
    return runs
