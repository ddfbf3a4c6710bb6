"""A save in a game's thread: each card, each rule and each silence."""

import pytest

from civ5save import Section
from civbot_game import Status
from civbot_saves.cog.thread import offer_of
from civbot_saves.workers import MAX_BYTES
from tests.evening import closed, finished, started
from tests.saves.dropping import (
    EGYPT,
    INCA,
    KOREA,
    MAYA,
    POLAND,
    ROME,
    answer_to,
    attached,
    built,
    cancel,
    cast,
    drop,
    labels,
    nations,
    pick,
    stored_files,
    title,
    vouch,
    won,
)

GREEN, BLUE, RED, ORANGE = 0x3BA55D, 0x3498DB, 0xED4245, 0xE67E22


def look(message, card):
    return title(card), card.embeds[0]["color"], message.reactions


def link(card, label):
    return next(button.url for button in card.buttons if button.label == label)


async def test_an_accepted_save_gets_an_hourglass_then_a_green_card_and_a_tick(league):
    table, marks = await started(league, 2), []
    league.discord.watchers.append(
        lambda: marks.extend(r for m in table.thread.messages for r in m.reactions)
    )

    message, card = await drop(table, built(cast(table.players)))

    assert list(dict.fromkeys(marks)) == ["⏳", "✅"]
    assert look(message, card) == ("Turn 20 accepted", GREEN, ["✅"])
    assert "The save is attached to the game." in card.text
    assert not card.pinged
    assert link(card, "Open the game") == f"{league.site}/games/1"
    assert "Save attached · turn 20" in table.card.text
    assert "Poland" in table.card.text


async def test_a_save_from_before_the_first_turn_is_accepted_without_a_turn(league):
    table = await started(league, 2)
    message, card = await drop(table, built(cast(table.players), turn=0))
    assert look(message, card) == ("Save accepted", GREEN, ["✅"])


async def test_the_card_is_in_the_servers_language_and_odd_names_survive(league):
    await league.set("core.language", "uk")
    hedgehog = league.guild.add_member("Їжак@дім")
    table = await started(league, [hedgehog, league.players[0]])

    _message, card = await drop(table, built(cast(table.players)), name="Хід 212.CIV5SAVE")

    assert title(card) == "Хід 20 прийнято"
    assert card.embeds[0]["footer"]["text"] == "Хід_212.CIV5SAVE · Їжак@дім"  # Discord's "_"
    first, _second = (await attached(table)).players
    assert (first.nickname, first.steam_id) == ("Їжак@дім", None)


def test_a_name_that_discord_keeps_only_as_a_title_is_restored():
    attachment = {"filename": "212.CIV5SAVE", "title": "Хід 212", "size": 1, "url": ""}
    assert offer_of(attachment).filename == "Хід 212.CIV5SAVE"


async def test_of_several_files_the_first_save_is_taken(league):
    table = await started(league, 2)
    saves = [(f"{turn}.Civ5Save", built(cast(table.players), turn=turn)) for turn in (20, 30)]
    await table.host.say(table.thread, "gg", files=[("map.png", b"x"), *saves])
    assert (await attached(table)).turn == 20


async def test_the_bot_is_silent_about_whatever_is_not_a_players_save_in_a_game_thread(league):
    table = await started(league, 2)
    data, other_bot = built(cast(table.players)), league.guild.add_member("Other bot")
    other_bot.bot = True
    ignored = [
        await table.host.drop(table.thread, "game.Civ5Save.zip", data),
        await table.host.drop(league.channel, "game.Civ5Save", data),
        await table.host.drop(league.channel.add_thread("chat"), "game.Civ5Save", data),
        await other_bot.drop(table.thread, "game.Civ5Save", data),
    ]
    await league.restart()
    await league.switch("saves", False)
    ignored.append(await table.host.drop(table.thread, "game.Civ5Save", data))

    assert [(each.reactions, answer_to(each)) for each in ignored] == [([], None)] * 5
    assert await attached(table) is None


async def test_a_server_that_the_site_does_not_show_takes_saves_without_links(league):
    elsewhere = league.discord.add_guild("Elsewhere")
    elsewhere.add_channel("games")
    players = [elsewhere.add_member(name) for name in ("Ada", "Grace")]
    await league.restart()
    here, there = await started(league, 2), await started(league, players)
    await drop(here, built(cast(here.players)))

    _message, misfit = await drop(there, built(cast([*players, "Third"])))
    _message, card = await drop(there, built(cast(players)))  # one identity, another server

    assert title(card) == "Turn 20 accepted"
    assert not [button for each in (card, misfit) for button in each.buttons if button.url]
    assert "site" not in there.thread.messages[0].text


