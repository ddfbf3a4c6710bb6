import pytest

from civ5save import Victory
from civ5save.writer import Entrant, invent


@pytest.fixture(scope="session")
def entrants():
    return [
        Entrant("Їжак@дім", "CIVILIZATION_POLAND", "76561190000000001"),
        Entrant("Vega", "CIVILIZATION_VENEZ", "76561190000000002", left=True),
        Entrant("Lyra", "CIVILIZATION_INCA", eliminated_turn=30),
        Entrant("", "CIVILIZATION_ROME", ai=True),
    ]


@pytest.fixture(scope="session")
def game(entrants):
    """A running unmodded game."""
    return invent(entrants, turn=45)


@pytest.fixture(scope="session")
def conceded(entrants):
    """A Lekmod game that has every section."""
    return invent(entrants, turn=45, victory=Victory.CONCEDE, winner=0)
