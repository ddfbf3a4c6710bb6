"""The private menus for one's DLC, and for a lobby's kind of draft."""

from civbot import Actor, Translator, joined
from civbot.discord import Interaction, Menu, Option, Post
from civbot_draft.actions.deals import choose_kind
from civbot_draft.actions.lacks import set_lacked
from civbot_draft.dlc import PACKS, nations_needing
from civbot_draft.models import Kind
from civbot_draft.queries import lacked_packs, planned_kind
from civbot_draft.wording import KIND_HINTS, KIND_NAMES, lack_summary, nation_names
from civbot_game import Status, get_game, require_host_or_moderator, require_status

_ = Translator(__name__)


async def dlc_post(actor: Actor) -> Post:
    lacked = await lacked_packs(actor.member)
    options = [
        Option(name, pack, nation_names(nations_needing([pack])), chosen=pack in lacked)
        for pack, name in PACKS.items()
    ]
    hint = _("Tick the DLC that you lack. It counts in all your later drafts on this server.")
    menu = Menu(_("The DLC that I lack"), "draft:lack", options, 0, len(options))
    return Post(joined("\n", [hint, lack_summary(lacked)]), rows=[menu])


async def open_dlc(interaction: Interaction) -> None:
    await interaction.reply(await dlc_post(interaction.actor))


async def save_dlc(interaction: Interaction) -> None:
    await set_lacked(interaction.actor, interaction.values)
    await interaction.update(await dlc_post(interaction.actor))


async def open_kinds(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    require_status(game, [Status.GATHERING])
    require_host_or_moderator(game, interaction.actor)
    now = await planned_kind(game)
    options = [Option(KIND_NAMES[k], str(k), KIND_HINTS[k], chosen=k is now) for k in Kind]
    await interaction.reply(
        Post(_("Kind of draft"), rows=[Menu(_("Kind of draft"), f"draft:kind:{game_id}", options)])
    )


async def save_kind(interaction: Interaction, game_id: int) -> None:
    kind = Kind(interaction.values[0])
    await choose_kind(game_id, interaction.actor, kind)
    await interaction.update(_("Kind of draft: {kind}", kind=KIND_NAMES[kind]))
