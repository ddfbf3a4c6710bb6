"""What `/game create` takes beyond a size and rules."""

from civbot_game import Game, Status, load_game

PLUGIN = """
from civbot import Refusal, Translator, compose, hookimpl
from civbot.discord import option
from civbot_game import LobbyOption

_ = Translator(__name__)
requires = ("game",)
applied = []

async def suggest(interaction, typed):
    await interaction.suggest([(typed + "gaea", typed + "gaea")])

async def apply(game, actor, value):
    if value == "Mars":
        raise Refusal(compose("No such map"))
    applied.append((game.size, actor.member.name, value))

@hookimpl
def lobby_options():
    world = option(_("world"), _("Where"), default=None, autocomplete_callback=suggest)
    return [LobbyOption(str, world, apply)]
"""


async def test_a_plugin_adds_an_option(league, run_with):
    await league.stop()
    plugin, host = await run_with("atlas", PLUGIN), league.players[0]
    assert "Pangaea" in str(await host.suggest("game create", world="Pan"))
    assert "No such map" in (await host.command("game create", world="Mars")).text
    assert not await Game.exists()
    await host.command("game create", players=3, world="Pangaea")
    await host.command("game create", players=4)
    await league.switch("atlas", False)
    assert "switched off" in (await host.command("game create", world="Pangaea")).text
    assert (plugin.applied, await Game.all().count()) == ([(3, host.name, "Pangaea")], 2)


async def test_a_host_who_does_not_play_runs_the_lobby(league):
    host, first, second, stranger = league.players[:4]
    await host.command("game create", players=2, playing=False)
    [lobby], game = league.channel.messages, await Game.get()
    assert f"host: {host.name}" in lobby.text and "0 of 2" in lobby.text
    await stranger.command("game create")
    await first.press(lobby, "Join")
    await first.press(lobby, "Leave")
    for player in (first, second):
        await host.command("game add", player=player)
    await host.press(lobby, "Start without a nation draft")
    game = await load_game(game.id)
    assert game.status is Status.ONGOING
    assert {player.user_id for player in game.players} == {first.id, second.id}
