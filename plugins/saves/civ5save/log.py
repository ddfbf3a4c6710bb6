"""The event log. Chat is located, for blanking, and never decoded."""

import re
import struct
from contextlib import suppress
from dataclasses import dataclass

from civ5save.cursor import MAX_TEXT, SLOTS, Cursor, Misfit, Span, expect
from civ5save.world import Event

CHAT = 7
MAX_EVENTS = 200_000
MAX_PLOTS = 1_000_000  # over all events
MAX_LOG_BYTES = 32 * 1024 * 1024
PLOT = struct.Struct("<hh")
NO_PLOT = (-1, -1)

# Mods change the tables before the log, but the two random generators always precede it.
# Its version is 2, or 1000 and up.
ANCHOR = re.compile(rb"(?:\x01\0\0\0.{12}\0){2}(?=\x02\0\0\0|.[\x03-\x07]\0\0)", re.DOTALL)
ANCHOR_WITHIN = 4 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Log:
    events: tuple[Event, ...]
    chat: tuple[Span, ...]


def find_log(body: bytes) -> int:
    anchor = ANCHOR.search(body, 0, ANCHOR_WITHIN)
    if not anchor:
        raise Misfit
    return anchor.end()


def read_log(body: bytes, turn: int, modded: bool) -> Log:
    start = find_log(body)
    version = Cursor(body, start).i32()
    # Mods add bytes to each event, and Lekmod does not change the version for it. A very
    # short log can fit several sizes, so the likeliest goes first.
    likeliest = 4 if version == 1000 else 12 if modded or version > 1000 else 0
    for extra in dict.fromkeys((likeliest, 0, 12, 4, 8, 16)):
        with suppress(Misfit):
            return _walk(Cursor(body, start + 4), turn, extra)
    raise Misfit


def _walk(cursor: Cursor, last_turn: int, extra: int) -> Log:
    events, chat = [], []
    earliest, plots_left, limit = 0, MAX_PLOTS, cursor.at + MAX_LOG_BYTES
    for _ in range(cursor.count(MAX_EVENTS)):
        turn, kind, plot_count = cursor.ints(3)
        expect(earliest <= turn <= last_turn and 0 <= kind < 256 and 0 <= plot_count <= plots_left)
        earliest, plots_left = turn, plots_left - plot_count
        plots = PLOT.iter_unpack(cursor.take(PLOT.size * plot_count))
        cursor.skip(extra)
        player = cursor.i32()
        text_at = cursor.at
        text = cursor.take(cursor.count(MAX_TEXT))
        expect(-1 <= player < SLOTS and 0 not in text and cursor.at <= limit)
        if kind != CHAT:
            on_map = tuple(plot for plot in plots if plot != NO_PLOT)
            events.append(Event(turn, kind, player, on_map, text.decode(errors="replace")))
        elif text:
            chat.append((text_at, cursor.at))
    return Log(tuple(events), tuple(chat))
