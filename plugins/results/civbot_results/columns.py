"""What people call the columns, in English and Ukrainian."""

import re
from dataclasses import dataclass, field

# Spellings are written as `_bare` leaves them.
HEADINGS = {
    "game": "game|gameid|gameno|gamenumber|game#|game№|id|no|number|#|№|match|matchid"
    "|гра|номер|номергри|№гри|гра№|idгри|партія|матч",
    "date": "date|gamedate|dateplayed|played|playedat|playedon|datetime|day|finished|finishedat"
    "|ended|endedat|timestamp|дата|датагри|день|завершено|датазавершення|датаічас|датайчас",
    "time": "time|час",
    "started": "started|startedat|розпочато",
    "player": "player|playername|name|nick|nickname|гравець|імя|імягравця|нік|нікнейм|учасник",
    "place": "place|placement|rank|position|finish|місце|позиція",
    "won": "won|win|iswinner|result|outcome|виграв|виграла|переміг|перемогла|виграш|результат",
    "winner": "winner|winners|переможець|переможці|переможниця",
    "others": "others|other|otherplayers|players|losers|loser|opponents|opponent|participants"
    "|rest|інші|іншігравці|гравці|учасники|решта|суперники|суперник|переможені|програли",
    "nation": "nation|civ|civilization|civilisation|нація|цивілізація",
    "victory": "victory|victorytype|wintype|wincondition|перемога|типперемоги|видперемоги",
    "type": "type|gametype|rules|mod|тип|типгри|правила|мод",
    "mode": "mode|режим",
    "turns": "turns|turn|lastturn|ходи|ходів|хід|кількістьходів",
    "discord_id": "discordid|userid|discorduserid|iddiscord|діскордid|дискордid",
    "namesake": "namesake|тезка",
    "seat": "seat|слот",
    "from_turn": "fromturn|зходу",
    "quit": "quit|quitter|вихід|лів",
    "rated": "rated|рейтингова",
    "unrated": "unrated|нерейтингова",
    "voided": "voided|void|анульована|анульовано",
    "season": "season|сезон",
    "season_start": "seasonstart|початоксезону",
    "season_end": "seasonend|кінецьсезону",
    "season_rules": "seasonrules|правиласезону",
}
_MEANINGS = {spelling: name for name, known in HEADINGS.items() for spelling in known.split("|")}
_NUMBERED_PLAYER = re.compile(
    r"(?:p|player|other|loser|opponent|гравець|учасник|суперник|інший|переможений)[#№]?\d{1,2}"
)
_NUMBERED_WINNER = re.compile(r"(?:winner|переможець)\d{1,2}")
_NUMBERED_PLACE = re.compile(
    r"(?:place|місце)(\d{1,2})|(\d{1,2})(?:(?:st|nd|rd|th)(?:place)?|(?:е|ге|тє|те|ше)?місце)"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


@dataclass
class Layout:
    """Where each fact stands in a table's rows."""

    header: list[str]
    columns: dict[str, int] = field(default_factory=dict)
    # For one row per game: each column of names, its place, and whether a cell may list several.
    names: list[tuple[int, int | None, bool]] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)

    @property
    def known(self) -> int:
        """How many of the headings mean something."""
        return len({*self.columns.values(), *(index for index, _place, _list in self.names)})

    @property
    def is_per_game(self) -> bool:
        if "player" in self.columns and "game" in self.columns and "player" not in self.repeated:
            return False
        return len(self.names) > 1 and any(place == 1 for _index, place, _list in self.names)

    @property
    def missing(self) -> list[str]:
        needed = ["date"] if self.is_per_game else ["game", "date", "player"]
        absent = [name for name in needed if name not in self.columns]
        if not self.is_per_game and not {"place", "won", "winner", "victory"} & self.columns.keys():
            absent.append("place")
        return absent

    def cell(self, cells: list[str], name: str) -> str:
        index = self.columns.get(name, len(cells))
        return cells[index] if index < len(cells) else ""


def _bare(heading: str) -> str:
    return re.sub(r"\(.*\)|[^\w#№]|[_ʼ]", "", heading.casefold())


def layout_of(header: list[str]) -> Layout:
    layout = Layout(header)
    for index, bare in enumerate(map(_bare, header)):
        name = _MEANINGS.get(bare)
        if name in ("winner", "others", "player"):
            layout.names.append((index, 1 if name == "winner" else None, name != "player"))
        elif _NUMBERED_PLAYER.fullmatch(bare):
            layout.names.append((index, None, False))
        elif _NUMBERED_WINNER.fullmatch(bare):
            layout.names.append((index, 1, False))
        elif found := _NUMBERED_PLACE.fullmatch(bare):
            layout.names.append((index, int(found[1] or found[2]), False))
        elif bare in ("runnerup", "другемісце"):
            layout.names.append((index, 2, False))
        elif (word := bare.removesuffix("place")) in _ORDINALS:
            layout.names.append((index, _ORDINALS.index(word) + 1, False))
        if name == "game" and bare in ("id", "no", "number", "#", "№", "номер"):
            name = "counter"  # beside a `game` column it only counts the rows
        if name in layout.columns:
            layout.repeated.append(name)
        elif name:
            layout.columns[name] = index
    if "counter" in layout.columns:
        layout.columns.setdefault("game", layout.columns.pop("counter"))
    return layout
