"""Takes people out of a save, and leaves their game whole."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from civ5save.container import Container, pack_body, unpack
from civ5save.cursor import I32, MAX_TEXT, Span, splice
from civ5save.privacy import DATABASE_KEY
from civ5save.roster import NO_ACCOUNT, STEAM_SUFFIX

# A name inside a longer word is not theirs. Chinese, Japanese and Korean set no space around one.
LETTER = r"[^\W\u2e80-\ud7af]"
# Plots and counters can spell a shorter string by chance.
SHORTEST_TEXT = 4


def rename(data: bytes, slots: Mapping[int, str], names: Mapping[str, str] | None = None) -> bytes:
    """The same save with new nicknames in these slots, and without their Steam ids.

    Every text of the game follows: its log, its notifications, its name. Those texts also lose
    the other `names`, such as that of a player who has left. Raises `SaveError` if the file cannot
    be unpacked.
    """
    file = unpack(data := bytes(data))
    labels = dict(names or {})
    edits = {span: data[slice(*span)] for span in _kept_as_they_are(file)}
    nicknames = list(_nicknames(data, file))
    for slot, span, nickname, has_account in nicknames:
        if slot in slots:
            labels[nickname] = slots[slot]
            edits[span] = _string(slots[slot] + (f"@{NO_ACCOUNT}" if has_account else ""))
    # Whoever stays keeps their name, even where it holds another or equals it.
    labels |= {nickname: nickname for slot, _span, nickname, _ in nicknames if slot not in slots}
    labels.pop("", None)
    plain = data[: file.body_at]
    plain = splice(plain, (_mentions(plain, labels) | edits).items())
    in_body = _mentions(file.body, labels)
    packed = pack_body(splice(file.body, in_body.items())) if in_body else None
    return plain + (packed or data[file.body_at : file.end])


def _kept_as_they_are(file: Container) -> Iterator[Span]:
    """A nickname may equal another player's, or the map's name."""
    yield from (*file.header.nicknames, *file.header.script_paths)
    if file.pregame:
        yield from (*file.pregame.nicknames, file.pregame.script_path)


def _nicknames(data: bytes, file: Container) -> Iterator[tuple[int, Span, str, bool]]:
    """From both lists, which play-by-mail services let differ."""
    for spans in (file.header.nicknames, file.pregame.nicknames if file.pregame else ()):
        for slot, (start, end) in enumerate(spans):
            written = data[start + I32.size : end].decode(errors="replace")
            suffixed = STEAM_SUFFIX.fullmatch(written)
            yield slot, (start, end), suffixed[1] if suffixed else written, bool(suffixed)


def _mentions(data: bytes, labels: Mapping[str, str]) -> dict[Span, bytes]:
    """Each string that names someone who gets a new name, as it should read."""
    longest_first = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!{LETTER})({longest_first})(?:@[0-9]{{17}})?(?!{LETTER})")
    edits = {}
    for name in (name for name, label in labels.items() if name != label):
        for span, text in _strings_with(data, name.encode()):
            renamed = pattern.sub(lambda found: labels[found[1]], text)
            if renamed != text and not DATABASE_KEY.fullmatch(text.encode()):
                edits[span] = _string(renamed)
    return edits


def _strings_with(data: bytes, part: bytes) -> Iterator[tuple[Span, str]]:
    """The records around most strings are unknown, but a string's length ends in a zero byte."""
    for found in re.finditer(re.escape(part) + rb"[^\0]*", data):
        start = data.rfind(b"\0", max(found.start() - MAX_TEXT, 0), found.start()) + 1
        end = start + (I32.unpack_from(data, start - I32.size)[0] if start >= I32.size else 0)
        if max(start + SHORTEST_TEXT, found.start() + len(part)) <= end <= found.end():
            with suppress(UnicodeDecodeError):
                yield (start - I32.size, end), data[start:end].decode()


def _string(text: str) -> bytes:
    return I32.pack(len(encoded := text.encode())) + encoded
