from random import Random

import pytest

from civbot_game import games_of
from civbot_sandbox.testing import visitor
from tests.evening import closed, finished, started
from tests.ratings.playing import add_history, cast, replayed, shown, stored


async def apply(league, preview, reason="Checked the save"):
    form = await league.moderator.press(preview.message, "Give a reason and apply")
    return await league.moderator.submit(form, reason=reason)


async def test_a_wrong_winner_in_game_40_leaves_no_trace_in_later_ratings(league):
    _moderator, members = await cast(league)
    tables = [Random(n).sample(members, 4) for n in range(55)]
    await add_history(tables)
    await league.settle()
    before, (wrong, right, *_rest) = await shown(league.guild.id), tables[39]
    preview = await league.moderator.command("game correct", number=40, winner=right.name)
    assert f"{wrong.name}: place 1 → —" in preview.text
    assert await shown(league.guild.id) == before
    assert "the correction is saved" in (await apply(league, preview)).text
    game = await games_of(league.guild.id).get(number=40)
    assert [seat.player for seat in game.winners] == [right]
    assert await stored(league.guild.id) == await replayed(league.guild.id)


async def test_the_preview_names_exactly_the_ratings_that_then_move(league):
    _moderator, members = await cast(league)
    await add_history([members[:2], members[1:3], members[4:6]])
    await league.settle()
    before = await shown(league.guild.id)
    preview = await league.moderator.command("game correct", number=1, winner="Vega")
    text = preview.text
    await apply(league, preview)
    after = await shown(league.guild.id)
    assert [name for name in before if f"{name}: {before[name]} → {after[name]}" in text] == [
        name for name in before if name in ("Orion", "Vega", "Lyra")
    ]
    assert "Deneb" not in text


async def test_a_correction_shows_on_the_card_in_the_thread_and_on_the_site(league):
    table = await closed(league, 3)
    preview = await league.moderator.command(
        "game correct", where=table.thread, victory="tourism", places="Lyra, Vega"
    )
    await apply(league, preview, "See *turn 200* <b>")
    assert "victory: Science → Tourism" in table.card.text
    assert "Moderator · ✏️ Corrected" in table.card.text
    assert "Lyra: place — → 2" in table.news.text
    assert "See \\*turn 200\\* \\<b\\>" in table.card.text
    assert "1500 → 1512 (**+12**)" in table.card.text
    async with visitor(league, league.players[5]) as site:
        assert "Reason: See *turn 200* <b>" in (await site.get("/games/1")).text


async def test_a_wrong_quit_mark_is_removed_from_rating_profile_and_roles(league):
    table = await finished(league, 2)
    orion, knight = league.players[0], league.guild.add_role("Knight")
    await league.restart()  # the bot learns of the role
    await league.admin.command("ranks set", role=knight, rating=1520)
    await league.moderator.command("game quit", where=table.thread, player=orion)
    await league.moderator.command("game close", where=table.thread)
    assert (await shown(league.guild.id))["Orion"] == 1485 and knight not in orion.roles
    preview = await league.moderator.command("game quit", number=1, player=orion, undo=True)
    assert "Orion: 1485 → 1536 (+51)" in preview.text
    await apply(league, preview)
    assert (await shown(league.guild.id))["Orion"] == 1536 and knight in orion.roles
    async with visitor(league, orion) as site:
        assert "1536 Rating" in (await site.get(f"/players/{orion.id}")).text


async def test_a_game_is_voided_and_restored(league):
    table = await closed(league, 2)
    await apply(league, await league.moderator.command("game void", where=table.thread))
    assert await shown(league.guild.id) == {} and "voided" in table.card.text
    await apply(league, await league.moderator.command("game restore", where=table.thread))
    assert await shown(league.guild.id) == {"Orion": 1536, "Vega": 1464}
    assert "the game counts again" in table.card.text


async def test_two_mixed_up_nations_are_swapped_and_no_rating_moves(league):
    table = await closed(league, 2)
    orion, vega = [(await table.seat(person)).nation for person in table.players]
    [(_name, value)] = await league.moderator.suggest("game correct", number=1, player="ori")
    preview = await league.moderator.command("game correct", number=1, player=value, nation=vega)
    assert "Nobody's rating moves." in preview.text
    await apply(league, preview)
    assert [(await table.seat(person)).nation for person in table.players] == [vega, orion]


async def test_a_later_games_card_follows_a_correction(league):
    await closed(league, 2)
    later = await closed(league, 2)
    assert "1536 →" in later.card.text
    await apply(league, await league.moderator.command("game void", number=1))
    assert "1500 → 1536" in later.card.text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "would change nothing"),
        ({"winner": "Nobody"}, "cannot tell who"),
        ({"places": "Vega, Vega"}, "two places"),
        ({"nation": "Rome"}, "Say which player"),
        ({"victory": "scrap", "winner": "Vega"}, "no winner and no places"),
    ],
)
async def test_a_senseless_correction_is_refused_with_its_cause(league, options, cause):
    _moderator, members = await cast(league)
    await add_history([members[:3]])
    assert cause in (await league.moderator.command("game correct", number=1, **options)).text


async def test_only_a_moderator_corrects_only_a_result_and_only_with_a_reason(league):
    table = await closed(league, 2)
    assert "Only moderators" in (await table.host.command("game void", number=1)).text
    preview = await league.moderator.command("game void", number=1)
    assert "Give a reason" in (await apply(league, preview, " ")).text
    form = await league.moderator.press(preview.message, "Give a reason and apply")
    league.moderator.set_roles([])
    assert "Only moderators" in (await league.moderator.submit(form, reason="why not")).text
    assert not (await table.game()).voided
    await started(league, 2)
    assert "in progress" in (await league.admin.command("game void", number=2)).text
