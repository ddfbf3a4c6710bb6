"""One player lives through all that a league offers, and is then forgotten."""

import pytest

from civbot import Member
from civbot_career.queries import career_of
from civbot_game import Status, dispute, open_substitution, take_substitution
from civbot_ratings.models import Standing
from civbot_results import export_results, import_results
from civbot_saves import AttachedSave
from tests.evening import gather, started
from tests.privacy import traces
from tests.saves.dropping import NATIONS, built, cast, drop, pick, steam, stored_files, won

NAME, NICKNAME, OLD_NAME, STEAM = "Zebulon", "Ґедзь", "Quillfeather", steam(77)
HISTORY = f"""game,date,player,place
{OLD_NAME} vs Vega,2025-03-14,{OLD_NAME},1
{OLD_NAME} vs Vega,2025-03-14,Vega,2
7,2025-03-15,Lyra,1
7,2025-03-15,{NAME},2
7,2025-03-15,Vega,3
""".encode()
OFF = ("saves", "ratings", "eventlog", "swap", "results")


async def games_played(member):
    return [each.game for each in (await career_of(member)).tally.credits]


async def play_with_a_save(league, players, entrants):
    table = await started(league, players)
    await pick(table, NATIONS[: len(players)])
    _, card = await drop(
        table, won(entrants, seed=table.id), name=f"{entrants[0].nickname}_0100.Civ5Save"
    )
    return table, card


async def close(table):
    await table.finish()
    await table.league.moderator.command("game close", where=table.thread)


async def live(league, zebulon):
    orion, vega, lyra = league.players[:3]
    await league.set("eventlog.channel", league.guild.add_channel("log").id)
    await league.set("ratings.min_games", 1)
    await league.admin.command("ranks set", role=league.guild.add_role("Knight"), rating=1)
    await zebulon.command("language", language="en")
    await league.actor(vega)
    await import_results(league.guild.id, HISTORY)
    question = await league.admin.command("players link", name=OLD_NAME, member=zebulon)
    await league.admin.press(question.message, "Yes, they are one person")
    await zebulon.command("server-bans add", nation="Venice")

    own, card = await play_with_a_save(
        league, [zebulon, vega], cast([NICKNAME, vega], steam_id={0: STEAM})
    )
    await zebulon.press(card, "Remember my Steam")
    await zebulon.command(
        "game link", where=own.thread, link=f"steam://joinlobby/8930/{10**17}/{STEAM}"
    )
    await own.finish()
    await dispute(own.id, await league.actor(vega), f"{NAME.upper()} (<@{zebulon.id}>) lost")
    await league.moderator.command("game close", where=own.thread)
    await league.admin.command("career-admin set", player=zebulon, mastery=500)

    # They stood in for Lyra, which nobody told the bot.
    unseated, _ = await play_with_a_save(
        league, [orion, lyra], cast([orion, "Stand-in"], steam_id={1: STEAM})
    )
    await close(unseated)
    clean, _ = await play_with_a_save(league, [orion, vega], cast([orion, vega]))
    await close(clean)
    await league.admin.command("season start", name="Next")
    await close(await (await started(league, [zebulon, lyra], draft=True)).pick_all())

    running = await started(league, [orion, vega, lyra], draft=True)
    await running.pick_all()
    seat = await running.seat(lyra)
    await open_substitution(running.id, await league.actor(lyra), seat.id)
    await take_substitution(running.id, await league.actor(zebulon), seat.id)
    await league.settle()
    await zebulon.choose(running.card, f"swap:choose:{running.id}", "Orion")
    lobby = await gather(league, [zebulon, lyra])
    await zebulon.command("game ban", nation="Poland")
    for table in (own, unseated):
        await table.thread.archive()
    return own, clean, running, lobby


async def ratings(guild_id):
    rows = await Standing.filter(season__guild_id=guild_id).select_related("member", "season")
    live = [row for row in rows if row.generation == row.season.generation]
    return sorted((r.season.name, r.member.name, r.rating.hex(), r.games) for r in live)