@pytest.mark.parametrize("who", ["outsider", "moderator"])
async def test_only_a_player_of_the_game_may_send_a_save(league, who):
    table = await started(league, 2)
    sender = league.moderator if who == "moderator" else league.players[5]
    message, card = await drop(table, built(cast(table.players)), by=sender)
    assert look(message, card) == ("Save refused", RED, ["❌"])
    assert "Only the players of this game can upload a save." in card.text


async def test_a_file_over_15_megabytes_is_refused(league, monkeypatch):
    monkeypatch.setattr("civbot_sandbox.standin.state.forms.FILE_BYTES", 50 * 2**20)  # with Nitro
    table = await started(league, 2)
    data = built(cast(table.players))

    message, card = await drop(table, data.ljust(MAX_BYTES + 1, b"\0"))
    assert look(message, card) == ("Save refused", RED, ["❌"])
    assert "at most 15 MB" in card.text

    _message, card = await drop(table, bytes(MAX_BYTES))
    assert "not a Civilization V save" in card.text


async def test_ten_attempts_a_day_for_each_player_are_remembered_across_a_restart(league):
    table = await started(league, 2)
    for _ in range(10):
        _message, card = await drop(table, b"junk")
        assert "not a Civilization V save" in card.text
    await league.restart()

    _message, card = await drop(table, built(cast(table.players)))
    assert "Too many uploads." in card.text
    _message, card = await drop(table, built(cast(table.players)), by=table.players[1])
    assert title(card) == "Turn 20 accepted"

    await league.wait(hours=24)
    _message, card = await drop(table, built(cast(table.players), turn=30))
    assert title(card) == "Turn 30 accepted"


async def test_closed_and_cancelled_games_take_no_saves(league):
    table = await closed(league, 2)
    message, card = await drop(table, built(cast(table.players)))
    assert look(message, card) == ("Save refused", RED, ["❌"])
    assert "ratings are final" in card.text

    table = await started(league, 2)
    await cancel(table)
    _message, card = await drop(table, built(cast(table.players)))
    assert "cancelled or is closed to saves" in card.text


async def test_a_repeated_file_is_ticked_only_while_it_is_the_attached_one(league):
    table = await started(league, 2)
    early, late = (built(cast(table.players), turn=turn) for turn in (20, 30))
    _message, first_card = await drop(table, early)

    assert look(*await drop(table, early)) == ("Save already accepted", BLUE, ["✅"])
    await drop(table, late)
    assert look(*await drop(table, early)) == ("Save already accepted", BLUE, ["❌"])
    assert "no longer attached" in first_card.text
    assert labels(first_card) == ["Open the game"]
    assert len(stored_files(league)) == 1


async def test_a_save_with_no_players_is_not_attached(league):
    table = await started(league, 2)
    message, card = await drop(table, built(cast(["", ""], ai={0: True, 1: True}), turn=0))
    assert look(message, card) == ("Save received, but not attached", ORANGE, ["❌"])
    assert "Send a later save" in card.text
    assert not stored_files(league)


async def test_a_save_with_another_number_of_people_does_not_fit_but_the_ai_does_not_count(league):
    table = await started(league, 2)

    message, card = await drop(table, built(cast([*table.players, "Third"])))
    assert look(message, card) == ("The save does not fit this game", RED, ["❌"])
    assert "People in the file: 3. Seats in the game: 2." in card.text
    assert link(card, "Save inspector") == f"{league.site}/inspector"

    _message, card = await drop(table, built(cast([*table.players, ""], ai={2: True})))
    assert title(card) == "Turn 20 accepted"


async def test_a_save_is_asked_about_if_over_half_of_the_picks_are_missing_and_its_nations_win(
    league,
):
    table = await started(league, 4)
    data = built(cast(table.players, nation={3: "CIVILIZATION_ATLANTIS"}))

    await pick(table, [POLAND, EGYPT, MAYA, ROME])
    _message, card = await drop(table, data)
    assert "Altair (CIVILIZATION\\_ATLANTIS)\nIn the game: " in card.text
    assert "Vega (Egypt)" in card.text
    assert await attached(table) is None

    await pick(table, [POLAND, KOREA, MAYA, ROME])
    await drop(table, data)
    assert await nations(table) == [POLAND, KOREA, INCA, "CIVILIZATION_ATLANTIS"]


