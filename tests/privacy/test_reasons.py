"""The reasons that people type for disputes and corrections."""

import pytest

from civbot_game import journal_of
from civbot_game.actions.reasons import any_form_of
from civbot_results import import_results
from tests.evening import finished, without
from tests.faults.disturbed import with_event_log
from tests.privacy.traces import forget, messages, naming

civbot_config = without("saves")


async def disputed(league, players, reason):
    table = await finished(league, players)
    by = table.players[1]
    await by.submit(await by.press(table.card, "Dispute"), reason=reason)
    return table


async def reasons(table):
    return [each.details["reason"] for each in await journal_of(await table.game(), "disputed")]


@pytest.mark.slow
async def test_reasons_in_their_games_go_and_so_do_others_that_name_them(league):
    await with_event_log(league)
    hedgehog, others = league.guild.add_member("Їжак"), league.players[:2]
    await import_results(league.guild.id, b"date,winner,others\n2025-03-14,Quill,Bob\n")
    question = await league.admin.command("players link", name="Quill", member=hedgehog)
    await league.admin.press(question.message, "Yes, they are one person")
    tables = [
        await disputed(league, [hedgehog, others[0]], "The prickly one lost"),
        await disputed(league, others, "Спитайте у Їжака"),
        await disputed(league, others, "QUILL saw it"),
        await disputed(league, others, "The host left"),
    ]
    secrets = ["prickly", "Їжак", "Quill"]
    assert len(naming(messages(league), secrets[:1])) == 2

    await forget(hedgehog)

    assert [await reasons(each) for each in tables] == [["…"], ["…"], ["…"], ["The host left"]]
    assert naming(messages(league), secrets) == {}


async def test_a_moderator_erases_any_reason(league):
    log = await with_event_log(league)
    table = await disputed(league, 2, "Ring 555-0100")
    refused = await table.host.command("game erase-reason", where=table.thread)
    assert "Only moderators" in refused.text and not refused.message.menus

    menu = (await league.moderator.command("game erase-reason", where=table.thread)).message
    await league.moderator.choose(menu, "Erase a reason", "Ring 555-0100")

    assert "No reason is left" in menu.text
    assert await reasons(table) == ["…"]
    assert naming(messages(league), ["555-0100"]) == {}
    assert log.find("A reason was erased") and (await table.game()).disputed


@pytest.mark.parametrize(
    ("name", "text", "is_named"),
    [
        ("Оля", "спитай в Олі", True),
        ("Андрій", "з Андрієм", True),
        ("Ann", "ann's fault", True),
        ("Ann", "Joann", False),
        ("Al", "also", False),
        ("C++", "c++ left", True),
        ("42", "<@42>", True),
        ("42", "turn 420", False),
    ],
)
def test_a_name_is_found_in_any_of_its_forms(name, text, is_named):
    assert bool(any_form_of([name]).search(text)) is is_named
