"""An outside plugin that implements every hook hears each of them in a season of league life."""

import ast
import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from functools import wraps

from civ5save.writer import invent, write
from civbot import Delivery, Member, current_app, merge_members
from civbot.db.connecting import sqlite_file
from civbot_game import Status, dispute
from civbot_ratings.with_results.tables import set_opening
from civbot_results import export_results, import_results, read_standings, undo_import
from civbot_results.links import links_of, unlink
from civbot_sandbox.testing import visitor
from civbot_webhooks.actions.managing import add as add_webhook
from tests.evening import gather, started
from tests.kit.reference import hook_specs
from tests.privacy.traces import exported, forget
from tests.ratings.playing import day
from tests.saves.dropping import NATIONS, STRANGERS, built, cast, drop, pick, won
from tests.schedule.nights import plan
from tests.tournament.cups import running
from tests.vote.voting import passed, propose

NOTHING = {"list": "[]", "dict": "{}", "bool": "True", "SeasonsOfGames": "SeasonsOfGames([], {})"}


def eavesdropper(specs):
    source = "from civbot import hookimpl\nfrom civbot_results import SeasonsOfGames\n"
    source += f"optional = {tuple({plugin for plugin, _ in specs} - {'core'})}\nheard = set()\n"
    for _, node in specs:
        parameters = ", ".join(each.arg for each in node.args.args)
        answer = NOTHING.get(ast.unparse(node.returns).strip("'").partition("[")[0])
        keyword = "async def" if isinstance(node, ast.AsyncFunctionDef) else "def"
        source += f"@hookimpl\n{keyword} {node.name}({parameters}):\n"
        source += f"    heard.add('{node.name}')\n    return {answer}\n"
    return source


def let_it_hear_first(heard):
    """A timer's owner may move it at once, for all listeners, so a slower one misses that turn."""

    def held_back(hook, function):
        @wraps(function)
        async def after_the_ear(**arguments):
            unheard = Delivery.filter(plugin="ear", hook=hook, due_at__lte=datetime.now(UTC))
            while hook not in heard and await unheard.exists():  # noqa: ASYNC110
                await asyncio.sleep(0.003)
            await function(**arguments)

        return after_the_ear

    for hook, listeners in current_app().listeners.items():
        for index, each in enumerate(listeners):
            if hook.startswith("on_") and each.plugin != "ear":
                listeners[index] = replace(each, function=held_back(hook, each.function))


async def play_with_a_save(league):
    lobby = await gather(league, league.players[3:5], size=4)
    await lobby.players[1].press(lobby.lobby, "Leave")
    await lobby.host.command("game resize", players=5)
    table = await started(league, 3)
    await table.my_menu(table.host)
    await pick(table, NATIONS[:3])
    await table.host.command("game substitute", where=table.thread, player=table.players[1])
    await league.admin.delete(table.card)
    await drop(table, built(cast(table.players[:2])))
    strangers = built(cast(STRANGERS[:3], nation=dict(enumerate(NATIONS[3:6]))), seed=1)
    await table.host.press((await drop(table, strangers))[1], "saves:foreign")
    await drop(table, write(invent(cast(table.players), turn=20), private="a password"))
    await drop(table, won(cast(table.players), turn=30))
    await table.finish(turn=30)
    await league.wait(hours=2)
    assert (await table.game()).status is Status.CLOSED


async def play_other_drafts(league):
    await (await gather(league, league.players[9:11], draft="blind")).start(draft=True)
    table = await started(league, league.players[5:8], draft=True)
    await table.swap(*table.players[:2])
    for person in table.players[1:]:  # it is in at most one of their hands
        await person.command("game pick", table.thread, nation="Rome")
    await table.host.command("game substitute", table.thread)
    await league.players[8].press(table.card, "game:take")
    await table.host.command("draft verify", table.thread)
    await league.moderator.command("preset save", name="League")
    await table.host.command("preset use", table.thread, name="League")


async def fill_a_lobby(league):
    host, silent, waiting = league.players[6:9]
    await league.set("game.ready_check", "yes")
    await waiting.command("lobby pings")
    table = await gather(league, [host, silent])
    await host.command("lobby invite", player=waiting)
    await waiting.press(table.lobby, "Waitlist")
    await host.press(table.lobby, "Ready")
    await league.wait(minutes=6)
    await league.set("game.ready_check", "no")


