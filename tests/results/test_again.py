"""A file that comes again adds only its new games, and corrects the others only when told to."""

from dataclasses import replace

import pytest

from civbot import Member, Stale, entry_text, forget_person, server_journal
from civbot_game import Correction, Game, Victory, correct, games_of, journal_of
from civbot_results import export_results, import_results
from civbot_results.models import Import, Origin
from tests.ratings.playing import cast, play, replayed, stored
from tests.results.again import bring, placeholders, results, said

THREE = "1 14 Orion Vega;Lyra|2 21 Vega Altair;Orion|3 28 Lyra Altair"
CLEAN = """game,date,player,place,discord id
1,2026-03-14,Orion,1,{orion}
1,2026-03-14,Vega,2,{vega}
1,2026-03-14,Lyra,3,
2,2026-03-21,Vega,1,{vega}
2,2026-03-21,Altair,2,
2,2026-03-21,Orion,3,{orion}
3,2026-03-28,Lyra,1,
3,2026-03-28,Altair,2,
"""
NO_IDS = CLEAN.format(orion="", vega="")
GUILD = 77

# The second file, and how many games it adds and corrects.
EDITS = {
    "the same": (THREE, 0, 0),
    "grown": (f"{THREE}|4 29 Orion Vega", 1, 0),
    "grown by a rematch": (f"{THREE}|4 28 Lyra Altair", 1, 0),
    "grown by a rematch that the other won": (f"{THREE}|4 28 Altair Lyra", 1, 0),
    "another winner": (THREE.replace("Orion Vega;", "Vega Orion;"), 0, 1),
    "a name respelled once": (THREE.replace("21 Vega", "21 Vegga"), 0, 1),
    "a name respelled in a duel": (THREE.replace("28 Lyra", "28 Lira"), 0, 1),
    "a new name everywhere": (THREE.replace("Vega", "Вега"), 0, 0),
    "another player": (THREE.replace("Vega;Lyra", "Vega;Deneb"), 0, 1),
    "one more player": (THREE.replace("Vega;Lyra", "Vega;Lyra;Deneb"), 0, 1),
    "one player fewer": (THREE.replace("Vega;Lyra", "Lyra"), 0, 1),
    "only new games": ("4 29 Orion Vega|5 30 Altair Lyra", 2, 0),
}


def without(columns, games):
    cells = [game.split() for game in games.split("|")]
    return [" ".join("-" if n in columns else c for n, c in enumerate(own)) for own in cells]


@pytest.mark.parametrize(
    "left_out", [(), (0,), (1,), (0, 1)], ids=["all", "no ids", "no dates", "neither"]
)
@pytest.mark.slow
async def test_each_edit_is_shown_and_is_applied_only_by_an_update(league, left_out):
    for guild, (name, (edited, added, changed)) in enumerate(EDITS.items(), 1):
        await bring(guild, *without(left_out, THREE))
        before, games = await results(guild), without(left_out, edited)
        report = await bring(guild, *games)
        assert (name, report.games, report.differing) == (name, added, changed)
        assert (await results(guild))[:3] == before
        report = await bring(guild, *games, update=True)
        assert (name, report.games, report.corrected) == (name, 0, changed)
        assert (await results(guild))[-len(games) :] == [
            f"{winner} {';'.join(sorted(others.split(';')))}"
            for _id, _day, winner, others in map(str.split, games)
        ]
        report = await bring(guild, *games)
        assert (name, report.games, report.differences) == (name, 0, [])


