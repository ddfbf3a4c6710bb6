"""The buttons and menus of an attached save."""

from dataclasses import replace

from nextcord import ButtonStyle

from civbot import Actor, Refusal, Translator
from civbot.discord import Button, Embed, File, Handler, Interaction, Menu, Option, Post
from civbot_game import Status, about, game_title, game_url, get_game
from civbot_saves.actions import asking, attaching, intake, seating, steam
from civbot_saves.cog.cards import NOBODY, answer_card, seat_menu
from civbot_saves.downloads import download
from civbot_saves.labels import STEAM_REMEMBERED, player_label
from civbot_saves.queries import attached_save, require_save
from civbot_saves.shown import roster

_ = Translator(__name__)

LARGEST_UPLOAD = 10 * 2**20


async def _panel(actor: Actor, game_id: int, slot: int | None = None) -> Post:
    """The private way to change any match: first the save's player, then their seat."""
    game = await get_game(actor.guild_id, game_id)
    seating.require_matcher(game, actor)
    attached = await attached_save(game)
    if attached is None:
        raise Refusal(_("The game has no save yet."))
    options = [
        Option(player_label(p), str(p.slot), chosen=p.slot == slot) for p in attached.players
    ]
    menus = [Menu(_("A player in the save"), f"saves:player:{game.id}", options)]
    if slot is not None:
        menus.append(seat_menu(game, attached, seating.get_player(attached, slot), "reseat"))
    embed = Embed(game_title(game), roster(game, attached, plain=False))
    return Post(embed=embed, rows=menus)


async def open_panel(interaction: Interaction, game_id: int) -> None:
    await interaction.reply(await _panel(interaction.actor, game_id))


async def choose_player(interaction: Interaction, game_id: int) -> None:
    await interaction.update(await _panel(interaction.actor, game_id, int(interaction.values[0])))


def _chosen_seat(interaction: Interaction) -> int | None:
    return None if interaction.values == [NOBODY] else int(interaction.values[0])


async def choose_seat(interaction: Interaction, game_id: int, upload_id: int, slot: int) -> None:
    seat_id = _chosen_seat(interaction)
    if await seating.choose_seat(game_id, interaction.actor, upload_id, slot, seat_id):
        await interaction.reply(STEAM_REMEMBERED)


async def choose_in_panel(
    interaction: Interaction, game_id: int, upload_id: int, slot: int
) -> None:
    seat_id = _chosen_seat(interaction)
    is_linked = await seating.choose_seat(game_id, interaction.actor, upload_id, slot, seat_id)
    try:
        panel = await _panel(interaction.actor, game_id)
    except Refusal:  # the match was the last thing that the game waited for
        await interaction.update(_("Everyone is matched, and the game is closed."))
    else:
        await interaction.update(replace(panel, content=STEAM_REMEMBERED if is_linked else ""))


async def accept_result(interaction: Interaction, game_id: int, upload_id: int) -> None:
    await seating.accept_result(game_id, interaction.actor, upload_id)
    if (await get_game(interaction.actor.guild_id, game_id)).status is Status.CLOSED:
        await interaction.reply(_("The save's result is taken, and the game is closed."))
    else:
        await interaction.reply(_("The save's result is taken. The game card shows what is left."))


async def remember_steam(interaction: Interaction, game_id: int, upload_id: int) -> None:
    await steam.link_own_account(game_id, interaction.actor, upload_id)
    await interaction.reply(STEAM_REMEMBERED)


async def unlink_steam(interaction: Interaction, member_id: int) -> None:
    await steam.unlink(interaction.actor, member_id)
    await interaction.update(_("The Steam account is unlinked."))


async def ask_to_detach(interaction: Interaction, game_id: int, upload_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    attached = await require_save(game, upload_id)
    attaching.require_detachable(game, interaction.actor, attached)
    question = _(
        "Detach the save of turn {turn}? Its stored file is deleted, and the nations, places, "
        "Steam links and substitutions that came from it go.",
        turn=attached.turn,
    )
    button = Button(
        _("Yes, detach it"), f"saves:detached:{game_id}:{upload_id}", ButtonStyle.danger
    )
    await interaction.reply(Post(about(game, question), rows=[[button]]))


async def detach(interaction: Interaction, game_id: int, upload_id: int) -> None:
    await attaching.detach(game_id, interaction.actor, upload_id)
    await interaction.update(_("💾 Save detached"))


async def vouch(interaction: Interaction, game_id: int, upload_id: int) -> None:
    answer = await intake.vouch_for(game_id, interaction.actor, upload_id)
    if interaction.is_private:  # the card in the thread is redrawn by itself
        game = await get_game(interaction.actor.guild_id, game_id)
        await interaction.update(await answer_card(game, answer))


async def disown(interaction: Interaction, game_id: int, upload_id: int) -> None:
    await asking.disown(game_id, interaction.actor, upload_id)
    if interaction.is_private:
        await interaction.dismiss()


async def send_file(interaction: Interaction, game_id: int) -> None:
    await interaction.acknowledge()
    name, data = await download(game_id, interaction.actor)
    if len(data) > LARGEST_UPLOAD:
        if not (url := await game_url(await get_game(interaction.actor.guild_id, game_id))):
            raise Refusal(_("This save is too large for Discord."))
        text = _("This save is too large for Discord. Download it from the game's page.")
        await interaction.reply(Post(text, rows=[[Button(_("On the site"), url=url)]]))
        return
    text = _("Passwords, e-mail addresses and chat are blank in this copy.")
    await interaction.reply(Post(text, files=[File(name, data)]))


HANDLERS: dict[str, Handler] = {
    "ours": vouch,
    "foreign": disown,
    "players": open_panel,
    "player": choose_player,
    "seat": choose_seat,
    "reseat": choose_in_panel,
    "result": accept_result,
    "steam": remember_steam,
    "unlink": unlink_steam,
    "detach": ask_to_detach,
    "detached": detach,
    "download": send_file,
}
