"""What people call the columns, in English and Ukrainian."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from civbot_results.places import MEDALS, ORDINALS

# Spellings are written as `bare` leaves them.
HEADINGS = {
    "game": "game|gameid|gameno|gamenumber|game#|game№|match|matchid"
    "|гра|номергри|№гри|гра№|idгри|партія|матч",
    "counter": "id|no|number|#|№|номер",  # beside a `game` column it only counts the rows
    "date": "date|gamedate|dateplayed|played|playedat|playedon|datetime|day|finished|finishedat"
    "|ended|endedat|timestamp|дата|датагри|день|завершено|датазавершення|датаічас|датайчас",
    "time": "time|час",
    "started": "started|startedat|розпочато",
    "player": "player|playername|name|nick|nickname|гравець|імя|імягравця|нік|нікнейм|учасник",
    "place": "place|placement|rank|position|finish|місце|позиція",
    "score": "score|points|очки",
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
    "side": "side|team|teamname|команда|сторона",
    "from_turn": "fromturn|зходу",
    "quit": "quit|quitter|вихід|лів",
    "rated": "rated|рейтингова",
    "unrated": "unrated|нерейтингова",
    "voided": "voided|void|анульована|анульовано",
    "season": "season|сезон",
    "season_start": "seasonstart|початоксезону",
    "season_end": "seasonend|кінецьсезону",
    "season_rules": "seasonrules|правиласезону",
    "ladder": "ladder|залік",
    "ladder_rules": "ladderrules|правилазаліку",
}
# These count only where no column has a plainer heading for the same thing.
LIKELY = {
    "game": "matchno|matchnumber|match#|playid|gamename|gametitle|назвагри|номерпартії|№партії",
    "date": "enddate|matchdate|коли",
    "player": "who|user|username|participant|хто",
    "place": "places|pos|placing|finalplace|finalrank|finalposition|finishedas|місця",
    "score": "scores|pts|vp|finalscore|totalscore|victorypoints|бали|рахунок",
    "winner": "winningplayer|winnername|wonby|whowon|хтопереміг|хтовиграв",
    "others": "losingplayer|playernames|whoplayed|lineup|склад|хтограв",
    "ranking": "ranking|finishingorder|finishorder|порядокмісць",
    "nation": "faction|nations|civs|civilizations|civilisations|нації|цивілізації",
    "victory": "typeofwin|typeofvictory|victorycondition|winmethod|howdidtheywin|howwon",
    "turns": "#turns|#ofturns|numberofturns|turncount|finalturn|totalturns",
    # What is known to be no player, where the other headings are players' names.
    "ignore": "ignore|map|maptype|mapsize|size|speed|difficulty|duration|length|hours|minutes"
    "|note|notes|comment|comments|location|host|total|sum|average|avg|year|month"
    "|week|round|session|table|#players|#ofplayers|playercount|numberofplayers|пропустити|мапа"
    "|карта|розмір|швидкість|складність|тривалість|примітка|примітки|нотатки|коментар|коментарі"
    "|організатор|разом|сума|усього|всього|середнє|рік|місяць|тиждень|раунд|тур|стіл|гравців"
    "|кількістьгравців",
}
NAMING = ("player", "winner", "others", "ranking")
OF_A_SEAT = ("place", "score", "won", "nation", "discord_id")


class Weight(IntEnum):
    LIKELY = 0
    PLAIN = 1
    CHOSEN = 2


class Heading(NamedTuple):
    meaning: str = ""  # empty if it is not understood
    seat: str = ""  # in a row that has a whole game, whose column this is
    place: int | None = None  # of those whom the column names
    weight: Weight = Weight.PLAIN


_MEANINGS = {
    spelling: (name, weight)
    for weight, table in ((Weight.LIKELY, LIKELY), (Weight.PLAIN, HEADINGS))
    for name, known in table.items()
    for spelling in known.split("|")
}
_PLAYER = re.compile(
    r"(?:p|player|other|loser|opponent|name|seat|гравець|гравця|учасник|суперник|інший|переможений"
    r"|слот)[#№]?(\d{1,2})(?:name)?|(?:player|гравець)([a-hабвг])"
)
_TEAM = re.compile(r"(?:team|команда)[#№]?([1-8a-dаб])")
_WINNER = re.compile(r"(?:winner|переможець)(\d{1,2})")
_PLACE = re.compile(
    r"(?:place|місце)(\d{1,2})|(\d{1,2})(?:(?:st|nd|rd|th)(?:place)?|(?:е|ге|тє|те|ше)?місце)"
)
_OWNERS = dict.fromkeys(("winning", "переможця"), "winner") | {"losing": "others"}
_FACT = "|".join(
    sorted(
        (word for word, (name, _weight) in _MEANINGS.items() if name in OF_A_SEAT),
        key=len,
        reverse=True,
    )
).replace("discordid", "discord.?id")
_FACT_LAST = re.compile(rf"(?i)(?P<owner>.+?)(?:['’]s)?(?<![^\W\d_])(?P<fact>{_FACT})\W*")
_FACT_FIRST = re.compile(rf"(?i)(?P<fact>{_FACT})(?![^\W\d_])(?P<owner>.+)")


def bare(heading: str) -> str:
    return re.sub(r"\(.*\)|\[.*\]|[^\w#№]|[_ʼ]", "", heading[:200].casefold())


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading:
    if found := _on_its_own(bare(text)):
        return found
    if place := MEDALS.get(text.rstrip("\ufe0f")):
        return Heading("player", f"place {place}", place)
    fact, owner = fact_and_owner(text)
    if not owner:
        return Heading()
    named = _on_its_own(bare(owner))
    seat = named.seat or named.meaning if named else _OWNERS.get(bare(owner), bare(owner))
    return Heading(fact, seat or owner)


def fact_and_owner(text: str) -> tuple[str, str]:
    """What "Orion's civ" or "score2" says, and of whom. Both are empty for any other heading."""
    text = " ".join(text[:200].split())
    found = _FACT_LAST.fullmatch(text) or _FACT_FIRST.fullmatch(text)
    if not found or bare(found["fact"]) not in _MEANINGS:
        return "", ""
    owner = re.sub(
        r"(?:['’]s)?[ _:,./(–—-]*$" if found.start("fact") else r"^[ _:,./(#–—-]+|\)$",
        "",
        found["owner"],
    )
    return _MEANINGS[bare(found["fact"])][0], owner


def _on_its_own(word: str) -> Heading | None:
    if word in _MEANINGS:
        name, weight = _MEANINGS[word]
        return Heading(name, place=1 if name == "winner" else None, weight=weight)
    if found := _PLAYER.fullmatch(word):
        return Heading("player", found[1] or found[2])
    if found := _TEAM.fullmatch(word):
        return Heading("others", found[1], weight=Weight.LIKELY)
    if found := _WINNER.fullmatch(word):
        return Heading("player", f"winner {found[1]}", 1)
    place = 2 if word == "runnerup" else ORDINALS.get(re.sub("place$|місце$", "", word))
    if found := _PLACE.fullmatch(word):
        place = int(found[1] or found[2])
    return Heading("player", f"place {place}", place) if place else None


def letter_of(index: int) -> str:
    """As a spreadsheet names the column: A for 0, AA for 26."""
    return (letter_of(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def name_of(header: list[str], index: int) -> str:
    """What `--column` calls it: its heading, or its letter where that would not be clear."""
    heading = header[index]
    return " ".join(heading.split()) if heading and header.count(heading) == 1 else letter_of(index)
