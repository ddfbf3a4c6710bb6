"""Invents a plausible game around given players and a given ending."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sin
from random import Random
from uuid import UUID

from civ5save import fingerprints, history
from civ5save.cursor import MAJOR_SLOTS
from civ5save.model import (
    CityState,
    GameType,
    Player,
    Result,
    Rules,
    Save,
    Series,
    Settings,
    Victory,
    Vote,
    VoteKind,
    VoteStatus,
)
from civ5save.outcome import VICTORIES
from civ5save.writer.chronicle import Chronicle
from civ5save.writer.landscape import invent_map

CITY_STATES = ("GENEVA", "RAGUSA", "SIDON", "ZANZIBAR")
ERAS = ("ANCIENT", "CLASSICAL", "MEDIEVAL", "RENAISSANCE", "INDUSTRIAL", "MODERN", "POSTMODERN")
VOTED = {Victory.CONCEDE: VoteKind.CONCEDE, Victory.SCRAP: VoteKind.SCRAP}

type Realm = tuple[int, int]  # cities and plots


@dataclass(frozen=True, slots=True)
class Entrant:
    nickname: str
    nation: str  # CIVILIZATION_*
    steam_id: str | None = None
    ai: bool = False  # never a person
    left: bool = False  # a person whom the AI replaced
    eliminated_turn: int | None = None
    team: int | None = None  # by default, alone
    score: int | None = None  # by default invented, with the winners on top


def invent(
    entrants: Sequence[Entrant],
    *,
    turn: int = 120,
    victory: Victory | None = None,
    winner: int | None = None,
    seed: int = 0,
    identity: str | None = None,
    map_seed: int | None = None,
    rules: Rules | None = None,
    game_type: GameType = GameType.NETWORK,
    name: str = "League game",
) -> Save:
    """A game at `turn`, for `write`. Entrants take slots in order, and `winner` is a slot.

    One seed, or one `identity` (a GUID), is one game: the same map and the same beginning at
    any turn. Another identity with that game's `map_seed` and nations has its fingerprint, as
    after a resync. The rules are vanilla, or Lekmod for an ending that needs a vote.
    """
    falls = {
        slot: entrant.eliminated_turn
        for slot, entrant in enumerate(entrants)
        if entrant.eliminated_turn is not None
    }
    if len(entrants) > MAJOR_SLOTS or (falls and len(falls) == len(entrants)):
        raise ValueError(f"A game has at most {MAJOR_SLOTS} nations, and one of them survives.")
    if (winner is not None) != (victory not in (None, Victory.SCRAP)):
        raise ValueError("A victory and its winner go together; a scrap has no winner.")
    identity = identity or str(UUID(int=Random(seed).getrandbits(128), version=4))
    rng = Random(identity)
    height = 2 * round(7 + 2.6 * len(entrants) ** 0.5)
    world = invent_map(height * 8 // 5, height, rng)
    minors = CITY_STATES[: len(entrants) // 2]
    city_states = tuple(
        CityState(slot, f"MINOR_CIV_{key}") for slot, key in enumerate(minors, MAJOR_SLOTS)
    )
    names = {
        slot: entrant.nickname or entrant.nation.removeprefix("CIVILIZATION_").title()
        for slot, entrant in enumerate(entrants)
    }
    names |= {slot: key.title() for slot, key in enumerate(minors, MAJOR_SLOTS)}

    chronicle = Chronicle(world, names, falls, rng)
    realms: list[list[Realm]] = [[] for _ in entrants]
    for now in range(turn + 1):
        chronicle.play(now)
        for slot, realm in enumerate(realms):
            if chronicle.cities[slot]:
                realm.append((len(chronicle.cities[slot]), len(chronicle.land[slot])))
    events = tuple(chronicle.events)
    owner, cities = history.territory(world, events, turn), history.cities(world, events, turn)
    by_plot = tuple(sorted(cities, key=lambda city: (city.y, city.x)))

    players = [
        _player(slot, entrant, _graphs(realms[slot], Random(f"{identity}/{slot}")), chronicle)
        for slot, entrant in enumerate(entrants)
    ]
    team = None if winner is None else players[winner].team
    winners = tuple(player.slot for player in players if player.team == team)
    best = max((player.score for player in players), default=0)
    for slot, entrant in enumerate(entrants):
        score = best * 11 // 10 if entrant.score is None and slot in winners else entrant.score
        if score is not None and players[slot].alive:
            players[slot] = _scoring(players[slot], score)

    settings = Settings(
        era=f"ERA_{ERAS[min(turn // 35, len(ERAS) - 1)]}",
        dlc=("Expansion - Brave New World",),
        name=name,
        map_seed=Random(UUID(identity).int).randrange(1, 2**32) if map_seed is None else map_seed,
        city_states=len(city_states),
        victories=VICTORIES[:-1],
        options={"GAMEOPTION_SIMULTANEOUS_TURNS": 1},
    )
    return Save(
        turn=turn,
        players=tuple(players),
        game_type=game_type,
        rules=rules or (Rules.LEK if victory in VOTED else Rules.VANILLA),
        identity=identity,
        fingerprint=fingerprints.of_game(settings, dict(enumerate(players))),
        settings=settings,
        result=Result(victory, winners, turn) if victory else None,
        city_states=city_states,
        events=events,
        votes=(_passed(VOTED[victory], winner, players, turn),) if victory in VOTED else (),
        map=replace(world, owner=owner, cities=by_plot),
    )


def _player(
    slot: int, entrant: Entrant, graphs: dict[str, list[int]], chronicle: Chronicle
) -> Player:
    alive = bool(chronicle.cities[slot])
    graphs["SCORE"] += [0] * (chronicle.turn + 1 - len(graphs["SCORE"]))
    return Player(
        slot=slot,
        nation=entrant.nation,
        team=slot if entrant.team is None else entrant.team,
        nickname=entrant.nickname,
        steam_id=entrant.steam_id,
        human=not entrant.ai,
        left=entrant.left and alive,
        alive=alive,
        eliminated_turn=None if alive else entrant.eliminated_turn,
        score=graphs["SCORE"][-1],
        color=entrant.nation.replace("CIVILIZATION_", "PLAYERCOLOR_"),
        capital_lost_to=None if alive else chronicle.conqueror[slot],
        series={key: Series.of(enumerate(values)) for key, values in graphs.items()},
    )


def _scoring(player: Player, score: int) -> Player:
    """Bends the score graph, more and more, so that it ends at `score`."""
    points = list(player.series["SCORE"])
    gain = score / player.score - 1
    bent = [
        (turn, round(value * (1 + gain * ((turn + 1) / len(points)) ** 2)))
        for turn, value in points
    ]
    return replace(player, score=score, series={**player.series, "SCORE": Series.of(bent)})


def _passed(kind: VoteKind, subject: int | None, players: Sequence[Player], turn: int) -> Vote:
    voters = tuple(player.slot for player in players if player.human and player.alive)
    proposer = voters[0] if voters else 0
    return Vote(turn, kind, VoteStatus.PASSED, proposer, subject, eligible=voters, yes=voters)


def _graphs(realms: Sequence[Realm], rng: Random) -> dict[str, list[int]]:
    """An economy that follows the nation's cities and land, for as long as it has any."""
    skill, temper, phase = rng.uniform(0.85, 1.15), rng.uniform(0.6, 1.5), rng.uniform(0, 7)
    people, army, gold, culture, research = 1.0, 20.0, 0.0, 0.0, 0.0
    names = (
        *("SCORE", "POPULATION", "CITYCOUNT", "TOTALLAND", "TECHSKNOWN", "SCIENCEPERTURN"),
        *("PRODUCTIONPERTURN", "FOODPERTURN", "GOLDPERTURN", "TOTALGOLD", "CULTUREPERTURN"),
        *("TOTALCULTURE", "NUMBEROFPOLICIES", "EXCESSHAPINESS", "MILITARYMIGHT"),
    )
    rows = []
    for turn, (cities, land) in enumerate(realms):
        swing = sin(turn / 11 + phase) + rng.uniform(-0.3, 0.3)
        people += (cities * (2 + turn / 9) * skill - people) * 0.08
        science = 3 + people * skill * (1 + (turn / 75) ** 2)
        production = 3 + people * (1.3 + turn / 150) * (1 + swing / 15)
        income = 3 + people * (0.5 + swing / 5)
        arts = 1 + people * (0.3 + turn / 250) / temper
        research, culture = research + science, culture + arts
        gold = gold * 0.2 if rng.random() < 0.04 else gold + income
        army += production * temper * 0.12 - army * (0.2 if rng.random() < 0.03 else 0.004)
        techs, policies = min(81, 1 + research**0.4), (culture / 20) ** 0.55
        score = 8 * cities + 4 * people + land + 4 * techs
        row = (score, people, cities, land, techs, science, production, 2 + 2.4 * people, income)
        rows.append((*row, gold, arts, culture, policies, 6 + 6 * swing, army))
    return {key: [int(row[column]) for row in rows] for column, key in enumerate(names)}
