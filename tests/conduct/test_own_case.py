"""A moderator may correct their own game, but not so as to lift their own suspension."""

import pytest

from civbot import Refusal
from civbot_conduct.models import Kind
from civbot_game import Correction, correct, record_substitution
from civbot_game.actions.seats import undo_substitution
from tests.conduct.judging import is_kept_out, record
from tests.evening import finished, started


async def test_a_moderator_cannot_take_back_their_own_quit(league):
    await league.set("conduct.automatic", "yes")
    mod = league.moderator
    table = await finished(league, [league.players[0], mod])
    await league.admin.command("game quit", table.thread, player=mod)
    answer = await mod.command("game quit", table.thread, player=mod, undo=True)
    assert "Another moderator" in answer.text
    own = await league.actor(mod)
    for correction in (Correction(quits={own.member.id: False}), Correction(voided=True)):
        with pytest.raises(Refusal, match="Another moderator"):
            await correct(table.id, own, correction, "It was a crash")
    assert (await table.seat(mod)).occupant.quit and not (await table.game()).voided
    assert await is_kept_out(mod)
    await league.admin.command("game quit", table.thread, player=mod, undo=True)
    assert not await is_kept_out(mod)


async def test_a_proposal_is_a_case_too_but_an_admin_decides_their_own(league):
    people = [league.moderator, league.admin]
    table = await started(league, people)
    for person in people:
        await league.admin.command("game quit", table.thread, player=person)
        await person.command("game quit", table.thread, player=person, undo=True)
    assert [len(await record(person)) for person in people] == [1, 0]


async def test_a_moderator_cannot_undo_their_no_show_but_may_come_after_all(league):
    await league.set("conduct.no_show_days", 2)
    mod = league.moderator
    table = await started(league, [league.players[0], mod])
    own, admin, guest = [await league.actor(p) for p in (mod, league.admin, league.players[5])]
    seat = await table.seat(mod)
    await record_substitution(table.id, admin, own.member, guest.member, 0)
    with pytest.raises(Refusal, match="Another moderator"):
        await undo_substitution(table.id, own, seat.id)
    assert [kind for kind, _days in await record(mod)] == [Kind.NO_SHOW]
    await record_substitution(table.id, own, guest.member, own.member, 0)
    assert await record(mod) == []
