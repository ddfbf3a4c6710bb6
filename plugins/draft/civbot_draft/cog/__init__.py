"""The draft in Discord."""

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import Actor, HelpTopic, Translator, guild_settings, hookimpl, joined
from civbot.discord import Button, Handler, Interaction, Post, option
from civbot_draft.actions import deals, picks
from civbot_draft.cog import blind, options
from civbot_draft.cog.card import game_card, player_menu
from civbot_draft.cog.commands import DraftCog
from civbot_draft.cog.verify import show_seal
from civbot_draft.models import Kind
from civbot_draft.settings import Settings
from civbot_draft.wording import KIND_CHOICES
from civbot_game import Game, LobbyOption, nation_label, refresh_menu

_ = Translator(__name__)

__all__ = ["game_card", "player_menu"]


async def start(
    interaction: Interaction, game_id: int, reduced_to: int = 0, kind: Kind = Kind.OPEN
) -> None:
    try:
        await deals.start_with_draft(game_id, interaction.actor, reduced_to or None, kind)
    except deals.TooFewNations as shortage:
        if not (size := shortage.possible):
            raise
        label = _.ngettext("Deal {n} nation each", "Deal {n} nations each", size)
        offer = Button(
            label,
            f"draft:start:{game_id}:{size}:{kind}",
            ButtonStyle.primary,
            seen=interaction.actor.seen,
        )
        await interaction.reply(Post(shortage.reason, rows=[[offer]]))
    else:
        if reduced_to:
            await interaction.dismiss()
        else:
            await refresh_menu(interaction, game_id)


async def pick(interaction: Interaction, game_id: int, _menu: int, round: int) -> None:
    await picks.save_ticks(
        game_id, interaction.actor, round, interaction.offered, interaction.values
    )


async def pick_own(interaction: Interaction, game_id: int) -> None:
    await picks.pick_own(game_id, interaction.actor, interaction.values[0])
    await interaction.update(_("Your nation: {nation}", nation=nation_label(interaction.values[0])))


async def redeal(interaction: Interaction, game_id: int, round: int) -> None:
    if await deals.vote_for_redeal(game_id, interaction.actor, round):
        await interaction.reply(_("Your vote for a redeal is counted."))
    else:
        await interaction.reply(_("Your vote is taken back."))


@hookimpl
def cogs() -> list[Cog]:
    return [DraftCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {
        "start": start,
        "pick": pick,
        "own": pick_own,
        "redeal": redeal,
        "seal": show_seal,
        "blind": blind.offer_hand,
        "secret": blind.save_secret,
        "dlc": options.open_dlc,
        "lack": options.save_dlc,
        "kinds": options.open_kinds,
        "kind": options.save_kind,
    }


@hookimpl
def lobby_options() -> list[LobbyOption]:
    async def apply(game: Game, actor: Actor, kind: str) -> None:
        await deals.choose_kind(game.id, actor, Kind(kind))

    about = _("The kind of draft, if not the server's usual one")
    return [LobbyOption(str, option(_("draft"), about, choices=KIND_CHOICES, default=None), apply)]


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    text = _.ngettext(
        "**Start with a nation draft** deals each player {n} nation to pick from. "
        "`/draft verify` shows that the deal was fair.",
        "**Start with a nation draft** deals each player {n} nations to pick from. "
        "`/draft verify` shows that the deal was fair.",
        (await guild_settings(guild_id, Settings)).hand_size,
    )
    more = _(
        "The host can make it blind or all random with `/draft kind`. "
        "Say which DLC you lack with `/draft dlc`."
    )
    return [HelpTopic(_("Draft"), joined(" ", [text, more]), 25)]
