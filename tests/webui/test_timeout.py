"""A timeout in Discord holds on the site."""

from datetime import UTC, datetime, timedelta

from civbot import guild_settings
from civbot_game import Settings
from civbot_sandbox.standin import Permission
from civbot_sandbox.testing import visitor
from tests.evening import started

ROME = "CIVILIZATION_ROME"


def time_out(person):
    person.timed_out_until = datetime.now(UTC) + timedelta(hours=1)


async def test_a_timed_out_player_only_reads_until_it_is_over(league):
    table = await started(league, 2)
    pick = f"/games/1/seats/{(await table.seat(table.host)).id}/pick"
    async with visitor(league, table.host) as site:
        time_out(table.host)
        assert (await site.get("/games/1")).status == 200
        assert (await site.post("/privacy/export")).status == 200
        for path in (pick, "/games/1/finish", "/games/1/save"):
            refused = await site.post(path, {"nation": ROME})
            assert (refused.status, "you can only read" in refused.text) == (403, True), path
        assert (await table.seat(table.host)).picked is None
        await league.wait(minutes=61)
        await site.post(pick, {"nation": ROME})
    assert (await table.seat(table.host)).picked == ROME


async def test_as_in_discord_it_binds_a_manager_and_not_an_administrator(league):
    managers = league.guild.add_role("Managers", permissions=Permission.MANAGE_GUILD)
    manager = league.guild.add_member("Manager", roles=[managers])
    for person, stored in ((manager, 2), (league.admin, 7)):
        time_out(person)
        async with visitor(league, person) as site:
            assert (await site.get("/settings")).status == 200
            await site.post("/settings/game", {"game.bans_per_player": 7})
        assert (await guild_settings(league.guild.id, Settings)).bans_per_player == stored