@pytest.mark.slow
async def test_files_that_look_alike_are_told_apart(league):
    pairs = [
        ("1 14 Ann Bob", "2 14 Ann Bob", 1, 0),  # a rematch has an id of its own
        ("- 14T18:00 Ann Bob", "- 14T21:00 Ann Bob", 1, 0),  # or a time
        ("- 14 Ann Bob", "- 14 Ann Cy", 1, 0),
        ("- 14 Ann Bob", "- 14 Bob Ann|- 14 Ann Bob", 1, 0),  # a rematch written above
        ("- 14 Ann Bob|- 14 Bob Ann", "- 14 Bob Ann", 0, 0),
        ("1 14 Ann Bob|2 15 Bob Ann", "1 24 Ann Bob|2 25 Bob Ann", 2, 0),  # ids start anew
        ("- 14 Ann Bob|- 15 Bob Ann", "- 15 Bob Ann|- 16 Ann Bob", 1, 0),  # the latest rows only
        ("- 14 Ann Bob|- 15 Bob Ann", "7 14 Ann Bob|8 15 Bob Ann", 0, 0),  # ids added
        ("1 14 Ann Bob|2 15 Bob Cy", "1 13 Cy Di|2 14 Ann Bob|3 15 Bob Cy", 1, 0),  # ids shifted
        (THREE, THREE.replace("2 21", "2 22"), 0, 1),
        ("- 14 Ann Bob|- 16 Bob Cy|- 18 Cy Di", "- 14 Ann Bob|- 17 Bob Cy|- 18 Cy Di", 0, 1),
        ("- - Ann Bob|- - Bob Cy", "- 14 Ann Bob|- 15 Bob Cy", 0, 2),  # dates added
        ("- - Ann Bob|- - Bob Cy|- - Cy Di", "- - Di Ed|- - Ann Bob|- - Bob Cy|- - Cy Di", 1, 0),
        ("- - Ann Bob|- - Bob Cy|- - Cy Di", "- - Cy Di|- - Ann Bob|- - Bob Cy", 0, 0),
        ("- - Ann Bob|- - Bob Cy|- - Cy Di|- - Di Ed", "- - Ed Ann|- - Ann Bob", 2, 0),
    ]
    for guild, (first, second, added, changed) in enumerate(pairs, 1):
        await bring(guild, *first.split("|"))
        report = await bring(guild, *second.split("|"), update=True)
        assert (second, report.games, report.corrected) == (second, added, changed)
        again = await bring(guild, *second.split("|"))
        assert (second, again.games, again.differences) == (second, 0, [])


@pytest.mark.parametrize("by_the_release", [False, True])
async def test_a_changed_result_is_shown_and_then_corrected(league, by_the_release):
    guild = league.guild.id
    await import_results(guild, NO_IDS.encode())
    if by_the_release:
        await Origin.all().update(day=None, clock=None, import_id=None)
        await Import.all().delete()
    edited = NO_IDS.replace("Vega,2", "Vega,3").replace("Lyra,3", "Lira,2").encode()
    shown = said((await import_results(guild, edited)).differences)
    assert shown == "Row 2, game #1: player: Lyra → Lira; Vega: place 2 → 3; Lira: place 3 → 2"
    assert "Lira" not in await placeholders(guild)
    assert (await import_results(guild, edited, update=True, dry_run=True)).corrected == 1
    assert "Lira" not in await placeholders(guild)
    await import_results(guild, edited, update=True)
    await league.settle()
    game = await games_of(guild).get(number=1)
    assert {s.player.name: s.place for s in game.seats} == {"Orion": 1, "Vega": 3, "Lira": 2}
    assert "Vega: place 2 → 3" in str((await journal_of(game))[-1].text)
    assert "Corrected 1 game." in str(entry_text((await server_journal(guild))[-1]))
    assert await stored(guild) == await replayed(guild)


