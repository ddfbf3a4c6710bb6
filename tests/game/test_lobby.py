import asyncio

import pytest

from civbot_game import Game, Mode, Rules, Status
from tests.evening import WITH_DRAFT, WITHOUT_DRAFT, button, gather, started, without

civbot_config = without("saves", "ratings", "webui")

LINK = "steam://joinlobby/8930/109775241000000001/76561190000000101"


def full_pings(league):
    return [message for message in league.channel.messages if "lobby is full!" in message.content]


@pytest.mark.parametrize(
    ("options", "facts", "title"),
    [
        ({}, (6, Mode.FFA, Rules.VANILLA, True), "Lobby · FFA · Vanilla"),
        ({"players": 2, "type": "kek"}, (2, Mode.DUEL, Rules.KEK, True), "Lobby · Duel · KEK"),
        ({"players": 12, "unrated": True}, (12, Mode.FFA, Rules.VANILLA, False), "unrated"),
    ],
)
async def test_a_lobby_opens_with_its_host_seated(league, options, facts, title):
    answer = await league.players[0].command("game create", **options)
    game = await Game.get()
    assert (game.size, game.mode, game.rules, game.rated) == facts
    assert answer.private
    [lobby] = league.channel.messages
    assert title in lobby.text
    assert "**Orion**" in lobby.text
    assert button(lobby, WITH_DRAFT)
    assert button(lobby, WITHOUT_DRAFT)


async def test_players_join_and_leave_by_button_or_command(league):
    orion, vega, lyra, altair = league.players[:4]
    assert "No lobby is open" in (await vega.command("game join")).text
    table = await gather(league, [orion, vega], size=4)
    await lyra.command("game join")
    assert "already in this game" in (await lyra.press(table.lobby, "Join")).text
    assert "Only the players" in (await altair.press(table.lobby, "Leave")).text
    assert "3 of 4" in table.lobby.text
    await orion.press(table.lobby, "Leave")
    await lyra.command("game leave")
    assert [(s.position, s.player.name) for s in (await table.game()).seats] == [(1, "Vega")]
    assert "host: Vega" in table.lobby.text


async def test_join_by_command_finds_the_lobby_that_has_room(league):
    roomy = await gather(league, 1, size=3)
    await gather(league, league.players[1:3])
    await league.players[3].command("game join")
    assert "Altair" in roomy.lobby.text


async def test_the_host_adds_kicks_and_resizes_to_start_with_fewer(league):
    table = await gather(league, 3, size=6)
    orion, _, lyra, altair = league.players[:4]
    assert "3 seats are still free" in (await orion.press(table.lobby, WITHOUT_DRAFT)).text
    own = await table.my_menu(orion)
    await orion.choose(own, "Add a player", altair)
    await orion.choose(own, "Remove a player", "Vega")
    assert "3 players have already joined" in (await orion.command("game resize", players=2)).text
    await orion.command("game kick", player=lyra)
    own = await table.my_menu(orion)
    await orion.choose(own, "Resize the lobby", "2 players")
    await orion.press(own, "Make it unrated")
    await table.start()
    game = await table.game()
    assert (game.mode, game.rated) == (Mode.DUEL, False)
    assert {player.name for player in game.players} == {"Orion", "Altair"}


async def test_nobody_else_runs_the_lobby(league):
    table = await gather(league, 2, size=4)
    vega, outsider = league.players[1:3]
    for answer in (
        await vega.command("game kick", player=table.host),
        await vega.command("game add", player=outsider),
        await vega.command("game resize", players=2),
        await vega.press(table.lobby, "Cancel the game"),
    ):
        assert (answer.private, answer.text) == (True, "Only the host or a moderator can do this.")
    assert "no access" in (await outsider.press(table.lobby, WITHOUT_DRAFT)).text
    robot = league.guild.add_member("Robot", bot=True)
    assert "Bots cannot play" in (await table.host.command("game add", player=robot)).text
    assert (await table.my_menu(vega)).menus == []
    assert "2 of 4" in table.lobby.text


async def test_two_people_take_the_last_seat_at_once(league):
    table = await gather(league, 2, size=3)
    rivals = league.players[2:8]
    answers = await asyncio.gather(*(rival.press(table.lobby, "Join") for rival in rivals))
    assert sorted(answer.text for answer in answers) == ["", *["All the seats are taken."] * 5]
    [ping] = full_pings(league)
    assert ping.pinged == {player.user_id for player in (await table.game()).players}
    assert len(ping.pinged) == 3


async def test_a_moderator_who_fills_the_last_seat_causes_the_same_next_step(league):
    table = await gather(league, 2, size=3)
    await league.moderator.command("game add", player=league.players[2])
    assert len(full_pings(league)) == 1
    assert "Any player can start" in table.lobby.text
    assert not button(table.lobby, "Join")


async def test_the_ready_check_holds_the_start_until_everyone_answers(league):
    await league.set("game.ready_check", "yes")
    table = await gather(league, 3)
    orion, vega, lyra = table.players
    await vega.press(table.lobby, "Ready")
    assert "✅ **Vega**" in table.lobby.text
    assert (await orion.press(table.lobby, WITHOUT_DRAFT)).text == "Not ready yet: Lyra."
    await lyra.press(table.lobby, "Leave")
    await lyra.press(table.lobby, "Join")
    assert "⏳ **Vega**" in table.lobby.text
    for player in (vega, lyra):
        await player.press(table.lobby, "Ready")
    await table.start()
    assert (await table.game()).status is Status.ONGOING


