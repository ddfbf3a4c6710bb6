"""Ladders in a file: their names, and the text that defines each."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from civbot import Refusal, Translator
from civbot_game import Mode, Rules
from civbot_ratings.division import MAIN, ladder_for
from civbot_ratings.ladder_actions import check_new
from civbot_ratings.ladders import claims_of, ladders_of
from civbot_ratings.models import Ladder
from civbot_ratings.settings import read_rules
from civbot_results import Arrival, Candidate, SeasonSpan

_ = Translator(__name__)


def definition(ladder: Ladder) -> str:
    since = ladder.since and ladder.since.isoformat()
    facts = {"mode": ladder.mode, "type": ladder.rules, "from": since} | ladder.own
    return " ".join(f"{name}={value}" for name, value in facts.items() if value is not None)


def _defined(guild_id: int, span: SeasonSpan) -> Ladder:
    pairs = {pair.partition("=")[0]: pair for pair in span.ladder_rules.split()}
    mode, rules, start = (pairs.pop(key, "").partition("=")[2] for key in ("mode", "type", "from"))
    try:
        kind = (Mode(mode.lower()) if mode else None), (Rules(rules.lower()) if rules else None)
        moment = datetime.fromisoformat(start) if start else None
        since = moment and moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Refusal(
            _("“{typed}” is not a ladder's rules, such as mode=duel.", typed=span.ladder_rules[:80])
        ) from None
    own = read_rules(" ".join(pairs.values()))
    return Ladder(
        guild_id=guild_id, name=span.ladder, mode=kind[0], rules=kind[1], since=since, own=own
    )


@dataclass(frozen=True)
class FileLadders:
    ladders: list[Ladder]  # the guild's, once the file is in
    added: list[Ladder]  # not saved yet
    meant: dict[str, Ladder | None]  # by the name that the file defines; None if it is not here
    _known: dict[str, Ladder | None] = field(default_factory=dict)

    def named(self, typed: str) -> Ladder | None:
        """A name that neither the guild nor the file defines is some other league's label."""
        if (key := typed.casefold()) in self.meant:
            return self.meant[key]
        return self._called(typed) or self.ladders[0]

    def agrees(self, game: Arrival | Candidate) -> bool:
        """Whether the game lands on the ladder that the file names for it."""
        ladder = self.of(game)
        return ladder is (self.meant.get(game.ladder.casefold()) or self._called(game.ladder))

    def of(self, game: Arrival | Candidate) -> Ladder:
        started_at = game.started_at or game.ended_at
        name = ladder_for(claims_of(self.ladders), game.mode, game.rules, started_at)
        return next(each for each in self.ladders if each.name == name)

    def _called(self, typed: str) -> Ladder | None:
        """Remembered, since a file has few names and many rows."""
        if typed not in self._known:
            self._known[typed] = next(
                (each for each in self.ladders if each.is_called(typed)), None
            )
        return self._known[typed]


async def ladders_in(guild_id: int, spans: list[SeasonSpan], first: bool) -> FileLadders:
    """Only a guild's first history adds ladders: a later one would move ratings unasked."""
    found = FileLadders(await ladders_of(guild_id), [], {})
    for span in spans:
        if not span.ladder_rules or span.ladder.casefold() in found.meant:
            continue
        given = _defined(guild_id, span)
        kind = given.mode, given.rules
        same = [each for each in found.ladders if each.is_called(given.name or MAIN)] or [
            each for each in found.ladders if each.is_added and (each.mode, each.rules) == kind
        ]
        ladder = next(iter(same), None)
        if first and ladder is None:
            check_new(ladder := given, found.ladders)
            found.ladders.append(ladder)
            found.added.append(ladder)
        elif first and ladder and ladder.pk is None and ladder.name != MAIN:
            ladder.own = given.own  # `teams`, which had no settings of its own
            found.added.append(ladder)
        found.meant[span.ladder.casefold()] = ladder
    return found
