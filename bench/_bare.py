"""A nextcord bot that only acknowledges, which is the least that any bot can do."""

import os

import nextcord
from nextcord.http import Route


class Bare(nextcord.Client):
    async def on_connect(self) -> None:
        """nextcord would replace CivBot's commands here."""

    async def on_guild_available(self, guild: nextcord.Guild) -> None:
        """nextcord would ask for each server's commands here."""

    async def on_ready(self) -> None:
        print("Connected to Discord", flush=True)

    async def on_interaction(self, interaction: nextcord.Interaction[nextcord.Client]) -> None:
        await interaction.response.defer()


if __name__ == "__main__":
    Route.BASE = os.environ["CIVBOT_DISCORD__API_BASE"]
    Bare(intents=nextcord.Intents(guilds=True)).run(os.environ["CIVBOT_DISCORD__TOKEN"])
