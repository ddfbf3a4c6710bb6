"""Imported history on the site."""

import pytest

from civbot_game import Correction, correct, games_of
from civbot_results import import_results, writing
from civbot_sandbox.testing import visitor
from tests.evening import started

OLD_GAME = b"date,winner,others\n2019-01-01,Orion,Vega\n"


async def test_an_old_game_is_listed_after_newer_ones_and_shows_its_corrections(league):
    await started(league, 2)
    await import_results(league.guild.id, OLD_GAME)
    old = await games_of(league.guild.id).get(number=2)
    await correct(old.id, await league.actor(league.moderator), Correction(voided=True), "A typo")
    async with visitor(league, league.players[0]) as site:
        assert (await site.get("/games")).links(r"/games/\d+") == ["/games/1", "/games/2"]
        assert "A typo" in (await site.get("/games/2")).part("corrections").text


async def test_an_interrupted_import_shows_on_no_profile(league, monkeypatch):
    async def crash(*_arguments):
        raise OSError

    orion = league.players[0]
    await started(league, 2)
    async with visitor(league, orion) as site:
        before = (await site.get(f"/players/{orion.id}")).text
        monkeypatch.setattr(writing, "_admit", crash)
        with pytest.raises(OSError):
            await import_results(league.guild.id, OLD_GAME)
        assert (await site.get(f"/players/{orion.id}")).text == before
