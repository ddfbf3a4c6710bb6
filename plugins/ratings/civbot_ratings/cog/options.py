"""The options that name a ladder and a season, and their suggestions."""

from typing import Any

from civbot import Refusal, Translator
from civbot.discord import Interaction, option
from civbot_ratings.ladders import find_ladder, ladders_of
from civbot_ratings.models import ALL_TIME
from civbot_ratings.seasons import every_season, of_ladder
from civbot_ratings.tables import ALL

_ = Translator(__name__)


def season_option(**more: Any) -> Any:
    return option(_("season"), _("Which season"), **more)


def ladder_option() -> Any:
    return option(_("ladder"), _("Which ladder, if not the main one"), default=None)


async def suggest_seasons(
    interaction: Interaction, typed: str, ladder: str | None, *, all_time: bool = False
) -> None:
    guild_id = interaction.actor.guild_id
    try:
        name = (await find_ladder(guild_id, ladder)).name
    except Refusal:
        await interaction.suggest([])
        return
    seasons = reversed(of_ladder(await every_season(guild_id), name))
    choices = [(each.title, f"#{each.id}") for each in seasons]
    if all_time:
        choices.insert(1, (ALL_TIME, ALL))  # near the top, since only 25 are shown
    await interaction.suggest(c for c in choices if typed.casefold() in str(c[0]).casefold())


async def suggest_ladders(interaction: Interaction, typed: str) -> None:
    await interaction.suggest(
        (each.title, each.name)
        for each in await ladders_of(interaction.actor.guild_id)
        if typed.casefold() in f"{each.title} {each.name}".casefold()
    )
