"""A plugin adds subcommands to the command of one that it requires."""

import pytest

from civbot import Refusal
from tests.evening import gather, without

civbot_config = without("saves", "ratings", "webui")

SOURCE = """
    from nextcord.ext.commands import Cog
    from civbot import compose, hookimpl
    from civbot.discord import command, option, subcommand, suggests

    requires = {requires!r}

    class Extra(Cog):
        @command(compose("game"), compose("Never shown"))
        async def game(self, interaction): ...
{subcommands}
    @hookimpl
    def cogs():
        return [Extra()]
"""
SUBCOMMAND = """
        @subcommand(game, compose("{name}"), compose("Say it back"))
        async def {name}(self, interaction, word: str = option(compose("word"), compose("Any"))):
            await interaction.reply(compose("You said {{word}}", word=word))

        @suggests({name}, "word")
        async def suggest_{name}(self, interaction, typed):
            await interaction.suggest([("Hello", "hello")])
"""


def source(*names, requires=("game",)):
    subcommands = "".join(SUBCOMMAND.format(name=name) for name in names)
    return SOURCE.format(requires=requires, subcommands=subcommands)


async def test_each_subcommand_follows_the_switch_of_its_own_plugin(league, run_with):
    await run_with("parrot", source("echo"))
    person = league.players[0]
    assert (await person.command("game echo", word="hi")).text == "You said hi"
    assert await person.suggest("game echo", word="") == [("Hello", "hello")]

    await league.switch("parrot", False)
    assert "parrot is switched off" in (await person.command("game echo", word="hi")).text
    assert len((await (await gather(league, 2)).game()).seats) == 2


@pytest.mark.parametrize(
    ("plugin", "message"),
    [
        (source("create"), "game and parrot both have the command /game create"),
        (source("echo", requires=()), "both have the command /game."),
        (source(), "game and parrot both have the command /game."),
        (source(*(f"echo{n}" for n in range(9))), "gives /game more subcommands than Discord's 25"),
    ],
    ids=["taken", "not required", "no subcommand", "too many"],
)
async def test_a_clash_stops_the_start(league, run_with, plugin, message):
    with pytest.raises(Refusal, match=message):
        await run_with("parrot", plugin)
