"""A file's dates are on the server's clocks, and no stored moment depends on them."""

import pytest

from civbot import Member, bot_actor, change_settings, ensure_guild, forget_person
from civbot_game import Game
from civbot_results import export_results, import_results
from civbot_results.models import Origin

OTHER_GUILD = 77
ZONES = ["UTC", "Europe/Kyiv", "America/New_York", "Pacific/Kiritimati", "Asia/Kathmandu"]
IN_KYIV = {
    "2025-01-10": "2025-01-10 10:00",
    "2025-01-11 01:00": "2025-01-10 23:00",
    "2025-01-12 01:00": "2025-01-11 23:00",
    "2025-02-01T00:00:00-05:00": "2025-02-01 05:00",
    "2025-03-30 03:30": "2025-03-30 01:30",  # the clocks skipped it
    "45839.75": "2025-07-01 15:00",
    "2025-08-01 23:00 UTC": "2025-08-01 23:00",
    "2025-10-26 03:30": "2025-10-26 00:30",  # they showed it twice
    "2025-10-26 03:30+02:00": "2025-10-26 01:30",
}
FILE = "".join(["date,winner,others\n", *(f"{typed},Ann,Bob\n" for typed in IN_KYIV)]).encode()


async def moments(guild_id):
    games = await Game.filter(guild_id=guild_id).order_by("number")
    return [f"{game.ended_at:%Y-%m-%d %H:%M}" for game in games]


async def test_dates_are_read_in_the_servers_zone_and_stay_when_it_changes(league):
    await league.set("core.time_zone", "Europe/Kyiv")
    await import_results(league.guild.id, FILE)
    for zone in ZONES:
        await league.set("core.time_zone", zone)
        assert (await import_results(league.guild.id, FILE)).games == 0
        assert await moments(league.guild.id) == [*IN_KYIV.values()]


async def test_a_file_imported_before_there_were_zones_is_known_again(league):
    await import_results(league.guild.id, FILE)
    await Origin.all().update(day=None, clock=None, import_id=None)
    await league.set("core.time_zone", "Europe/Kyiv")
    assert (await import_results(league.guild.id, FILE)).games == 0


async def test_a_forgotten_players_games_are_known_again_in_another_zone(league):
    await league.set("core.time_zone", "Europe/Kyiv")
    await import_results(league.guild.id, FILE)
    await forget_person(None, [await Member.get(name="Ann")])
    await league.set("core.time_zone", "America/New_York")
    assert (await import_results(league.guild.id, FILE)).games == 0


@pytest.mark.parametrize("zone", ZONES)
async def test_an_export_gives_the_same_moments_in_any_zone(league, zone):
    await league.set("core.time_zone", "Europe/Kyiv")
    await import_results(league.guild.id, FILE)
    await league.set("core.time_zone", zone)  # in UTC it is written as the first release wrote it
    data, _games = await export_results(league.guild.id, "csv")
    assert (b"2025-02-01T00:00:00-05:00" in data) == (zone == "America/New_York")
    assert (await import_results(league.guild.id, data)).games == 0
    await ensure_guild(OTHER_GUILD)
    await change_settings(bot_actor(OTHER_GUILD), {"core.time_zone": "Australia/Sydney"})
    await import_results(OTHER_GUILD, data)
    assert await moments(OTHER_GUILD) == [*IN_KYIV.values()]
