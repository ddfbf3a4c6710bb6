# ruff: noqa: F811
import asyncio

import pytest

from civbot_sandbox.standin import Impossible, NoAnswer
from tests.sandbox.standin_bot import League, client, connected, world  # noqa: F401


@pytest.fixture
async def card(world, client):
    yield (await world.orion.command("game create", players=8)).message
    assert world.discord.violations == []


async def test_a_command_runs_by_its_default_or_translated_names(world, card):
    answer = await world.lyra.command("гра створити", гравці=3, rules="LEK")
    assert (card.text, answer.text) == ("Lobby for 8\nvanilla", "Lobby for 3\nlek")
    assert not answer.private
    assert world.games.messages == [card, answer.message]
    assert world.games.find("Lobby") is answer.message


@pytest.mark.parametrize(
    ("name", "options", "problem"),
    [
        ("game", {}, "No command 'game' among .*game create"),
        ("game ban", {}, "needs the option 'nation'"),
        ("game create", {"players": 13}, "from 2 to 12"),
        ("game create", {"players": "8"}, "takes int"),
        ("game create", {"rules": "chess"}, "one of"),
        ("game create", {"size": 2}, "no option 'size'"),
        ("show", {"who": "nobody"}, "users"),
    ],
)
async def test_a_command_the_client_would_not_send_is_refused(
    world, client, name, options, problem
):
    with pytest.raises(Impossible, match=problem):
        await world.vega.command(name, **options)


async def test_people_roles_channels_and_files_reach_the_bot(world, card):
    answer = await world.vega.command(
        "show", who=world.lyra, role=world.moderators, place=world.games, save=("a b.bin", b"123")
    )
    assert (answer.text, answer.private) == ("Lyra Moderators games", True)
    assert [file.data for file in answer.message.attachments] == [b"123"]
    assert world.games.messages == [card]


async def test_autocomplete(world, card):
    assert await world.lyra.suggest("game ban", nation="Кор") == [("Корея", "Корея")]


async def test_a_message_shows_later_edits(world, card):
    answer = await world.vega.press(card, "Join")
    assert answer.message is card
    assert card.text.endswith("Joined\nVega")
    assert card.edits == 1


async def test_menus_take_labels_values_and_people(world, card):
    answer = await world.vega.choose(card, "Bans", "Korea", "rome")
    assert answer.text == "Chose ['korea', 'rome']"
    assert str(world.lyra.id) in (await world.vega.choose(card, "kick", world.lyra)).text


async def test_components_a_client_could_not_use_are_refused(world, card):
    private = (await world.lyra.command("game ban", nation="Rome")).message
    for action, problem in [
        (world.vega.press(card, "Leave"), r"No button 'Leave' among \['Join', 'Start'"),
        (world.vega.press(card, "Closed"), "disabled"),
        (world.vega.press(card, "Site"), "link"),
        (world.vega.press(private, "Join"), "cannot see"),
        (world.vega.choose(card, "Bans", "Korea", "Rome", "Poland"), "1 to 2 values"),
        (world.vega.choose(card, "Bans", "Mars"), "No option 'Mars'"),
        (world.vega.choose(card, "Kick", world.moderators), "users"),
    ]:
        with pytest.raises(Impossible, match=problem):
            await action


async def test_a_stale_component_can_be_sent_on_purpose(world, card):
    assert (await world.vega.send_component(card, "gone", ["x"])).text == "Chose ['x']"


async def test_a_modal_is_filled_in_and_submitted(world, card):
    opened = await world.vega.press(card, "Note")
    assert (opened.modal.title, opened.text, opened.message) == ("A note", "", None)
    with pytest.raises(Impossible, match="1 to 9 characters"):
        await world.vega.submit(opened)
    assert (await world.vega.submit(opened, text="hello")).text == "Noted hello"


async def test_a_file_dropped_in_a_thread_gets_a_reaction_and_a_reply(world, card):
    await world.vega.press(card, "Start")
    [thread] = world.guild.threads
    assert (card.thread, thread.id) == (thread, card.id)
    assert thread.find("started").pinged == {world.vega.id}
    dropped = await world.lyra.drop(thread, "turn.Civ5Save", b"12345")
    assert dropped.reactions == ["✅"]
    assert thread.find("Read 5 bytes").reply_to is dropped


async def test_people_act_at_the_same_time(world, card):
    people = world.guild.members
    answers = await asyncio.gather(*(one.command("game ban", nation=one.name) for one in people))
    assert [answer.text for answer in answers] == [f"Banned {one.name}" for one in people]


async def test_silence_is_a_clear_error(world, card):
    world.discord.response_seconds = 0.05
    with pytest.raises(NoAnswer, match="did not respond to 'ignored'"):
        await world.vega.press(card, "Ignored")


async def test_the_bot_hears_of_changes_to_the_world(world, client, card):
    other = world.discord.add_guild("Other")
    hall = other.add_channel("hall")
    other.add_member("Vega", id=world.vega.id)
    await world.orion.delete(card)
    await world.vega.leave()
    assert card.deleted
    assert client.cached_messages[:] == []
    assert client.get_guild(world.guild.id).get_member(world.vega.id) is None
    assert client.get_channel(hall.id).guild.get_member(world.vega.id).display_name == "Vega"
    await hall.delete()
    assert client.get_channel(hall.id) is None


async def test_the_world_survives_a_restart(world, tmp_path):
    async with connected(world.discord):
        card = (await world.orion.command("game create")).message
        await world.orion.press(card, "Start")
        await world.lyra.drop(card.thread, "turn.Civ5Save", b"12345")
    world.discord.save(tmp_path)

    again = League()
    assert not again.discord.load(tmp_path / "nothing")
    assert again.discord.load(tmp_path)
    async with again.serving(), connected(again.discord) as bot:
        assert {request.method for request in again.discord.requests} == {"GET"}
        assert (again.lyra.id, again.lyra.roles) == (world.lyra.id, [again.moderators])
        card = again.games.find("Lobby")
        assert "Vega" in (await again.vega.press(card, "Join")).text
        dropped = card.thread.find("Read 5").reply_to
        fetched = await bot.get_channel(card.id).fetch_message(dropped.id)
        assert await fetched.attachments[0].read() == b"12345"


def test_a_damaged_world_is_named(tmp_path):
    (tmp_path / "world.json").write_text("{")
    with pytest.raises(ValueError, match=r"world\.json is damaged"):
        League().discord.load(tmp_path)
