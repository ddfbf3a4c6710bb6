"""The buttons and menus."""

from civbot import Refusal, Translator, joined
from civbot.discord import Button, Handler, Interaction, Menu, Post
from civbot_game import game_name, get_game, take_substitution
from civbot_lobbies import wording
from civbot_lobbies.actions import admission, deadlines, pings, waiting
from civbot_lobbies.cog.card import leave_line_button
from civbot_lobbies.queries import terms_of

_ = Translator(__name__)

NO_BOTS = _("Bots cannot play.")
INVITED_AT_ONCE = 12


async def wait(interaction: Interaction, game_id: int) -> None:
    number = await waiting.join_or_wait(game_id, interaction.actor)
    rows = [[leave_line_button(game_id)]] if number else []
    await interaction.reply(Post(wording.entered(number), rows=rows))


async def unwait(interaction: Interaction, game_id: int) -> None:
    await waiting.stop_waiting(game_id, interaction.actor)
    answer = interaction.update if interaction.is_private else interaction.reply
    await answer(wording.LEFT_THE_LINE)


async def sequel(interaction: Interaction, game_id: int) -> None:
    await interaction.reply(wording.entered(await waiting.join_sequel(game_id, interaction.actor)))


async def take(interaction: Interaction, game_id: int, seat_id: int) -> None:
    await take_substitution(game_id, interaction.actor, seat_id)
    game = await get_game(interaction.actor.guild_id, game_id)
    await interaction.reply(_("{game}: the seat is yours.", game=game_name(game)))


async def keep(interaction: Interaction, game_id: int) -> None:
    await deadlines.keep_open(game_id, interaction.actor)
    await interaction.reply(wording.KEPT_OPEN)


async def door(interaction: Interaction, game_id: int, by_invitation: int) -> None:
    await admission.set_by_invitation(game_id, interaction.actor, bool(by_invitation))
    await interaction.update(await _inviting(interaction, game_id))


async def guests(interaction: Interaction, game_id: int) -> None:
    await interaction.reply(await _inviting(interaction, game_id))


async def _inviting(interaction: Interaction, game_id: int) -> Post:
    closed = (await terms_of(await get_game(interaction.actor.guild_id, game_id))).by_invitation
    label = _("Let anyone join") if closed else _("Make it by invitation")
    switch = Button(label, f"lobbies:door:{game_id}:{int(not closed)}")
    menu = Menu(_("Invite players"), f"lobbies:invite:{game_id}", "users", most=INVITED_AT_ONCE)
    return Post(_("Whom do you want to invite?"), rows=[menu, [switch]])


async def invite(interaction: Interaction, game_id: int) -> None:
    if not (chosen := await interaction.chosen_members()):
        raise Refusal(NO_BOTS)
    await admission.invite(game_id, interaction.actor, chosen)
    names = joined(", ", (member.name for member in chosen))
    await interaction.update(_("Invited: {names}", names=names))


async def mute(interaction: Interaction) -> None:
    await pings.set_watching(interaction.actor, False)
    await interaction.reply(wording.watching(False))


HANDLERS: dict[str, Handler] = {
    each.__name__: each for each in (wait, unwait, sequel, take, keep, door, guests, invite, mute)
}
