"""Taking back an import, and a link."""

import asyncio
import json
import sys

import pytest

from civbot import (
    Member,
    Refusal,
    current_app,
    entry_text,
    forget_person,
    merge_members,
    server_journal,
)
from civbot_game import Correction, Game, correct, games_of
from civbot_nations.models import Tally
from civbot_ratings import seasons_of
from civbot_results import import_results, undo_import
from civbot_results.links import link_many, links_of, unlink
from civbot_results.models import Alias, Link, Origin
from civbot_results.undoing import latest_undo
from tests.ratings.playing import cast, play, replayed, stored
from tests.results.again import bring, placeholders, results, said, sheet

SEASONS = b"""season,date,winner,others,nation
One,2025-01-01,Ann,Orion,Rome
Two,2025-02-01,Bob,Ann,Egypt"""


async def named(name):
    return (await Member.get(name=name)).id


async def state(league):
    await league.settle()
    seasons = await seasons_of(league.guild.id)
    return (
        await results(league.guild.id),
        await placeholders(league.guild.id),
        {(s.name, s.starts_at, s.ends_at): await stored(league.guild.id, s) for s in seasons},
        sorted(await Tally.filter(played__gt=0).values_list("nation", "played", "won")),
        await Game.all().count(),
        await Alias.all().count(),
    )


@pytest.mark.parametrize("has_games", [False, True])
async def test_an_undo_leaves_the_league_as_it_was(league, has_games):
    admin, (moderator, members) = await league.actor(league.admin), await cast(league)
    if has_games:
        await play(moderator, members[:3])
    before = await state(league)
    await import_results(league.guild.id, SEASONS)
    assert await state(league) != before
    with pytest.raises(Refusal, match="admins"):
        await undo_import(moderator)
    await undo_import(admin)
    assert await state(league) == before
    last = (await server_journal(league.guild.id))[-1]
    assert str(entry_text(last)) == "The import is undone. Games deleted: 2."
    with pytest.raises(Refusal, match="no import to undo"):
        await undo_import(admin)
    assert (await import_results(league.guild.id, SEASONS)).games == 2


async def test_imports_are_undone_one_by_one_with_their_corrections_and_links(league):
    guild, admin = league.guild.id, await league.actor(league.admin)
    await bring(guild, "1 14 Ann Bob", "2 15 Ann Cy", "3 16 Bob Cy")
    before = await state(league)
    edited = "1 14 Анна Bob", "2 15 Анна Cy", "3 17 Cy Bob", "4 18 Di Анна"
    await bring(guild, *edited, update=True)
    assert await results(guild) == ["Анна Bob", "Анна Cy", "Cy Bob", "Di Анна"]
    await undo_import(admin)
    assert await state(league) == before
    assert not (await bring(guild, "1 14 Ann Bob", "2 15 Ann Cy", "3 16 Bob Cy")).differences
    await undo_import(admin)
    assert (await state(league))[:2] == ([], [])


async def test_what_people_did_since_outlasts_an_undo(league):
    guild, admin = league.guild.id, await league.actor(league.admin)
    moderator, members = await cast(league)
    await bring(guild, "1 14 Ann Bob;Cy")
    await bring(guild, "1 14 Bob Ann;Cy", "2 15 Di Ed", "3 16 Ed Flo", update=True)
    for game in await games_of(guild).filter(number__lte=2):
        await correct(game.id, moderator, Correction(places={game.seats[-1].id: 1}), "a slip")
    await merge_members(moderator, await named("Di"), members[0].id)
    await forget_person(None, [await Member.get(name="Flo")])
    await play(moderator, members[:2])
    await league.settle()
    shown = said((await latest_undo(guild)).lines)
    assert "go with these games: #2." in shown and "has corrected them: #1." in shown
    await undo_import(admin)
    await league.settle()
    assert await results(guild) == ["Cy Ann;Bob", "Orion Vega"]
    assert await placeholders(guild) == ["Ann", "Anonymous 1", "Bob", "Cy"]
    assert await stored(guild) == await replayed(guild)
    await bring(guild, "2 15 Di Ed")
    assert (await results(guild))[-1] == "Orion Ed", "the link stands"


