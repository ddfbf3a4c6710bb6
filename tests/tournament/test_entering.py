"""The list, up to the start."""

import asyncio

import pytest

from civbot import Member, merge_members
from civbot_game import Status
from civbot_results import import_results
from civbot_tournament.models import State, Tournament
from tests.evening import closed
from tests.privacy.traces import exported, forget, tables
from tests.tournament.cups import announced, running


async def listed(cup):
    return cup.indexes(each.member for each in (await cup.bracket()).listed)


async def test_a_sign_up_keeps_its_order_and_those_beyond_the_seats_are_reserves(league):
    cup = await announced(league, 3, format="final", seats=2)
    first, _second, third = league.players[:3]
    assert "is in the tournament" in (await first.press(cup.post, "Sign up")).text
    assert "reserve number 1" in (await third.press(cup.post, "Sign up")).text
    await first.press(cup.post, "Withdraw")
    assert await listed(cup) == [1, 2]
    assert first.name not in cup.post.text and "Players: 2 of 2" in cup.post.text


async def test_presses_at_once_enter_each_person_once(league):
    cup = await announced(league)
    await asyncio.gather(*(p.press(cup.post, "Sign up") for p in 2 * league.players[:3]))
    assert sorted(await listed(cup)) == [0, 1, 2]


async def test_the_best_of_a_ladder_are_listed_but_for_names_with_no_account(league):
    await league.set("ratings.min_games", 1)
    await import_results(league.guild.id, b"winner,others\nAnn,Bob\nAnn,Cid\n")
    await closed(league, [league.players[i] for i in (4, 2, 7)], places=league.players[2].name)
    cup = await announced(league, entry="ladder", format="final", seats=2)
    assert await listed(cup) == [4, 2, 7]
    assert "Sign up" not in [each.label for each in cup.post.buttons]
    await cup.start()
    assert await cup.rounds() == [[[4, 2]]]


async def test_a_sign_up_is_seeded_by_the_named_ladder_at_the_start(league):
    await league.set("ratings.min_games", 1)
    await league.admin.command("ladder add", name="Duels", mode="duel")
    assert "Duels" in str(await league.admin.suggest("tournament create", ladder="du"))
    cup = await announced(league, 3, format="final", ladder="Duels")
    await closed(league, [league.players[2], league.players[1]])
    await closed(league, league.players[:3])
    await cup.start()
    assert await cup.rounds() == [[[2, 1, 0]]]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"entry": "ladder"}, "fewer than two players"),
        ({"ladder": "Nope"}, "no ladder"),
        ({"advance": 6}, "Fewer players must go on"),
        ({"entrants": 6}, "more entrants than a table seats"),
        ({"format": "final", "advance": 2}, "are for rounds"),
        ({"name": " \0"}, "from 1 to 32 characters"),
    ],
)
async def test_a_plan_that_cannot_work_is_refused(league, options, reason):
    options = {"name": "Cup", "format": "rounds", "entry": "signup"} | options
    assert reason in (await league.admin.command("tournament create", **options)).text
    assert not await Tournament.exists()


async def test_without_ratings_only_a_sign_up_works(league):
    await league.switch("ratings", False)
    options = {"name": "Cup", "format": "final", "entry": "ladder"}
    assert (
        "needs the plugin ratings"
        in (await league.admin.command("tournament create", **options)).text
    )
    assert await (await running(league, 2)).rounds() == [[[0, 1]]]


async def test_each_command_needs_its_right(league):
    cup = await running(league, 2)
    before, player = await tables(), league.players[0]
    answers = [
        await league.moderator.command(
            "tournament create", name="A", format="final", entry="signup"
        ),
        await league.moderator.command("tournament start"),
        await league.moderator.command("tournament cancel"),
        await player.command("tournament add", player=league.players[1]),
        await player.command("tournament remove", player=league.players[1].name),
        await player.command("tournament decide", table=f"#{(await cup.row(1, 0)).id}"),
    ]
    assert all("Only" in each.text for each in answers), [each.text for each in answers]
    after = await tables()
    assert all(after[name] == before[name] for name in before if name.startswith("tournament"))


async def test_the_start_shows_the_tables_and_asks_again_if_the_list_has_changed(league):
    cup = await announced(league, 1)
    assert "at least two" in (await league.admin.command("tournament start")).text
    await league.players[1].press(cup.post, "Sign up")
    question = (await league.admin.command("tournament start")).message
    await league.players[2].press(cup.post, "Sign up")
    old = cup.post.snapshot()
    await league.admin.press(question, "Start the tournament")
    assert league.players[2].name in question.text and await cup.rounds() == []
    twice = question.snapshot()
    await league.admin.press(question, "Start the tournament")
    assert "started already" in (await league.admin.press(twice, "Start the tournament")).text
    assert "no sign-ups now" in (await league.players[3].press(old, "Sign up")).text
    assert await cup.rounds() == [[[0, 1, 2]]]


async def test_a_reserve_plays_for_whoever_left_the_server_or_is_suspended_for_long(league):
    cup = await announced(league, 5, format="final")
    await league.players[0].leave()
    for person, days in zip(league.players[1:3], (30, 2), strict=True):
        await league.admin.command("conduct suspend", player=person, days=days, reason="Rude")
    assert "Only a moderator" in (await league.players[1].press(cup.post, "Sign up")).text
    await cup.start()
    assert await cup.rounds() == [[[2, 3, 4]]]


async def test_two_accounts_of_one_person_become_one_entry(league):
    cup = await announced(league, 3)
    old, new = [await Member.get(user_id=league.players[i].id) for i in (0, 2)]
    await merge_members(await league.actor(league.admin), old.id, new.id)
    await league.settle()
    assert await listed(cup) == [2, 1]
    assert league.players[0].name not in cup.post.text


async def test_a_forgotten_entrant_leaves_the_list_and_the_name(league):
    person = league.players[0]
    cup = await announced(league, 2, name=f"{person.name} Cup")
    assert f"{person.name} Cup" in str(await exported(person))
    await forget(person)
    assert await listed(cup) == [1]
    assert person.name not in cup.post.text


async def test_cancelling_asks_first_and_closes_only_the_lobbies(league):
    cup = await running(league)
    playing, waiting = await cup.begin(1, 1), await cup.table(1, 2)
    question = (await league.admin.command("tournament cancel")).message
    assert await waiting.status() is Status.GATHERING
    await league.admin.press(question, "Cancel the tournament")
    assert (await playing.status(), await waiting.status()) == (Status.ONGOING, Status.CANCELLED)
    await cup.end(playing, 0)
    assert (await cup.bracket()).tournament.state is State.CANCELLED
    assert not cup.calls() and "Cancelled" in cup.post.text


async def test_with_two_tournaments_a_command_has_to_say_which(league):
    await announced(league)
    await announced(league, name="Duel Cup")
    person = league.players[0]
    assert "Which tournament" in (await person.command("tournament show")).text
    for typed in ("duel cup", "#2", "#2 · Duel Cup"):
        assert "Duel Cup" in (await person.command("tournament show", tournament=typed)).text
    assert "no such" in (await person.command("tournament show", tournament="9" * 30)).text


async def test_a_deleted_post_comes_back(league):
    cup = await announced(league, 1)
    await league.admin.delete(cup.post)
    assert league.players[0].name in cup.post.text
