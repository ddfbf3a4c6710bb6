"""Replays the event log to find the borders and cities of an earlier turn."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from os.path import commonprefix

from civ5save.world import NOBODY, City, Event, EventType, Map

# What stands before and after a city's name in the languages seen in real saves.
FOUNDING_SENTENCES = (
    ("", " is founded."),
    ("Die Stadt ", " wird gegründet."),
    ("", " fondée !"),
    ("Powstaje ", "."),
)


def territory(world: Map, events: Iterable[Event], turn: int) -> tuple[int, ...]:
    owner = [NOBODY] * (world.width * world.height)
    for event in events:
        if event.type == EventType.PLOTS_CHANGED and event.turn <= turn:
            for x, y in event.plots:
                if world.contains(x, y):
                    owner[world.index(x, y)] = event.player
    return tuple(owner)


def cities(world: Map, events: Sequence[Event], turn: int) -> tuple[City, ...]:
    # A city belongs to whoever owns its plot. That also covers gifts and liberations, and a
    # razing and resettling within one turn, whose order the log does not keep.
    owner = territory(world, events, turn)
    razed = {
        plot: event.turn
        for event in events
        if event.type == EventType.CITY_RAZED and event.turn <= turn
        for plot in event.plots
    }
    return tuple(
        replace(city, owner=owner[world.index(x, y)])
        for (x, y), city in foundings(events, turn).items()
        if world.contains(x, y)
        and owner[world.index(x, y)] != NOBODY
        and razed.get((x, y), -1) <= (city.founded_turn or 0)
    )


def foundings(events: Iterable[Event], turn: int) -> dict[tuple[int, int], City]:
    """The latest city founded on each plot up to `turn`, as it was founded."""
    founded = [event for event in events if event.type == EventType.CITY_FOUNDED]
    names = city_names({event.text for event in founded})
    settled: set[int] = set()
    found = {}
    for event in founded:
        if event.turn > turn:
            break
        for x, y in event.plots:
            first = event.player not in settled
            settled.add(event.player)
            found[x, y] = City(
                x, y, event.player, names[event.text], event.player, event.turn, capital=first
            )
    return found


def city_names(sentences: Collection[str]) -> dict[str, str]:
    """Maps each founding sentence to the name in it."""
    plain = {sentence: " ".join(sentence.split()) for sentence in sentences}
    names = {
        sentence: text.removeprefix(before).removesuffix(after)
        for sentence, text in plain.items()
        for before, after in FOUNDING_SENTENCES
        if text.startswith(before) and text.endswith(after)
    }
    # In any other language, the name is what differs from one sentence to the next.
    others = {sentence: text for sentence, text in plain.items() if sentence not in names}
    before = after = ""
    if len(others) > 1:
        before = _shared_words(list(others.values()))
        after = _shared_words([text[::-1] for text in others.values()])[::-1]
    for sentence, text in others.items():
        names[sentence] = text.removeprefix(before).removesuffix(after).strip()
    return names


def _shared_words(texts: list[str]) -> str:
    """The texts' common start, less any letters that the names merely happen to share."""
    shared = commonprefix(texts)  # noqa: RUF071 (these are not paths)
    partial_word = re.match("[A-Za-zÀ-ӿ]*", shared[::-1])
    return shared[: len(shared) - partial_word.end()] if partial_word else shared
