"""Saves in Discord."""

import nextcord
from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import (
    Actor,
    HelpTopic,
    Member,
    Text,
    Translator,
    compose,
    hookimpl,
    joined,
    only_if,
    select_one,
)
from civbot.discord import Button, Handler
from civbot_game import CardPart, Game, Status, game_in_thread, game_url, load_game, move_step_down
from civbot_saves.actions.attaching import may_detach
from civbot_saves.actions.seating import review_matches
from civbot_saves.cog import cards, controls, thread
from civbot_saves.cog.commands import SavesCog
from civbot_saves.cog.credentials import withdraw_message
from civbot_saves.cog.step import save_step, waiting_upload
from civbot_saves.downloads import may_download
from civbot_saves.identities import add_missing_fingerprints
from civbot_saves.models import Upload
from civbot_saves.queries import OPEN, attached_save
from civbot_saves.results import ending

_ = Translator(__name__)


@hookimpl
def cogs() -> list[Cog]:
    return [SavesCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return controls.HANDLERS


@hookimpl
def bot_permissions() -> dict[str, Text]:
    return {
        "add_reactions": _("Add Reactions"),
        "read_message_history": _("Read Message History"),
        "manage_messages": _("Manage Messages"),
    }


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    text = _(
        "`/save` works in any channel. Where the bot cannot tell who is who, it asks. "
        "If the save has a winner, one click finishes the game."
    )
    invitation = thread.invitation(has_site=False, in_thread=False)
    return [HelpTopic(_("Save file"), joined(" ", [invitation, text]), 55)]


@hookimpl
async def message_posted(message: nextcord.Message) -> None:
    files = message.attachments + [file for each in message.snapshots for file in each.attachments]
    if not (message.guild and any(thread.is_save(each.filename) for each in files)):
        return
    if game := await game_in_thread(message.guild.id, message.channel.id):
        await thread.queue_message(game, message.channel.id, message.id)


@hookimpl
async def on_save_posted(game_id: int, channel_id: int, message_id: int) -> None:
    await thread.answer_message(game_id, channel_id, message_id)


@hookimpl
async def on_credentials_posted(channel_id: int, message_id: int, member_id: int) -> None:
    if sender := await Member.get_or_none(id=member_id):
        await withdraw_message(channel_id, message_id, sender)
        if game := await Game.filter(guild_id=sender.guild_id, thread_id=channel_id).first():
            await move_step_down(game)


@hookimpl
async def on_save_answered(upload_id: int) -> None:
    await thread.mark_answered(upload_id)


@hookimpl
async def on_connected(guild_id: int) -> None:
    await thread.catch_up(guild_id)
    await add_missing_fingerprints(guild_id)


async def _has_uploads(game_id: int) -> bool:
    is_started = (await load_game(game_id, seats=False)).number is not None
    return is_started and bool(await select_one(Upload, "game_id = $1", game_id))


@hookimpl
@only_if(_has_uploads)
async def on_game_changed(game_id: int) -> None:
    game = await load_game(game_id)
    if not await review_matches(game):  # a change draws the cards by itself
        await thread.draw_cards(game)
        await thread.call_moderators(game)


async def _is_running(game_id: int) -> bool:
    """A save changes along with its game, and only a running game's redraw keeps it waiting."""
    return (await load_game(game_id, seats=False)).status is Status.ONGOING


@hookimpl
@only_if(_is_running)
async def on_save_changed(game_id: int) -> None:
    await thread.draw_cards(await load_game(game_id))


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if game.status is Status.GATHERING:
        return None
    attached = await attached_save(game)
    step = await save_step(game, attached)
    if attached is None:
        hint = thread.invitation(has_site=bool(await game_url(game)))
        return CardPart(greeting=compose("💡 {hint}", hint=hint), step=step)
    buttons = cards.result_button(game, attached)
    offered = joined(": ", [_("Result in the save"), ending(game, attached)]) if buttons else None
    if attached.unmatched and game.status in OPEN:
        buttons.append(cards.players_button(game, ButtonStyle.primary))
    line = compose("💾 {text}", text=_("Save attached · turn {turn}", turn=attached.turn))
    return CardPart(lines=[joined("\n", [line, offered])], buttons=buttons, step=step)


@hookimpl
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    buttons, is_open = [], game.status in OPEN
    may_match = actor.is_moderator or (is_open and game.seat_of(actor.member))
    if may_match and is_open and (upload := await waiting_upload(game)):
        buttons += cards.vouching_buttons(game, upload.id)
    if (attached := await attached_save(game)) is None:
        return CardPart(buttons=buttons)
    if actor.is_moderator or (may_match and game.status is Status.ONGOING):
        buttons += cards.result_button(game, attached)
    if may_match:
        buttons.append(cards.players_button(game))
    if may_download(game, actor.member, attached):
        buttons.append(cards.download_button(game))
    if may_detach(game, actor, attached):
        action = f"saves:detach:{game.id}:{attached.upload_id}"
        buttons.append(Button(_("Detach the save"), action, ButtonStyle.danger))
    return CardPart(buttons=buttons)