async def test_an_idle_lobby_expires_and_activity_puts_that_off(league):
    table = await gather(league, 1, size=4)
    await league.wait(hours=2)
    await league.players[1].press(table.lobby, "Join")
    await league.wait(hours=2)
    assert (await table.game()).status is Status.GATHERING
    await league.wait(hours=1, minutes=1)
    assert "Cancelled" in table.lobby.text
    assert not button(table.lobby, "Join")


async def test_a_restart_keeps_seats_and_bans_and_a_due_timer_fires_once(league):
    table = await gather(league, 5, size=6)
    await table.players[0].command("game ban", nation="Korea")
    await table.players[1].command("game ban", nation="Poland")
    await league.restart()
    await league.players[5].press(table.lobby, "Join")
    assert all(part in table.lobby.text for part in ("6 of 6", "||Korea||", "||Poland||"))
    await league.stop()
    await league.wait(hours=4)
    edits = table.lobby.edits
    await league.start()
    await league.restart()
    assert ("Cancelled" in table.lobby.text, table.lobby.edits) == (True, edits + 1)


async def test_a_steam_link_is_checked_and_shown_as_text(league):
    table = await gather(league, 2)
    for bad in ("https://example.org", "steam://joinlobby/730/109775241000000001", LINK + "`x"):
        assert "not a link" in (await table.host.command("game link", link=bad)).text
    form = await table.host.press(await table.my_menu(table.host), "Steam lobby link")
    await table.host.submit(form, link=f" {LINK} ")
    assert f"`{LINK}`" in table.lobby.text
    await table.start()
    assert f"`{LINK}`" in table.card.text


async def test_the_start_numbers_the_game_opens_its_thread_and_mentions_the_players(league):
    abandoned = await gather(league, 2)
    question = await abandoned.host.press(abandoned.lobby, "Cancel the game")
    await abandoned.host.press(question.message, "Yes, cancel it")
    table = await started(league, 12)
    assert table.thread.name == "Game #1 · FFA · Vanilla"
    assert table.thread.messages[0].pinged == {player.id for player in table.players}
    assert f"<#{table.thread.id}>" in table.lobby.text
    assert table.lobby.buttons == []
    # One chance in 12! that the shuffle keeps the order of joining.
    assert [p.name for p in (await table.game()).players] != [p.name for p in table.players]
    assert (await abandoned.game()).number is None


async def test_start_pressed_twice_gives_one_number_and_one_thread(league):
    table = await gather(league, 4)
    labels = [WITH_DRAFT, WITHOUT_DRAFT] * 2
    presses = (p.press(table.lobby, label) for p, label in zip(table.players, labels, strict=True))
    answers = await asyncio.gather(*presses)
    assert sum("in progress" in answer.text for answer in answers) == 3
    assert ((await table.game()).number, len(league.guild.threads)) == (1, 1)


async def test_games_that_start_at_once_get_different_numbers_counted_per_server(league):
    other = league.discord.add_guild("Other")
    other.add_channel("games")
    tables = [await gather(league, league.players[i : i + 2]) for i in (0, 2, 4, 6)]
    tables.append(await gather(league, [other.add_member("Ada"), other.add_member("Bo")]))
    await asyncio.gather(*(table.start() for table in tables))
    assert sorted([(await table.game()).number for table in tables]) == [1, 1, 2, 3, 4]


async def test_a_game_of_another_server_is_refused(league):
    other = league.discord.add_guild("Other")
    channel = other.add_channel("games")
    admin = other.add_member("Ada", admin=True)
    table = await started(league, 3)
    message = await admin.say(channel, "hello")
    for custom_id in ("game:menu", "game:cancel", "game:finish", "game:join", "draft:start"):
        for game_id in (table.id, 2**40):
            answer = await admin.send_component(message, f"{custom_id}:{game_id}")
            assert (answer.private, answer.text) == (True, "This server has no such game.")
    assert "no such game" in (await admin.command("game cancel", number=1)).text


async def test_the_list_shows_what_is_open(league):
    table = await started(league, 2)
    await gather(league, 1, size=5)
    text = (await league.admin.command("game list")).text
    assert f"Game #1 · Duel · Vanilla** · 2/2 · <#{table.thread.id}>" in text
    assert "Lobby · FFA · Vanilla** · 1/5" in text


async def test_lobbies_open_in_the_chosen_channel_or_beside_a_thread(league):
    table = await started(league, 2)
    await table.host.command("game create", where=table.thread)
    assert "Lobby" in league.channel.messages[-1].text
    lobbies = league.guild.add_channel("lobbies")
    await league.set("game.channel", lobbies.id)
    assert f"<#{lobbies.id}>" in (await table.host.command("game create")).text
    assert len(lobbies.messages) == 1
    await lobbies.delete()
    assert "`/setup`" in (await table.host.command("game create")).text


async def test_a_missing_permission_is_named_before_a_lobby_opens(league):
    league.channel.deny_bot("create_public_threads")
    assert "Create Public Threads" in (await league.players[0].command("game create")).text
    assert not await Game.exists()


@pytest.mark.parametrize("civbot_config", [{}])
async def test_a_permission_that_only_another_plugin_wants_stops_no_lobby(league):
    league.channel.deny_bot("attach_files", "add_reactions")
    assert "The lobby is open" in (await league.players[0].command("game create")).text
    assert "Attach Files" in (await league.admin.command("setup")).text
