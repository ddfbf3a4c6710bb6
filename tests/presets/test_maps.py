import pytest

from civbot import Config, load
from civbot_presets.maps import MAPS, is_same_map, known_map


@pytest.fixture(autouse=True, scope="module")
def _translations():
    load(Config())


@pytest.mark.parametrize(
    ("agreed", "script", "same"),
    [
        ("Pangaea", "pangaea", True),
        ("Pangaea", "Continents", False),
        ("Continents", "SmallContinents", False),
        ("Pangaea", "PangaeaPlus", False),
        ("Earth", "Earth_Huge", True),
        ("Pangaea", "LekmapPangaeaFractalv5.2", True),
        ("lekmap pangaea", "LekmapPangaeaFractalv5.2", True),
        ("Lekmap v5.2", "LekmapPangaeaFractalv5.2", True),
        ("Lekmap v5.1", "LekmapPangaeaFractalv5.2", False),
        ("Lekmap", "Pangaea", False),
        ("Continents", "LekmapPangaeaFractalv5.2", False),
    ],
)
def test_whether_a_saves_script_is_the_agreed_map(agreed, script, same):
    assert is_same_map(agreed, script) is same


def test_a_map_is_known_by_its_file_and_in_either_language():
    assert [known_map(script) for script in MAPS] == list(MAPS)
    assert [*map(known_map, ["пангея", "inland sea", "Lekmap"])] == ["Pangaea", "InlandSea", None]
