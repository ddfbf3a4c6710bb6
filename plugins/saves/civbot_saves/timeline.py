"""What happened in a game, sorted into kinds whatever language its log was recorded in."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby

from civ5save import NOBODY, Event, EventType, Save, VoteKind, VoteStatus
from civ5save.history import city_names

type Plot = tuple[int, int]

LONGEST_TEXT = 300
# Only the game's own tags, so that "[CLAN]" in a nickname stays.
MARKUP = re.compile(
    r"\[(?:(?:ICON|COLOR|LINK)[_:=][^\[\]]*|END_?COLOR|[/\\](?:COLOR|LINK)|BULLET)\]"
)
SPACING = re.compile(r"\[(?:NEWLINE|TAB|SPACE)\]")


class MomentKind(StrEnum):
    """What happened in a `Moment`."""

    FOUNDED = "founded"
    CAPTURED = "captured"
    RAZED = "razed"
    WONDER = "wonder"
    WAR = "war"
    PEACE = "peace"
    RELIGION = "religion"
    PANTHEON = "pantheon"
    ELIMINATED = "eliminated"
    IRRELEVANT = "irrelevant"  # voted out of a modded game
    VICTORY = "victory"
    OTHER = "other"


# War and peace differ from other news by their words alone. A group is the other side's name.
SENTENCES = {
    MomentKind.WAR: re.compile(
        r"(?:declares war on|déclare la guerre à|dichiara guerra a|declara la guerra a) (.+?) ?!*$"
        r"|向(.+)宣[戰战]|\bden Krieg\b|\bwojnę\b|\bвойну\b|宣戦|전쟁을 선포"
    ),
    MomentKind.PEACE: re.compile(
        r"has made peace with (.+?)!*$|和(.+)已停[戰战]"
        r"|\b(?:la paix|pace con|la paz|Frieden|pokój|мир с)\b|和平|講和|평화"
    ),
}
WONDER_NAME = re.compile(
    r"(?: completes | a terminé la construction (?:du |des |de |d')| ha completato |已完成)"
    r"(.+?) ?[!\uff01]*$"
)


@dataclass(frozen=True)
class Moment:
    """Something that happened in a save's game.

    Its strings come from the file without the game's markup, and still need escaping.
    """

    turn: int
    kind: MomentKind
    player: int  # the slot that acted or fell, or NOBODY
    other: int | None = None  # who lost the city, or the other side of a war, where known
    plot: Plot | None = None
    name: str = ""  # of the city, the wonder or the other side, where known
    capital: bool = False  # the city was its founder's first
    text: str = ""  # the game's own sentence, in the language of the recording machine


def plain_text(text: str) -> str:
    """One line, without the game's markup and without control characters."""
    words = MARKUP.sub("", SPACING.sub(" ", text[: 4 * LONGEST_TEXT])).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:LONGEST_TEXT]


def moments_of(save: Save) -> list[Moment]:
    """Every moment in turn order, city-states' included."""
    moments = [*_Log(save).moments(), *_endings(save)]
    return sorted(moments, key=lambda moment: moment.turn)


def _endings(save: Save) -> Iterator[Moment]:
    for vote in save.votes:
        passed = vote.kind is VoteKind.IRRELEVANT and vote.status is VoteStatus.PASSED
        if passed and vote.subject is not None:
            yield Moment(vote.turn, MomentKind.IRRELEVANT, vote.subject)
    for player in save.players:
        if player.eliminated_turn is not None:
            yield Moment(player.eliminated_turn, MomentKind.ELIMINATED, player.slot)
    if save.result:
        for slot in save.result.slots:
            yield Moment(save.result.turn, MomentKind.VICTORY, slot)


@dataclass
class _Log:
    """Walks the log, remembering which city stands where and who holds it."""

    save: Save
    cities: dict[Plot, Moment] = field(default_factory=dict)
    holders: dict[Plot, int] = field(default_factory=dict)
    settled: set[int] = field(default_factory=set)

    def moments(self) -> Iterator[Moment]:
        events = self.save.events
        names = city_names({e.text for e in events if e.type == EventType.CITY_FOUNDED})
        for _turn, group in groupby(events, lambda event: event.turn):
            turn = list(group)
            taken = {
                (event.player, plot)
                for event in turn
                if event.type == EventType.CITY_CAPTURED
                for plot in event.plots
            }
            for event in turn:
                if event.type == EventType.CITY_FOUNDED:
                    yield from self._founded(event, plain_text(names[event.text]))
                elif event.type in (EventType.CITY_CAPTURED, EventType.CITY_RAZED):
                    yield from self._lost(event)
                elif event.text and taken.isdisjoint((event.player, p) for p in event.plots):
                    yield self._news(event)
            self._hand_over(turn)

    def _founded(self, event: Event, name: str) -> Iterator[Moment]:
        for plot in event.plots:
            first = event.player not in self.settled
            self.settled.add(event.player)
            self.holders[plot] = event.player
            self.cities[plot] = Moment(
                event.turn, MomentKind.FOUNDED, event.player, plot=plot, name=name, capital=first
            )
            yield self.cities[plot]

    def _lost(self, event: Event) -> Iterator[Moment]:
        is_capture = event.type == EventType.CITY_CAPTURED
        kind = MomentKind.CAPTURED if is_capture else MomentKind.RAZED
        for plot in event.plots:
            city = self.cities.get(plot) or Moment(event.turn, kind, event.player, plot=plot)
            holder = self.holders.get(plot)
            loser = None if holder == event.player else holder
            self.holders[plot] = event.player
            yield replace(city, turn=event.turn, kind=kind, player=event.player, other=loser)

    def _hand_over(self, turn: Sequence[Event]) -> None:
        """Gifts show only as borders. They come last: the order within a turn is not kept."""
        for event in turn:
            if event.type == EventType.PLOTS_CHANGED and event.player != NOBODY:
                self.holders |= {plot: event.player for plot in event.plots if plot in self.cities}

    def _news(self, event: Event) -> Moment:
        text, plot = plain_text(event.text), event.plots[0] if event.plots else None
        news = Moment(event.turn, MomentKind.OTHER, event.player, plot=plot, text=text)
        if event.type == EventType.RELIGION_FOUNDED:
            return replace(news, kind=MomentKind.RELIGION)
        if event.type == EventType.PANTHEON_FOUNDED:
            return replace(news, kind=MomentKind.PANTHEON)
        if event.type != EventType.OTHER:
            return news
        return self._in_city(news, plot) if plot else self._between_nations(news)

    def _in_city(self, news: Moment, plot: Plot) -> Moment:
        """A wonder, unless it is a fire or a birth. Those two name the city."""
        if wonder := WONDER_NAME.search(news.text):
            return replace(news, kind=MomentKind.WONDER, name=wonder[1])
        city = self.cities.get(plot)
        is_fire = unicodedata.normalize("NFKC", news.text).endswith("!!!")
        if is_fire or (city and city.name and city.name in news.text):
            return news
        return replace(news, kind=MomentKind.WONDER)

    def _between_nations(self, news: Moment) -> Moment:
        slots = {plain_text(p.nickname): p.slot for p in self.save.players if p.nickname}
        own = next((name for name, slot in slots.items() if slot == news.player), "")
        sentence = news.text.removeprefix(own)
        for kind, pattern in SENTENCES.items():
            if found := pattern.search(sentence):
                name = found[1] or found[2] or ""
                return replace(news, kind=kind, name=name, other=slots.get(name))
        return news
