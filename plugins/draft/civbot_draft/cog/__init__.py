"""The draft in Discord."""

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import HelpTopic, Translator, guild_settings, hookimpl
from civbot.discord import Button, Handler, Interaction, Post
from civbot_draft import actions
from civbot_draft.cog.card import game_card, player_menu
from civbot_draft.cog.verify import DraftCog, show_seal
from civbot_draft.settings import Settings
from civbot_game import nation_label, refresh_menu

_ = Translator(__name__)

__all__ = ["game_card", "player_menu"]


async def start(interaction: Interaction, game_id: int, reduced_to: int = 0) -> None:
    try:
        await actions.start_with_draft(game_id, interaction.actor, reduced_to or None)
    except actions.TooFewNations as shortage:
        size = shortage.possible
        label = _.ngettext("Deal {n} nation each", "Deal {n} nations each", size)
        offer = Button(
            label, f"draft:start:{game_id}:{size}", ButtonStyle.primary, seen=interaction.actor.seen
        )
        await interaction.reply(Post(shortage.reason, rows=[[offer]]))
    else:
        if reduced_to:
            await interaction.dismiss()
        else:
            await refresh_menu(interaction, game_id)


async def pick(interaction: Interaction, game_id: int, _menu: int, round: int) -> None:
    await actions.save_ticks(
        game_id, interaction.actor, round, interaction.offered, interaction.values
    )


async def pick_own(interaction: Interaction, game_id: int) -> None:
    await actions.pick_own(game_id, interaction.actor, interaction.values[0])
    await interaction.update(_("Your nation: {nation}", nation=nation_label(interaction.values[0])))


async def redeal(interaction: Interaction, game_id: int, round: int) -> None:
    if await actions.vote_for_redeal(game_id, interaction.actor, round):
        await interaction.reply(_("Your vote for a redeal is counted."))
    else:
        await interaction.reply(_("Your vote is taken back."))


@hookimpl
def cogs() -> list[Cog]:
    return [DraftCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {"start": start, "pick": pick, "own": pick_own, "redeal": redeal, "seal": show_seal}


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    text = _.ngettext(
        "**Start with a nation draft** deals each player {n} nation to pick from. "
        "`/draft verify` shows that the deal was fair.",
        "**Start with a nation draft** deals each player {n} nations to pick from. "
        "`/draft verify` shows that the deal was fair.",
        (await guild_settings(guild_id, Settings)).hand_size,
    )
    return [HelpTopic(_("Draft"), text, 25)]