async def test_added_discord_ids_link_the_placeholders_of_an_update(league):
    await import_results(GUILD, NO_IDS.encode())
    known = await Member.create(guild_id=GUILD, user_id=10**17 + 2, name="V", folded_name="v")
    grown = f"{CLEAN}4,2026-03-29,Orion,1,{{orion}}\n4,2026-03-29,Lyra,2,\n"
    data = grown.format(orion=10**17 + 1, vega=known.user_id).encode()
    report = await import_results(GUILD, data)
    assert (report.games, report.duplicates, report.placeholders) == (1, 3, 0)
    assert f"Orion gets the Discord id {10**17 + 1}" in said(report.differences)
    assert await placeholders(GUILD) == ["Altair", "Lyra", "Orion", "Vega"]
    await import_results(GUILD, data, update=True)
    assert await placeholders(GUILD) == ["Altair", "Lyra"]
    assert await results(GUILD) == ["Orion Lyra;V", "V Altair;Orion", "Lyra Altair", "Orion Lyra"]
    for file in (data, NO_IDS.encode()):
        report = await import_results(GUILD, file)
        assert (report.games, report.differences) == (0, [])


async def test_a_new_spelling_keeps_a_players_old_and_new_games_together(league):
    await bring(GUILD, *THREE.split("|"))
    grown = f"{THREE}|4 29 Vega Lyra".replace("Vega", "Вега").split("|")
    assert "Vega → Вега" in said((await bring(GUILD, *grown)).differences)
    assert (await results(GUILD))[-1] == "Vega Lyra"
    await bring(GUILD, *grown, update=True)
    assert await placeholders(GUILD) == ["Altair", "Lyra", "Orion", "Вега"]


async def test_a_moderators_correction_outlasts_the_file_that_it_corrected(league):
    guild, moderator = league.guild.id, await league.actor(league.moderator)
    await bring(guild, *THREE.split("|"))
    first, _second, third = await games_of(guild).order_by("number")
    await correct(first.id, moderator, Correction(Victory.TIME, {first.seats[1].id: 1}), "a slip")
    await correct(third.id, moderator, Correction(voided=True), "a test")
    report = await bring(guild, *THREE.split("|"), update=True)
    assert not report.differences and "stands in these games: #1, #3." in said(report.lines)
    await bring(guild, *THREE.replace("Orion Vega;Lyra", "Lyra Vega;Orion").split("|"), update=True)
    assert (await results(guild))[0] == "Lyra Orion;Vega"
    assert (await Game.get(id=first.id)).victory is Victory.TIME, "the file does not say"


async def test_a_file_with_less_in_it_erases_nothing_and_a_lost_game_is_named(league):
    await import_results(GUILD, NO_IDS.replace("2026", "2025").encode())
    report = await bring(GUILD, *THREE.split("|")[:2], update=True)
    assert not report.differences and "stay until voided: #3." in said(report.lines)


async def test_no_file_changes_a_game_that_was_played_here(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2], (1, 2))
    data, _games = await export_results(league.guild.id, "csv")
    edited = data.replace(b"Orion,1", b"Orion,2").replace(b"Vega,2", b"Vega,1")
    report = await import_results(league.guild.id, edited, update=True)
    assert "only /game correct changes it" in said(report.differences)
    assert await results(league.guild.id) == ["Orion Vega"]


@pytest.mark.parametrize("left_out", [(), (0,), (1,), (0, 1)])
async def test_an_update_gives_no_forgotten_player_their_name_back(league, left_out):
    await bring(GUILD, *without(left_out, THREE))
    await forget_person(None, [await Member.get(guild_id=GUILD, name="Vega")])
    edited = f"{THREE}|4 29 Vega Lyra".replace("28 Lyra Altair", "28 Altair Lyra")
    report = await bring(GUILD, *without(left_out, edited), update=True)
    assert (report.games, report.corrected) == (1, 1)
    assert await placeholders(GUILD) == ["Altair", "Anonymous 1", "Lyra", "Orion"]


async def test_an_update_applies_only_the_differences_that_were_shown(league):
    guild, admin = league.guild.id, await league.actor(league.admin)
    await bring(guild, "1 14 Ann Bob;Cy")
    shown = await bring(guild, "1 14 Bob Ann;Cy", dry_run=True)
    await bring(guild, "1 14 Cy Ann;Bob", update=True)
    with pytest.raises(Stale):
        await bring(guild, "1 14 Bob Ann;Cy", update=True, actor=replace(admin, seen=shown.seen))