async def test_a_save_of_another_map_does_not_replace_the_attached_one(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    _message, card = await drop(table, built(cast(table.players), turn=30, seed=1))
    assert title(card) == "The save does not fit this game"
    assert "another map" in card.text


async def test_an_earlier_turn_never_replaces_a_later_and_at_one_turn_the_result_wins(league):
    table = await started(league, 2)
    entrants = cast(table.players)
    await drop(table, built(entrants, turn=30))

    message, card = await drop(table, won(entrants, turn=20))
    assert look(message, card) == ("Save received, but not attached", ORANGE, ["❌"])
    assert "a later save, of turn 30" in card.text

    assert title((await drop(table, won(entrants, turn=30)))[1]) == "Turn 30 accepted"
    _message, card = await drop(table, built(entrants, turn=30, name="Saved elsewhere"))
    assert "it also has the result" in card.text
    assert (await attached(table)).victory == "science"


async def test_one_played_game_cannot_be_reported_under_two_numbers(league):
    first, second = await started(league, 2), await started(league, league.players[2:4])
    await drop(first, built(cast(first.players)))

    message, card = await drop(second, built(cast(second.players), turn=30))

    assert look(message, card) == ("Save received, but not attached", ORANGE, ["❌"])
    assert "This save is of another game: Game #1." in card.text


async def test_cancelling_frees_the_map_for_a_rehost_which_takes_the_save_over(league):
    first = await started(league, 2)
    data = built(cast(first.players))
    await drop(first, data)
    await cancel(first)
    rehost = await started(league, 2)

    await drop(rehost, built(cast([*first.players, "Third"])))
    assert await attached(first)

    await drop(rehost, data)
    assert await attached(rehost)
    assert await attached(first) is None
    assert len(stored_files(league)) == 1


async def test_a_moderator_detaches_a_save_which_frees_its_map_and_deletes_its_file(league):
    table, other = await started(league, 2), await started(league, league.players[2:4])
    data = built(cast(table.players))
    await drop(table, data)
    vega = table.players[1]
    assert "Detach the save" not in labels(await table.my_menu(vega))
    assert "Only moderators" in (await vega.command("detach-save", where=table.thread)).text

    question = await league.moderator.press(
        await table.my_menu(league.moderator), "Detach the save"
    )
    await league.moderator.press(question.message, "Yes, detach it")

    assert await nations(table) == [None, None]
    assert "Save attached" not in table.card.text
    assert not stored_files(league)
    assert title((await vouch(other, data))[1]) == "Turn 20 accepted"


async def test_a_save_with_an_unread_section_is_kept_and_the_game_finishes_by_hand(league):
    table = await started(league, 2)
    _message, card = await drop(table, won(cast(table.players), unread=(Section.RESULT,)))
    assert "Could not be read: result." in card.text
    assert len(stored_files(league)) == 1

    await table.finish()
    await table.confirm()
    assert (await table.game()).status is Status.CLOSED


async def test_the_thread_opens_with_a_hint_and_gets_one_reminder_after_the_finish(league):
    table = await finished(league, 2)
    assert (
        "💡 After the game, drop its save file (.Civ5Save) here." in table.thread.messages[0].text
    )
    reminder = table.thread.find("Keep this game's history")
    assert "too large for Discord, upload it on the site" in reminder.text
    assert (reminder, labels(reminder)[-1]) == (table.thread.messages[-1], "On the site")

    await league.moderator.press(await table.my_menu(league.moderator), "Withdraw the result")
    await table.finish()
    await league.restart()

    assert sum("Keep this game's history" in each.text for each in table.thread.messages) == 1


async def test_a_game_that_has_its_save_gets_no_reminder(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    await table.finish()
    assert not any("Keep this game's history" in each.text for each in table.thread.messages)


@pytest.mark.parametrize("civbot_config", [{"discord": {"message_content": False}}])
async def test_without_the_message_content_intent_the_command_takes_the_save(league):
    table = await started(league, 2)
    assert "with `/save`" in table.thread.messages[0].text

    refused = await table.host.command("save", file=("a.png", b"\x89PNG"))
    answer = await table.host.command("save", file=("a.Civ5Save", built(cast(table.players))))

    assert "not a Civilization V save" in refused.text
    assert answer.private
    assert title(answer.message) == "Turn 20 accepted"
    assert "Match players" in labels(table.thread.find("Turn 20 accepted"))


async def test_a_bot_that_may_not_react_still_answers(league):
    table = await started(league, 2)
    league.channel.deny_bot("add_reactions")
    message, card = await drop(table, built(cast(table.players)))
    assert (title(card), message.reactions) == ("Turn 20 accepted", [])


@pytest.mark.parametrize("is_running", [True, False])
async def test_a_forwarded_save_is_taken_in(league, is_running):
    table = await started(league, 2)
    elsewhere = await league.players[5].drop(
        league.channel, "a.Civ5Save", built(cast(table.players))
    )
    if not is_running:
        await league.stop()
    forward = await table.host.forward(elsewhere, table.thread)
    if not is_running:
        await league.start()
    assert (title(answer_to(forward)), forward.reactions) == ("Turn 20 accepted", ["✅"])
    assert (await attached(table)).turn == 20
