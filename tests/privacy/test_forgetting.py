import pytest
from tortoise import Tortoise

from civbot import (
    Member,
    Refusal,
    current_app,
    export_person,
    forget_person,
    merge_members,
    select_rows,
    without_names,
)
from civbot_game import Status, journal_of
from civbot_ratings.models import Standing
from civbot_results import import_results
from civbot_saves import load_save
from tests.evening import closed, finished, gather, started
from tests.privacy.traces import exported, files, forget, messages, naming
from tests.saves.dropping import (
    NATIONS,
    attached,
    built,
    cast,
    drop,
    pick,
    won,
)

FAILING = """
from civbot import hookimpl

@hookimpl
async def export_user():
    raise OSError

@hookimpl
async def forget_user():
    raise OSError
"""


async def test_every_plugin_that_keeps_people_exports_and_forgets_them(league):
    holding = {
        name
        for name, models in Tortoise.apps.items()
        for model in models.values()
        for column, field in model._meta.fields_map.items()
        if getattr(field, "related_model", None) is Member or column == "user_id"
    }
    assert holding >= {"core", "game", "saves", "ratings", "career", "draft", "swap", "results"}
    for hook in ("export_user", "forget_user"):
        assert holding <= {each.plugin for each in current_app().listeners[hook] if not each.needs}


async def test_a_failing_plugin_stops_both_though_it_is_off(league, run_with):
    await run_with("broken", privacy=FAILING)
    await league.switch("broken", False)
    table = await gather(league, 2)
    answer = await table.host.command("privacy export")
    assert "plugin broken failed" in answer.text
    assert not answer.message.attachments
    assert "went wrong" in (await forget(table.host)).text
    assert [player.name for player in (await table.game()).players] == ["Orion", "Vega"]
    assert len(league.errors) == 2
    league.errors.clear()


async def test_a_plugin_that_is_not_loaded_is_named_and_can_forget_later(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    league.config["plugins"] = {"saves": {"load": False}}
    await league.restart()
    assert (await exported(table.host))["plugins_not_reached"] == ["recap", "saves"]
    assert "may keep data: recap, saves" in (await table.host.command("privacy forget")).text
    await forget(table.host)
    del league.config["plugins"]
    await league.restart()
    await forget_person(None, await Member.filter(name="Anonymous 1"))
    await league.settle()
    assert [each.nickname for each in (await load_save(await attached(table))).people] == [
        "Anonymous 1",
        "Vega",
    ]
    assert await Member.filter(forgotten=True).values_list("name", flat=True) == ["Anonymous 1"]


async def test_the_forgotten_are_told_apart_and_come_back_as_newcomers(league):
    orion, vega = league.players[:2]
    table = await closed(league, 2)
    await league.actor(league.guild.add_member("anonymous 2"))
    await forget(orion)
    await forget(vega)
    assert sorted(p.name for p in (await table.game()).players) == ["Anonymous 1", "Anonymous 3"]
    await closed(league, 2)
    assert await Standing.filter(member__user_id=orion.id).values_list("games", flat=True) == [1]
    old, new = await Member.get(name="Anonymous 1"), await Member.get(user_id=orion.id)
    with pytest.raises(Refusal, match="cannot be linked"):
        await merge_members(await league.actor(league.admin), old.id, new.id)


async def test_open_games_can_still_end(league):
    orion = league.players[0]
    waiting = await finished(league, 2)
    await waiting.confirm()
    running = await started(league, 2)
    await drop(running, built(cast(running.players)))
    alone = await gather(league, 1, size=4)
    await forget(orion)
    assert (await alone.game()).status is Status.CANCELLED
    vega = running.players[1]
    await running.finish(vega, by=vega)
    await league.wait(hours=73)
    assert (await waiting.game()).status is Status.CLOSED
    assert (await running.game()).status is Status.CLOSED
    assert naming(messages(league), ["Orion", orion.id]) == {}


async def test_cards_lose_the_name_while_the_game_is_off_and_none_comes_back(league):
    table, tidied = await closed(league, 2), await closed(league, 2)
    await league.admin.delete(tidied.lobby)
    await league.switch("game", False)
    posted = messages(league).keys()
    await forget(table.host)
    assert naming(messages(league), ["Orion", table.host.id]) == {}
    assert messages(league).keys() < posted
    left = table.thread.messages
    await league.switch("game", True)
    await table.players[1].command("game refresh", where=table.thread)
    assert table.thread.messages == left


async def test_a_running_games_export_keeps_its_secrets_and_a_dispute_loses_its_words(league):
    table = await started(league, 2)
    await pick(table, NATIONS[:2])
    await drop(table, won(cast(table.players)))
    member = await Member.get(user_id=table.host.id)
    game = await table.game()
    assert game.seed.encode() not in await export_person(member.user_id, [member])
    await table.finish()
    form = await table.host.press(table.card, "Dispute")
    await table.host.submit(form, reason="Ring me on 555-0100")
    assert naming(messages(league), ["555-0100"])
    await forget(table.host)
    assert [each.details for each in await journal_of(game, "disputed")] == [{"reason": "…"}]
    assert naming(messages(league), ["555-0100"]) == {}


async def test_a_longer_file_adds_only_its_new_games(league):
    old = "2025-03-14,Ann,Bob;Cy\n2025-03-14,Bob,Ann;Cy\n2025-03-14,Di,Bob;Cy\n"
    await import_results(league.guild.id, f"date,winner,others\n{old}".encode())
    await forget_person(None, await Member.filter(name__in=["Ann", "Cy"]))
    again = await import_results(league.guild.id, f"date,winner,others\n{old}".encode())
    assert (again.games, again.duplicates) == (0, 3)
    assert not await Member.exists(name__in=["Ann", "Cy"])
    longer = f"date,winner,others\n2025-03-14,Ed,Bob;Flo\n{old}"
    assert (await import_results(league.guild.id, longer.encode())).games == 1
    assert not await Member.exists(name__in=["Ann", "Cy"])


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("AL, not Alba, won", "X, not Alba, won"),
        ("<@!42> and 42, not 420", "X and X, not 420"),
        ("їжак (c++) і Їжакові", "X (X) і Їжакові"),
    ],
)
def test_only_whole_names_are_replaced(text, left):
    assert without_names(text, ["Al", "Їжак", "C++", 42, None, ""], "X") == left


@pytest.mark.parametrize("database_url", [""])
async def test_a_large_database_is_rewritten_at_the_next_start_not_while_it_serves(
    league, monkeypatch
):
    async def free_pages():
        return (await select_rows("PRAGMA freelist_count"))[0][0]

    monkeypatch.setattr("civbot.privacy.compacting.LARGEST_AT_ONCE", 0)
    table = await closed(league, 2)
    await select_rows("CREATE TABLE filler AS SELECT zeroblob(1000000)")
    await select_rows("DROP TABLE filler")
    await forget(table.host)
    await league.wait(minutes=11)
    assert await free_pages() > 100
    assert naming(files(league), ["Orion", table.host.id]) == {}
    await league.restart()
    assert await free_pages() < 10
