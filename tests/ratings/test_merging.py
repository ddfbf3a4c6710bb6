from civbot import Member, add_placeholders
from civbot_game import journal_of
from civbot_saves.models import SteamLink
from civbot_swap.models import SwapRequest
from tests.evening import closed, gather
from tests.ratings.playing import add_history, cast, replayed, shown, stored

YES = "Yes, they are one person"


async def test_a_lost_account_is_merged_into_the_new_one_in_every_plugin_on_or_off(league):
    old, rival, new = league.players[:3]
    first = await closed(league, [old, rival])
    await closed(league, [new, rival])
    _moderator, (lost, other, kept, *_rest) = await cast(league)
    await SteamLink.create(guild_id=league.guild.id, member=lost, steam_id="7" * 17)
    await SwapRequest.create(game_id=first.id, sender=lost, target=other)
    await old.leave()
    await league.switch("swap", False)
    [(_label, value)] = await league.admin.suggest("players merge", old="ori")
    question = await league.admin.command("players merge", old=value, member=new)
    assert "Move 1 game from **Orion** to **Lyra**?" in question.text
    await league.admin.press(question.message, YES)
    ratings = await stored(league.guild.id)
    assert ratings == await replayed(league.guild.id) and ratings["Lyra"][1] == 2
    assert not await Member.exists(id=lost.id)
    assert await SteamLink.exists(member=kept) and await SwapRequest.exists(sender=kept)
    assert "🏆 Result: Lyra · Science" in [
        str(e.text) for e in await journal_of(await first.game())
    ]
    assert "Orion" not in first.card.text


async def test_two_accounts_that_sat_in_one_game_are_not_merged(league):
    table = await closed(league, 2)
    answer = await league.admin.command("players merge", old="Orion", member=table.players[1])
    assert "both sat in one game (Game #1)" in answer.text
    assert len(await shown(league.guild.id)) == 2


async def test_a_shared_lobby_that_was_cancelled_is_no_obstacle(league):
    table = await gather(league, 2, size=4)
    orion, vega = table.players
    assert (
        "both sat" in (await league.admin.command("players merge", old="Orion", member=vega)).text
    )
    await orion.press((await orion.command("game cancel")).message, "Yes, cancel it")
    question = await league.admin.command("players merge", old=str(orion.id), member=vega)
    await league.admin.press(question.message, YES)
    assert [player.name for player in (await table.game()).players] == ["Vega"]


async def test_a_moderator_links_a_placeholder_but_merges_no_accounts(league):
    await cast(league)
    await add_history([await add_placeholders(league.guild.id, ["Їжак", "Bob"])])
    vega, moderator = league.players[1], league.moderator
    assert "Only moderators" in (await vega.command("players link", name="їжак", member=vega)).text
    assert "admins" in (await moderator.command("players merge", old="Orion", member=vega)).text
    assert "no such player" in (await moderator.command("players link", name="X", member=vega)).text
    question = await moderator.command("players link", name="їжак", member=vega)
    await moderator.press(question.message, YES)
    assert await shown(league.guild.id) == {"Vega": 1536, "Bob": 1464}