async def plan_and_rescue(league):
    await plan(league, 3, players=2)
    await league.players[0].command("schedule move", when="in 20 minutes")
    table = await started(league, league.players[6:9])
    await table.host.command("game pause", where=table.thread, when="in 2 days")
    for person in table.players[:2]:
        await person.command("game rehost", where=table.thread)
    await passed(table, "remap")
    await propose(table, "scrap")
    await league.wait(days=4)


async def play_in_teams(league):
    await league.players[3].command("schedule add", when="in 10 minutes", teams="2v2")
    table = await gather(league, league.players[4:8], teams="2v2")
    await league.players[9].press(table.lobby, "Waitlist")
    await table.start()
    await league.players[9].press(league.channel.messages[-1], "Play in a new lobby")


async def hold_a_tournament(league):
    await league.admin.suggest("tournament create", ladder="")
    cup = await running(league, 3, seats=3, format="final")
    await cup.play(1, 0)


async def run_the_league(league):
    admin = await league.actor(league.admin)
    await add_webhook(admin, "https://receiver.invalid/", ["season.ended"])
    await league.admin.command("ranks set", role=league.guild.add_role("Knight"), rating=1500)
    await league.players[0].leave()
    await league.players[0].rejoin()
    await league.players[0].command("help")
    await league.guild.delete_role(league.guild.add_role("Passing"))
    await league.set("ratings.active_days", 10)
    await league.set("eventlog.channel", league.guild.add_channel("log").id)
    await league.set("ratings.pinned_in", league.channel.id)
    await league.admin.command("server-bans add", nation="Venice")
    await league.admin.command("conduct hide", player="Vega")
    await league.admin.command("conduct suspend", player=league.players[11], days=1, reason="Rude")
    await league.players[10].command("report", player=league.players[11], reason="Rude")
    await league.moderator.command("game correct", number=1, winner="Vega")
    for dry_run in (True, False):
        await import_results(league.guild.id, b"winner,others\nAnn,Bob\n", dry_run=dry_run)
    await export_results(league.guild.id, "csv")
    await merge_members(admin, (await Member.get(name="Ann")).id, admin.member.id)
    await unlink(admin, (await links_of(league.guild.id))[0].id)
    await set_opening(admin, read_standings(b"player,rating\nAnn,1600"))
    exported_file, _games = await export_results(league.guild.id, "csv")
    await set_opening(admin, None)
    await import_results(league.guild.id, exported_file)
    await undo_import(admin)
    await started(league, league.players[9:11])  # the podium waits for it
    await league.admin.invoke("season start", {"name": "Next", "until": day(5)})
    for name in ("help", "setup", "settings show", "career", "nations"):
        await league.admin.command(name)
    await dispute(2, await league.actor(league.players[1]), "Lyra left")
    await exported(league.players[2])
    await forget(league.players[2])
    await league.admin.press((await league.admin.command("leaderboard")).message, "ratings:unpin")
    await league.wait(days=11)


async def test_every_hook_reaches_an_outside_plugin(league, run_with):
    await league.stop()
    specs = list(hook_specs())
    plugin = await run_with("ear", eavesdropper(specs))
    let_it_hear_first(plugin.heard)
    for name in ("career", "recap"):
        await league.switch(name, False)
    await play_with_a_save(league)
    for name in ("career", "recap"):
        await league.switch(name, True)
    await play_other_drafts(league)
    await fill_a_lobby(league)
    await run_the_league(league)
    await plan_and_rescue(league)
    await play_in_teams(league)
    await league.set("webui.public", "yes")
    await hold_a_tournament(league)
    async with visitor(league, league.admin) as site:
        for path in ("/", "/games", "/search?q=or", "/games/1", "/api/v1/games"):
            assert (await site.get(path)).status == 200
    # Only the `civbot` command runs these, and its own tests need each of them to work.
    elsewhere = {
        "cli_commands",
        "doctor_checks",
        "sample_data",
        "sample_files",
        "missing_files",
        "no_token_advice",
        "setup_questions",
        "setup_steps",
    }
    # The plugin has no messages to revise, and only SQLite's file is compacted.
    unheard = {
        "revised_post",
        *([] if sqlite_file(current_app().config) else ["on_compaction_due"]),
    }
    assert {node.name for _, node in specs} - plugin.heard == elsewhere | unheard
