"""Files whose build number or list of mods would mislead."""

from dataclasses import replace

import pytest

from civ5save import Rules, read
from civ5save.writer import invent, write
from tests.saves.dropping import cast


@pytest.mark.parametrize("version", ["1.0.3.279 (130961)", "1.0.3.279 (403694)", "1.0.3.279 (7)"])
def test_the_build_number_does_not_choose_the_layout(version):
    game = invent(cast(["Orion", "Vega"]), turn=10)
    game = replace(game, settings=replace(game.settings, version=version))
    assert read(write(game)) == game


@pytest.mark.parametrize("rules", [Rules.LEK, Rules.PATCH, Rules.KEK, Rules.OTHER])
def test_a_mod_installed_as_dlc_is_not_taken_for_vanilla(rules):
    save = read(write(invent(cast(["Orion", "Vega"]), turn=10, rules=rules)))
    assert (save.settings.mods, save.rules) == ((), rules)