@pytest.mark.slow
async def test_a_forgotten_player_leaves_no_trace_and_moves_nobody(league):
    zebulon = league.guild.add_member(NAME, roles=[league.moderators])
    own, clean, running, lobby = await live(league, zebulon)
    secrets = [NAME, NICKNAME, OLD_NAME, STEAM, zebulon.id]
    before = await ratings(league.guild.id)
    vega = await Member.get(name="Vega")
    produced = [game.empire and game.empire.production for game in await games_played(vega)]
    assert any(produced)
    assert traces.naming(await traces.tables(), secrets).keys() >= {
        *("core_member", "core_user", "game_game", "game_journal", "ratings_grant"),
        *("results_alias", "results_origin", "saves_player", "saves_steam_link", "saves_upload"),
    }
    assert len(traces.naming(traces.messages(league), secrets)) > 20
    assert len(traces.naming(await traces.pages(league), secrets)) > 5
    assert sum(".Civ5Save" in name for name in traces.naming(traces.files(league), secrets)) == 2
    for plugin in OFF:
        await league.switch(plugin, False)

    data = (await traces.exported(zebulon))["servers"][0]["data"]
    assert data["saves"]["steam_id"] == STEAM
    assert [each["nickname"] for each in data["saves"]["in_saves"]] == [NICKNAME, "Stand-in"]
    assert len(data["game"]["seats"]) == 6
    assert data["game"]["bans"] == [{"game_id": lobby.id, "nation": "CIVILIZATION_POLAND"}]
    assert [len(season["changes"]) for season in data["ratings"]["seasons"]] == [3, 1]
    assert data["swap"]["requests_sent"] == [{"game_id": running.id}]
    assert data["career"]["mastery"] >= 500
    assert len(data["results"]["imported_games"]) == 2
    others = [mark for person in league.players for mark in (person.id, f'"{person.name}"')]
    assert not traces.naming({"export": repr(data).replace("'", '"')}, others)

    posted = traces.messages(league).keys()
    assert len(zebulon.roles) == 2
    assert "forgotten on this server" in (await traces.forget(zebulon)).text
    await league.wait(minutes=11)
    assert traces.naming(await traces.tables(), secrets) == {}
    assert traces.naming(traces.messages(league), secrets) == {}
    assert traces.naming(traces.files(league), secrets) == {}
    assert traces.messages(league).keys() <= posted
    assert zebulon.roles == [league.moderators]
    assert own.thread.archived
    assert "**Anonymous 1**" in own.card.text
    assert "Anonymous 1 (Poland) wins" in own.thread.find("how it went").text
    assert clean.thread.find("how it went")
    assert await AttachedSave.all().count() == len(stored_files(league)) == 3

    for plugin in OFF:
        await league.switch(plugin, True)  # ratings replays every season
    await league.restart()
    after = sorted((s, "Anonymous 1" if who == NAME else who, *rest) for s, who, *rest in before)
    assert await ratings(league.guild.id) == after
    games = await games_played(vega)
    assert [game.empire and game.empire.production for game in games] == produced
    assert (await import_results(league.guild.id, HISTORY)).duplicates == 2
    file, _ = await export_results(league.guild.id, "csv")
    assert (await import_results(league.guild.id, file)).games == 0
    elsewhere = league.discord.add_guild("Elsewhere")
    await import_results(elsewhere.id, file)
    await league.settle()
    assert await ratings(elsewhere.id) == after

    assert [player.name for player in (await lobby.game()).players] == ["Lyra"]
    seats = [await running.seat(person) for person in running.players[:2]]
    [taken] = [seat for seat in (await running.game()).seats if seat.player.forgotten]
    nations = {slot: seat.picked for slot, seat in enumerate([taken, *seats])}
    _, card = await drop(running, built(cast([NICKNAME, "A", "B"], nation=nations)))
    assert "Anonymous 1 → **Anonymous 1**" in card.text
    assert traces.naming(traces.files(league), secrets) == {}
    assert "❌" not in (await running.host.command("draft verify", number=3)).text
    await running.finish()
    await running.confirm()
    assert (await running.game()).status is Status.CLOSED
    assert traces.naming(await traces.tables(), secrets) == {}
    assert traces.naming(traces.messages(league), secrets) == {}
    assert traces.naming(await traces.pages(league), secrets) == {}
