"""A small nextcord bot, and fixtures that connect it to a stand-in."""

import asyncio
import contextlib
import io

import nextcord
import pytest
from nextcord import SlashOption, ui

from civbot_sandbox.standin import StandIn
from tests.conftest import SHARED

AS_A_BOT = {"User-Agent": "DiscordBot (https://example.org, 1.0)"}

NATIONS = ["Корея", "Korea", "Poland", "Rome"]


def view(*items):
    made = ui.View(timeout=None, prevent_update=False)
    for item in items:
        made.add_item(item)
    return made


def lobby_view():
    nations = [nextcord.SelectOption(label=name, value=name.lower()) for name in NATIONS]
    return view(
        ui.Button(label="Join", custom_id="join", style=nextcord.ButtonStyle.green, emoji="⚔️"),
        ui.Button(label="Start", custom_id="start", style=nextcord.ButtonStyle.primary),
        ui.Button(label="Note", custom_id="note"),
        ui.Button(label="Ignored", custom_id="ignored", style=nextcord.ButtonStyle.red),
        ui.Button(label="Closed", custom_id="closed", disabled=True),
        ui.Button(label="Site", url="http://127.0.0.1/games"),
        ui.StringSelect(custom_id="bans", placeholder="Bans", options=nations, max_values=2),
        ui.UserSelect(custom_id="kick", placeholder="Kick"),
    )


def add_commands(bot):
    @bot.slash_command(description="Games", name_localizations={"uk": "гра"})
    async def game(interaction):
        """Only its subcommands run."""

    @game.subcommand(description="Open a lobby", name_localizations={"uk": "створити"})
    async def create(
        interaction,
        players: int = SlashOption(
            min_value=2, max_value=12, default=6, name_localizations={"uk": "гравці"}
        ),
        rules: str = SlashOption(choices={"Vanilla": "vanilla", "LEK": "lek"}, default="vanilla"),
    ):
        embed = nextcord.Embed(title=f"Lobby for {players}", description=rules, color=0xD4A53C)
        await interaction.send(embed=embed, view=lobby_view())

    @game.subcommand(description="Ban a nation")
    async def ban(interaction, nation: str):
        await interaction.send(f"Banned {nation}", ephemeral=True)

    @ban.on_autocomplete("nation")
    async def suggest(interaction, nation):
        await interaction.response.send_autocomplete([n for n in NATIONS if n.startswith(nation)])

    @bot.slash_command(description="Repeat the options")
    async def show(
        interaction,
        who: nextcord.Member,
        role: nextcord.Role = None,
        place: nextcord.TextChannel = None,
        save: nextcord.Attachment = None,
    ):
        await interaction.response.defer(ephemeral=True)
        parts = [who.display_name, role and role.name, place and place.name]
        await interaction.followup.send(" ".join(filter(None, parts)))
        if save:
            copy = nextcord.File(io.BytesIO(await save.read()), "copy.bin")
            await interaction.followup.send(file=copy, ephemeral=True)

    @bot.slash_command(description="Leave the response to the test", default_member_permissions=8)
    async def manual(interaction):
        bot.unanswered.put_nowait(interaction)


def add_listeners(bot):
    @bot.listen()
    async def on_interaction(interaction):
        data, name = interaction.data, interaction.user.display_name
        match data.get("custom_id"):
            case "join":
                embed = interaction.message.embeds[0].add_field(name="Joined", value=name)
                await interaction.response.edit_message(embed=embed)
            case "start":
                await interaction.response.defer()
                thread = await interaction.message.create_thread(name="Game 1")
                await thread.send(f"{interaction.user.mention} started")
            case "note":
                modal = ui.Modal("A note", custom_id="noted", timeout=None, auto_defer=False)
                modal.add_item(ui.TextInput("Text", custom_id="text", required=True, max_length=9))
                await interaction.response.send_modal(modal)
            case "noted":
                await interaction.send("Noted " + data["components"][0]["components"][0]["value"])
            case "bans" | "kick" | "gone":
                await interaction.send(f"Chose {data.get('values')}", ephemeral=True)

    @bot.listen()
    async def on_message(message):
        if message.attachments and not message.author.bot:
            data = await message.attachments[0].read()
            await message.add_reaction("✅")
            await message.reply(f"Read {len(data)} bytes")


@contextlib.asynccontextmanager
async def connected(discord, *, content=True, members=True):
    intents = nextcord.Intents.default()
    intents.message_content, intents.members = content, members
    bot = nextcord.Client(intents=intents, guild_ready_timeout=0.01)
    bot.unanswered = asyncio.Queue()
    add_commands(bot)
    add_listeners(bot)
    synced = asyncio.Event()

    @bot.event
    async def on_connect():
        bot.add_all_application_commands()
        await bot.sync_application_commands()
        synced.set()

    async def settle():
        def busy():
            handlers = [t for t in asyncio.all_tasks() if t.get_name().startswith("nextcord: on_")]
            return handlers or (bot.ws.sequence or 0) < discord.sequence

        while discord.gateway.connected and busy():  # noqa: ASYNC110
            await asyncio.sleep(0.002)

    async def start_up():
        await bot.wait_until_ready()
        await synced.wait()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(nextcord.http.Route, "BASE", discord.api_base)
        patch.setattr(nextcord.Asset, "BASE", discord.cdn_base)
        running, ready = map(asyncio.create_task, (bot.start(discord.token), start_up()))
        try:
            await asyncio.wait([running, ready], timeout=20, return_when="FIRST_COMPLETED")
            if running.done():
                running.result()
            assert ready.done(), discord.violations
            discord.settle = settle
            yield bot
        finally:
            ready.cancel()
            await bot.close()
            await asyncio.wait([running])
        running.result()


class League:
    """A stand-in with one server and three members."""

    def __init__(self):
        schema = SHARED / "discord-openapi.json"
        self.discord = StandIn(schema=schema if schema.exists() else None)
        self.guild = self.discord.add_guild("League", id=4000)
        self.games = self.guild.add_channel("games")
        self.moderators = self.guild.add_role("Moderators")
        self.orion = self.guild.add_member("Orion", admin=True)
        self.lyra = self.guild.add_member("Lyra", locale="uk", roles=[self.moderators])
        self.vega = self.guild.add_member("Vega")

    @contextlib.asynccontextmanager
    async def serving(self):
        await self.discord.start()
        try:
            yield self
        finally:
            await self.discord.stop()


@pytest.fixture
async def world():
    async with League().serving() as league:
        yield league


@pytest.fixture
async def client(world):
    async with connected(world.discord) as bot:
        yield bot
