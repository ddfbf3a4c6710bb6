"""A forgotten player stays anonymous, whatever file is imported."""

import pytest

from civbot import (
    Member,
    Refusal,
    add_placeholders,
    bot_actor,
    change_settings,
    forget_person,
    merge_members,
    mergeable,
)
from civbot_game import games_of
from civbot_ratings.replay import refresh
from civbot_results import export_results, import_results, writing
from civbot_results.models import Alias, Origin
from tests.evening import closed
from tests.privacy.traces import forget
from tests.ratings.playing import shown

OTHER_GUILD = 77
HEAD = "game,date,winner,others\n"
OLD = "1,2025-03-01,Ann,Bob;Cy\n2,2025-03-02,Bob,Cy;Ann\n"


async def bring(guild_id, rows, head=HEAD):
    return await import_results(guild_id, (head + rows).encode())


async def forget_all(guild_id, *names):
    for name in names:
        await forget_person(None, [await Member.get(guild_id=guild_id, name=name)])


async def winners(guild_id):
    return [game.winners[0].player.name for game in await games_of(guild_id).order_by("number")]


async def ratings(guild_id):
    await refresh(guild_id)
    return await shown(guild_id)


async def stored():
    return str([await model.all().values() for model in (Member, Alias, Origin)]).casefold()


async def test_a_grown_sheet_gives_its_new_rows_to_the_same_anonymous_players(league):
    guild = league.guild.id
    await bring(guild, OLD)
    await forget_all(guild, "Cy", "Ann")
    grown = f"{OLD}Ann vs Di,2025-03-03,ANN,Di\n4,2025-03-04,Cy,Ann\n"

    report = await bring(guild, grown)

    assert (report.games, report.duplicates, report.placeholders) == (2, 2, 1)
    assert await winners(guild) == ["Anonymous 2", "Bob", "Anonymous 2", "Anonymous 1"]
    assert (await bring(guild, grown)).games == 0
    assert (await bring(guild, f"{grown}5,2025-03-05,Ann,Bob\n")).games == 1
    assert (await winners(guild))[-1] == "Anonymous 2"
    kept = await stored()
    assert ("ann" in kept, "cy" in kept, "bob" in kept) == (False, False, True)


async def test_both_names_of_a_linked_player_stay_anonymous(league):
    guild, old = league.guild.id, "1,2025-03-01,Ann,Bob\n2,2025-03-02,Nan,Bob\n"
    await bring(guild, old)
    ann, nan = [await Member.get(name=name) for name in ("Ann", "Nan")]
    await merge_members(await league.actor(league.admin), nan.id, ann.id)
    await forget_all(guild, "Ann")

    await bring(guild, f"{old}3,2025-03-03,Ann,Bob\n4,2025-03-04,Nan,Bob\n")

    assert await winners(guild) == ["Anonymous 1"] * 4
    with pytest.raises(Refusal, match="twice"):
        await bring(guild, f"{old}5,2025-03-05,Ann,Nan\n")


async def test_a_newcomer_who_played_the_same_opponent_that_day_keeps_their_name(league):
    guild, head = league.guild.id, "date,winner,others\n"
    await bring(guild, "2025-03-01,Ann,Bob\n", head)
    await forget_all(guild, "Ann")
    await bring(guild, "2025-03-01,Bob,Ed\n2025-03-01,Ann,Bob\n2025-03-02,Ed,Ann\n", head)
    assert await winners(guild) == ["Anonymous 1", "Bob", "Ed"]
    assert "ann" not in await stored()

    await bring(guild, "2025-03-01,Anonymous 1,Bob\n2025-03-01,Flo,Bob\n", head)
    assert (await winners(guild))[3:] == ["Flo"]


async def test_an_earlier_export_that_has_grown_brings_back_no_account(league):
    guild, table = league.guild.id, await closed(league, 2)
    data, _count = await export_results(guild, "csv")
    await forget(table.host)
    rows = data.decode().splitlines()
    later = [f"2{row[1:]}" for row in rows[1:3]]

    report = await import_results(guild, "\n".join([*rows, *later]).encode())

    assert (report.games, await winners(guild)) == (1, ["Anonymous 1"] * 2)
    kept = await stored()
    assert "orion" not in kept and str(table.host.id) not in kept


@pytest.mark.parametrize(("language", "label"), [("en", "Anonymous"), ("uk", "Анонім")])
async def test_an_export_imports_with_its_anonymous_players_and_ratings(league, language, label):
    guild = league.guild.id
    await bring(OTHER_GUILD, OLD)
    await change_settings(bot_actor(OTHER_GUILD), {"core.language": language})
    await forget_all(OTHER_GUILD, "Ann", "Cy")
    data, _count = await export_results(OTHER_GUILD, "xlsx")

    assert (await import_results(OTHER_GUILD, data)).games == 0
    report = await import_results(guild, data)

    assert (report.games, report.placeholders) == (2, 1)
    assert (await import_results(guild, data)).games == 0
    assert await ratings(guild) == await ratings(OTHER_GUILD)
    assert (await ratings(guild)).keys() == {"Bob", f"{label} 1", f"{label} 2"}
    anonymous = await Member.get(guild_id=guild, name=f"{label} 1")
    [someone] = await add_placeholders(guild, ["Someone"])
    with pytest.raises(Refusal, match="cannot be linked"):
        await mergeable(await league.actor(league.admin), anonymous.id, someone.id)


async def test_another_servers_anonymous_player_is_not_taken_for_ours(league):
    guild = league.guild.id
    await bring(guild, "1,2025-01-01,Ed,Flo\n")
    await forget_all(guild, "Ed")
    await bring(OTHER_GUILD, OLD)
    await forget_all(OTHER_GUILD, "Ann")

    await import_results(guild, (await export_results(OTHER_GUILD, "csv"))[0])
    await bring(OTHER_GUILD, "3,2025-03-03,anonymous 1,Bob\n")
    await import_results(guild, (await export_results(OTHER_GUILD, "csv"))[0])

    assert await winners(OTHER_GUILD) == ["Anonymous 1", "Bob", "Anonymous 1"]
    assert await winners(guild) == ["Anonymous 1", "Anonymous 2", "Bob", "Anonymous 2"]
    assert (await ratings(guild))["Anonymous 2"] == (await ratings(OTHER_GUILD))["Anonymous 1"]


async def test_a_stopped_imports_second_try_adds_no_second_anonymous_player(league, monkeypatch):
    await bring(OTHER_GUILD, OLD)
    await forget_all(OTHER_GUILD, "Ann")
    data, _count = await export_results(OTHER_GUILD, "csv")

    async def failing(*_arguments):
        raise OSError

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(writing, "tell_of_import", failing)
        await import_results(league.guild.id, data)
    await import_results(league.guild.id, data)

    assert await winners(league.guild.id) == ["Anonymous 1", "Bob"]
    assert await Member.filter(guild_id=league.guild.id, forgotten=True).count() == 1
