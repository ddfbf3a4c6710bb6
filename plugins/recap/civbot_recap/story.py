"""Finds the story in a save. It knows nothing of the database, Discord or any language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from civ5save import Save
from civbot_saves import Moment, MomentKind, moments_of

# Scores leapfrog with every new technology, so a shorter lead is noise.
SHORTEST_LEAD = 5
SURGE_TURNS = 10
CAUSE_TURNS = 5
# Once the winner leads by this share of their score, no later turn is a turning point.
DECIDED = 0.25

type Scores = Mapping[int, Mapping[int, int]]  # by turn, then by slot


@dataclass(frozen=True)
class Lead:
    turn: int
    slot: int


@dataclass(frozen=True)
class TurningPoint:
    """The winner took the lead for good, or else gained most on the best of the others."""

    turn: int
    overtook: int | None = None
    deficit: int = 0  # the most that the winner had trailed by, if they overtook
    since: int = 0  # where the surge began, if they did not
    gain: int = 0
    cause: Moment | None = None


@dataclass(frozen=True)
class Fall:
    turn: int
    slot: int
    by: int | None = None  # who took the last city
    voted_out: bool = False


@dataclass(frozen=True)
class Story:
    winner: int | None  # a slot
    scores: Scores
    leads: Sequence[Lead]
    turning_point: TurningPoint | None
    falls: Sequence[Fall]
    moments: Sequence[Moment]
    # In a team game, sides lead and turn the game. One slot of each stands for it, by slot.
    sides: Mapping[int, int] = field(default_factory=dict)

    def side_of(self, slot: int | None) -> list[int]:
        """The slots that win with this one, itself included."""
        mates = [each for each, head in self.sides.items() if head == self.sides.get(slot or 0)]
        return [] if slot is None else mates or [slot]


def story_of(save: Save, winner: int | None, sides: Mapping[int, int] | None = None) -> Story:
    """In a team game, the `winner` is the slot that stands for its side."""
    scores, moments, sides = _scores(save), moments_of(save), sides or {}
    # What was played after the victory decided nothing.
    end = save.result.turn if save.result else save.turn
    decisive = {turn: totals(each, sides) for turn, each in scores.items() if turn <= end}
    leads = leads_in(decisive)
    deeds = [replace(m, player=sides[m.player]) if m.player in sides else m for m in moments]
    point = None if winner is None else turning_point(decisive, leads, winner, deeds)
    return Story(winner, scores, leads, point, _falls(moments), moments, sides)


def totals(standing: Mapping[int, int], sides: Mapping[int, int]) -> dict[int, int]:
    """The scores, with each side's added up under the slot that stands for it."""
    found: dict[int, int] = {}
    for slot, score in standing.items():
        head = sides.get(slot, slot)
        found[head] = found.get(head, 0) + score
    return found


def _scores(save: Save) -> Scores:
    scores: dict[int, dict[int, int]] = {}
    for player in save.players:
        for turn, score in player.series.get("SCORE", ()):
            scores.setdefault(turn, {})[player.slot] = score
    return dict(sorted(scores.items()))


def leads_in(scores: Scores) -> list[Lead]:
    """Each lead that lasted, or that stood at the end. A tie changes nothing."""
    leaders: list[Lead] = []
    for turn, standing in scores.items():
        best = max(standing.values())
        on_top = [slot for slot, score in standing.items() if score == best]
        if leaders and leaders[-1].slot in on_top:
            leaders.append(Lead(turn, leaders[-1].slot))
        elif len(on_top) == 1:
            leaders.append(Lead(turn, on_top[0]))
    spells = [list(spell) for _slot, spell in groupby(leaders, lambda lead: lead.slot)]
    shortest = max(SHORTEST_LEAD, len(scores) // 40)
    lasting = [spell[0] for spell in spells if len(spell) >= shortest or spell is spells[-1]]
    return [next(same) for _slot, same in groupby(lasting, lambda lead: lead.slot)]


def turning_point(
    scores: Scores, leads: Sequence[Lead], winner: int, moments: Sequence[Moment]
) -> TurningPoint | None:
    margins = {
        turn: standing[winner] - max(score for slot, score in standing.items() if slot != winner)
        for turn, standing in scores.items()
        if winner in standing and len(standing) > 1
    }
    # A lead taken while the first cities are being founded is not what decided the game.
    if len(leads) > 1 and leads[-1].slot == winner:
        turn = leads[-1].turn
        if 5 * (turn - min(scores)) >= len(scores):
            deficit = -min((m for t, m in margins.items() if t <= turn), default=0)
            cause = _cause(moments, winner, turn - CAUSE_TURNS, turn)
            return TurningPoint(turn, leads[-2].slot, deficit, cause=cause)
    gains = {
        since + SURGE_TURNS: margins[since + SURGE_TURNS] - margin
        for since, margin in margins.items()
        if since + SURGE_TURNS in margins and margin <= DECIDED * scores[since][winner]
    }
    if max(gains.values(), default=0) <= 0:
        return None
    turn = max(gains, key=gains.__getitem__)
    since = turn - SURGE_TURNS
    cause = _cause(moments, winner, since, turn)
    return TurningPoint(turn, since=since, gain=gains[turn], cause=cause)


def _cause(moments: Sequence[Moment], slot: int, since: int, until: int) -> Moment | None:
    """The weightiest thing that the player did in those turns: a capital, a city or a wonder."""
    deeds = [
        each
        for each in moments
        if each.player == slot and since <= each.turn <= until and each.name
        if each.kind in (MomentKind.CAPTURED, MomentKind.WONDER)
    ]
    return max(deeds, key=lambda d: (d.capital, d.kind is MomentKind.CAPTURED), default=None)


def _falls(moments: Sequence[Moment]) -> list[Fall]:
    falls: dict[int, Fall] = {}
    last_loss: dict[int | None, Moment] = {}
    for each in moments:
        if each.kind is MomentKind.CAPTURED:
            last_loss[each.other] = each
        elif each.kind is MomentKind.IRRELEVANT:
            falls.setdefault(each.player, Fall(each.turn, each.player, voted_out=True))
        elif each.kind is MomentKind.ELIMINATED:
            loss = last_loss.get(each.player)
            by = loss.player if loss and each.turn - loss.turn <= 1 else None
            falls.setdefault(each.player, Fall(each.turn, each.player, by))
    return list(falls.values())
