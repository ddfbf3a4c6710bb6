import re

from playwright.async_api import expect

from civbot import CoreSettings, declared_settings, enabled_plugins, guild_settings
from civbot_game import Settings
from civbot_sandbox.standin import Permission
from civbot_sandbox.testing import visitor
from tests.webui.visiting import browsing


async def test_every_declared_setting_has_a_field_with_discords_roles_and_channels(league):
    async with visitor(league, league.admin) as site:
        page = await site.get("/settings")
    for key in declared_settings():
        assert f'name="{key}"' in page.html
    assert f'<option value="{league.moderators.id}" selected>@Moderators<' in page.html
    assert f'<option value="{league.channel.id}">#games<' in page.html


async def test_an_admin_saves_and_restores_a_plugins_settings(league):
    form = {
        "game.bans_per_player": 5,
        "game.ready_check": "true",
        "game.channel": league.channel.id,
    }
    async with visitor(league, league.admin) as site:
        assert "Saved." in (await site.post("/settings/game", form)).text
        saved = Settings(bans_per_player=5, ready_check=True, channel=league.channel.id)
        assert await guild_settings(league.guild.id, Settings) == saved
        offered = await site.post("/settings/game", form | {"defaults": ""})
        assert await guild_settings(league.guild.id, Settings) == saved
        typed = dict(re.findall(r'name="(game\.\w+)" value="(\d+|false)"', offered.html))
        await site.post("/settings/game", typed | {"game.channel": ""})
    assert await guild_settings(league.guild.id, Settings) == Settings()


async def test_one_bad_value_saves_nothing_and_keeps_what_was_typed(league):
    form = {"game.lobby_idle_minutes": 77, "game.bans_per_player": 99}
    async with visitor(league, league.admin) as site:
        page = await site.post("/settings/game", form)
    assert "“Bans per player” was not changed: it must be at most 10." in page.text
    assert 'value="77"' in page.html
    assert await guild_settings(league.guild.id, Settings) == Settings()


async def save(page, **fields):
    for name, value in fields.items():
        await page.locator(f'[name="game.{name}"]').fill(str(value))
    await page.locator("#game").get_by_role("button", name="Save").click()


async def test_saving_one_field_keeps_what_was_changed_elsewhere(browser, league):
    async with browsing(browser, league, league.admin, "/settings") as page:
        await league.set("game.ready_check", True)
        await league.set("game.channel", league.channel.id)
        await save(page, bans_per_player=5)
        await expect(page.get_by_text("Saved.")).to_be_visible()
    saved = Settings(bans_per_player=5, ready_check=True, channel=league.channel.id)
    assert await guild_settings(league.guild.id, Settings) == saved


async def test_two_edits_of_one_field_are_refused_and_the_other_edits_kept(browser, league):
    async with browsing(browser, league, league.admin, "/settings") as page:
        await league.set("game.bans_per_player", 7)
        await league.set("game.ready_check", True)
        await save(page, bans_per_player=5, lobby_idle_minutes=77)
        await expect(page.get_by_text("Bans per player: 7")).to_be_visible()
        await expect(page.get_by_label("Bans per player")).to_have_value("7")
        elsewhere = Settings(bans_per_player=7, ready_check=True)
        assert await guild_settings(league.guild.id, Settings) == elsewhere
        await save(page, bans_per_player=5)
        await expect(page.get_by_text("Saved.")).to_be_visible()
    saved = Settings(bans_per_player=5, ready_check=True, lobby_idle_minutes=77)
    assert await guild_settings(league.guild.id, Settings) == saved


async def test_the_defaults_are_edits_like_any_other(browser, league):
    await league.set("game.bans_per_player", 7)
    async with browsing(browser, league, league.admin, "/settings") as page:
        await page.locator("#game").get_by_role("button", name="Restore the defaults").click()
        await expect(page.get_by_text("The defaults are filled in")).to_be_visible()
        await save(page)
        await expect(page.get_by_text("Saved.")).to_be_visible()
    assert await guild_settings(league.guild.id, Settings) == Settings()


async def test_another_servers_role_is_refused(league):
    foreign = league.discord.add_guild("Elsewhere").add_role("Theirs")
    async with visitor(league, league.admin) as site:
        page = await site.post("/settings/core", {"core.moderator_role": foreign.id})
    assert "this server has no such role or channel" in page.text
    stored = await guild_settings(league.guild.id, CoreSettings)
    assert stored.moderator_role == league.moderators.id


async def test_switching_a_plugin_takes_its_dependants_along(league):
    async with visitor(league, league.admin) as site:
        await site.get("/settings")
        await site.post("/settings/game/switch", {"on": "false"})
        assert not {"game", "draft"} & await enabled_plugins(league.guild.id)
        assert (
            "draft needs game" in (await site.post("/settings/draft/switch", {"on": "true"})).text
        )
        await site.post("/settings/game/switch", {"on": "true"})
    assert {"game", "draft"} <= await enabled_plugins(league.guild.id)


async def test_rights_are_those_that_discord_gives_at_the_moment_of_the_change(league):
    managers = league.guild.add_role("Managers", permissions=Permission.MANAGE_GUILD)
    async with visitor(league, league.moderator) as site:
        assert not (await site.get("/")).links("/settings")
        assert (await site.get("/settings")).status == 403
        league.moderator.roles.append(managers)
        assert (await site.get("/settings")).status == 200
        league.moderator.roles.remove(managers)
        assert (await site.post("/settings/draft/switch", {"on": "false"})).status == 403
        assert (await site.post("/settings/game", {"game.bans_per_player": 5})).status == 403
    assert "draft" in await enabled_plugins(league.guild.id)
    assert await guild_settings(league.guild.id, Settings) == Settings()


async def test_someone_who_leaves_a_members_only_server_soon_loses_the_site(league):
    await league.set("webui.members_only", True)
    async with visitor(league, league.players[0]) as site:
        assert (await site.get("/games")).status == 200
        league.guild.members.remove(league.players[0])
        await league.wait(minutes=5, seconds=1)
        assert (await site.get("/games")).status == 403


async def test_the_site_follows_the_servers_zone_where_the_device_tells_none(league):
    await league.set("core.time_zone", "Etc/GMT-9")
    async with visitor(league, league.admin) as site:
        page = await site.get("/settings")
    assert "Times are in UTC+09:00" in page.text
    assert '<option value="Etc/GMT-9" selected>' in page.html
    async with visitor(league, league.admin, zone="Asia/Kolkata") as site:
        assert "Times are in UTC+05:30" in (await site.get("/settings")).text
