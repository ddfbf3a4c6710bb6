"""A command or a typed word that could mean two things is asked about, never guessed."""

import pytest

from civbot_game import Status
from tests.evening import closed, finished, gather, started, without

civbot_config = without("saves", "ratings", "webui")


async def ready(league, players):
    return await (await started(league, players, draft=True)).pick_all()


async def test_a_command_in_a_thread_of_no_game_finishes_none(league):
    table = await ready(league, 2)
    chat = league.channel.add_thread("chat")
    answer = await table.host.command("game finish", where=chat, winner=table.host, victory="time")
    assert "This thread belongs to no game" in answer.text
    assert await table.status() is Status.ONGOING


async def test_with_two_running_games_a_command_asks_and_with_one_it_says_which(league):
    orion, vega, lyra = league.players[:3]
    first, second = await ready(league, [orion, vega]), await ready(league, [orion, lyra])

    answer = await orion.command("game finish", winner=orion, victory="time")
    assert "Which game do you mean?" in answer.text
    assert all(f"<#{table.thread.id}>" in answer.text for table in (first, second))
    assert [await first.status(), await second.status()] == [Status.ONGOING] * 2

    answer = await vega.command("game finish", winner=orion, victory="time")
    assert answer.text.startswith("**Game #1**\nThe result is saved.")
    assert [await first.status(), await second.status()] == [Status.FINISHED, Status.ONGOING]


async def test_a_moderators_own_game_is_not_taken_for_the_one_to_close(league):
    own = await finished(league, [league.moderator, league.players[5]])
    other = await finished(league, 2)
    assert "Which game do you mean?" in (await league.moderator.command("game close")).text
    assert [await own.status(), await other.status()] == [Status.FINISHED] * 2


async def test_with_two_lobbies_join_asks_and_so_does_leave(league):
    orion, vega, lyra = league.players[:3]
    first, second = await gather(league, [orion], size=3), await gather(league, [vega], size=4)

    question = (await lyra.command("game join")).message
    await lyra.choose(question, "Choose a lobby", "Lobby · FFA · Vanilla · 1/3")
    assert "host: Orion" in question.text
    assert "host: Vega" in (await lyra.command("game join")).text

    assert "Which game do you mean?" in (await lyra.command("game leave")).text
    assert all("**Lyra**" in table.lobby.text for table in (first, second))


@pytest.fixture
def twins(league):
    return [league.players[0], league.guild.add_member("Mars"), league.guild.add_member("mars")]


async def test_menus_tell_players_of_one_name_apart(league, twins):
    table = await ready(league, twins)
    wizard = (await table.host.press(table.card, "Finish the game")).message
    own = await table.my_menu(league.moderator)

    for menu in (*table.card.menus, *wizard.menus, *own.menus):
        labels = [option.label for option in menu.options]
        names = {label.partition(" - ")[0].casefold() for label in labels}
        assert len(names) == 3, labels
    assert f"Mars (#{(await table.seat(twins[1])).position})" in [
        option.label for option in wizard.menus[0].options
    ]


async def test_the_thread_tells_players_of_one_name_apart(league, twins):
    table = await ready(league, twins)
    first, second = [f"{each.name} (#{(await table.seat(each)).position})" for each in twins[1:]]
    await league.moderator.command("game quit", where=table.thread, player=twins[1])
    assert f"Marked as a quit: {first}" in table.news.text
    await table.ask_to_cancel(twins[2])
    assert f"Done by {second}" in table.news.text


async def test_a_name_that_two_players_have_is_refused_everywhere(league, twins):
    table = await ready(league, twins)
    assert "could mean several players" in (await table.finish(places="Mars")).text
    await table.finish(places=twins[2].mention)
    for options in ({"winner": "mars"}, {"player": "Mars", "quit": True}, {"places": "MARS"}):
        answer = await league.moderator.command("game correct", number=1, **options)
        assert "could mean several players" in answer.text

    choices = dict(await league.moderator.suggest("game correct", number=1, winner="mars"))
    label = f"mars (#{(await table.seat(twins[2])).position})"
    preview = await league.moderator.command("game correct", number=1, winner=choices[label])
    assert f"{label}: place 2 → 1" in preview.text


async def test_a_number_that_is_one_players_name_and_anothers_seat_is_refused(league):
    numbered = [league.guild.add_member(name) for name in ("1", "2")]
    table = await closed(league, [*numbered, league.players[0]])
    seats = {str(seat.position): seat.player.name for seat in (await table.game()).seats}
    for word in ("1", "2"):
        answer = await league.moderator.command("game correct", number=1, player=word, quit=True)
        assert ("could mean several players" in answer.text) is (seats[word] != word)