async def test_an_import_of_the_first_release_is_not_undone(league):
    await bring(league.guild.id, "1 14 Ann Bob")
    await Origin.all().update(import_id=None)
    await (await latest_undo(league.guild.id)).source.delete()
    with pytest.raises(Refusal, match="kept no record"):
        await undo_import(await league.actor(league.admin))


async def test_a_wrong_link_is_undone_with_the_games_that_came_under_the_name(league):
    guild, (moderator, members) = league.guild.id, await cast(league)
    await bring(guild, "1 14 Ann Bob", "2 15 Orion Bob")
    await merge_members(moderator, await named("Ann"), members[0].id)
    await bring(guild, "3 16 Ann Cy")
    await play(moderator, members[:2])
    [link] = await links_of(guild)
    with pytest.raises(Refusal, match="moderators"):
        await unlink(await league.actor(league.players[0]), link.id)
    assert "Ann. Games given back: 2." in str(await unlink(moderator, link.id))
    await bring(guild, "4 17 Ann Di")
    await league.settle()
    assert await results(guild) == ["Ann Bob", "Orion Bob", "Ann Cy", "Orion Vega", "Ann Di"]
    assert await stored(guild) == await replayed(guild)
    with pytest.raises(Refusal, match="undone already"):
        await unlink(moderator, link.id)


@pytest.mark.parametrize("first", [0, 1])
async def test_a_merge_of_placeholders_and_their_link_are_undone_in_either_order(league, first):
    guild, (moderator, members) = league.guild.id, await cast(league)
    await bring(guild, "1 14 Ann Bob", "2 15 Nan Bob")
    ann, nan, bob = [await named(name) for name in ("Ann", "Nan", "Bob")]
    with pytest.raises(Refusal, match="both sat in one game"):
        await link_many(moderator, {nan: ann, bob: ann})
    assert await placeholders(guild) == ["Ann", "Bob", "Nan"], "all or none"
    await link_many(moderator, {nan: ann, ann: members[0].id})
    links = await links_of(guild)
    await unlink(moderator, links[first].id)
    assert await results(guild) == [["Ann Bob"] * 2, ["Orion Bob", "Nan Bob"]][first]
    await unlink(moderator, links[1 - first].id)
    assert await results(guild) == ["Ann Bob", "Nan Bob"]


async def test_forgetting_a_player_takes_their_linked_names(league):
    moderator, members = await cast(league)
    await bring(league.guild.id, "1 14 Ann Bob")
    await merge_members(moderator, await named("Ann"), members[0].id)
    await forget_person(members[0].user_id, members[:1])
    assert not await Link.exists()


IMPORTER = """
import asyncio, sys, time
from civbot import Config, load, open_database
from civbot_results import import_results

def hang(done, total):
    print(done, flush=True)
    time.sleep(60)

async def main():
    async with open_database(load(Config.model_validate_json(sys.argv[1]))):
        await import_results(int(sys.argv[2]), sys.argv[3].encode(), progress=hang)

asyncio.run(main())
"""


@pytest.mark.slow
async def test_an_import_in_another_process_holds_the_server_and_leaves_nothing_if_killed(league):
    guild, games = league.guild.id, ("1 14 Ann Bob", "2 15 Cy Di")
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", IMPORTER, place_of(league), str(guild), sheet(*games).decode()),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        assert await process.stdout.readline() == b"2\n"
        with pytest.raises(Refusal, match="Another import is under way"):
            await bring(guild, *games)
    finally:
        process.kill()
        await process.wait()
    assert not (await placeholders(guild) or await Alias.exists() or await games_of(guild))
    await league.wait(days=1, minutes=1)
    assert not await Game.exists()
    assert (await bring(guild, *games)).games == 2


def place_of(league):
    config = current_app().config
    database = {"url": config.database.url.get_secret_value()}
    return json.dumps({"data_dir": str(config.data_dir), "database": database})
