"""The game in Discord."""

from nextcord.ext.commands import Cog

from civbot import HelpTopic, Service, Text, Translator, emit, guild_settings, hookimpl
from civbot.discord import Handler
from civbot_game import hookspecs
from civbot_game.cog import (
    bans,
    cancelling,
    corrections,
    ending,
    lobby,
    merging,
    my_menu,
    picking,
    reasons,
    substitutes,
)
from civbot_game.cog.commands import game_cog
from civbot_game.cog.drawing import check_recent_games, draw, lower_step
from civbot_game.cog.notices import tell_thread
from civbot_game.emojis import upload_emblems
from civbot_game.journal import happening
from civbot_game.models import Game
from civbot_game.queries import OPEN, load_game
from civbot_game.settings import Settings

_ = Translator(__name__)


@hookimpl
def cogs() -> list[Cog]:
    return [game_cog(), bans.StandingBansCog(), merging.PlayersCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {
        **lobby.HANDLERS,
        **bans.HANDLERS,
        **picking.HANDLERS,
        **substitutes.HANDLERS,
        **ending.HANDLERS,
        **cancelling.HANDLERS,
        **corrections.HANDLERS,
        **merging.HANDLERS,
        **reasons.HANDLERS,
        "menu": my_menu.open_menu,
    }


@hookimpl
def bot_permissions() -> dict[str, Text]:
    return {
        "create_public_threads": _("Create Public Threads"),
        "send_messages_in_threads": _("Send Messages in Threads"),
    }


@hookimpl
def services() -> list[Service]:
    return [Service("bot", upload_emblems)]


@hookimpl
async def on_connected(guild_id: int) -> None:
    await check_recent_games(guild_id)


@hookimpl
async def on_game_changed(game_id: int) -> None:
    await draw(game_id)


@hookimpl
async def on_step_buried(game_id: int) -> None:
    await lower_step(game_id)


@hookimpl
async def on_told_entry(entry_id: int) -> None:
    entry = await happening(entry_id)
    game = await load_game(entry.game_id, to_show=True)
    if game.number and not game.thread_id:  # the news has overtaken the game's first drawing
        await draw(game.id)
        game = await load_game(game.id, to_show=True)
    await tell_thread(game, entry)


@hookimpl
async def on_post_deleted(guild_id: int, key: str) -> None:
    if not key.startswith("game:"):
        return
    _plugin, game_id, kind, *_rest = key.split(":")
    # When an admin deletes the messages of finished games, they are not posted again.
    if kind == "card" or await Game.exists(id=int(game_id), status__in=OPEN):
        await emit(guild_id, hookspecs.on_game_changed, int(game_id))


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    topics = [
        HelpTopic(
            _("Gather"),
            _(
                "`/game create` opens a lobby, and the others press **Join**. When it is full, "
                "any player starts it, and the game gets a thread. **My menu** always shows what "
                "you can do next."
            ),
            10,
        ),
        HelpTopic(
            _("Pick nations"),
            _("In the thread, say who plays which nation. Everyone needs one before the finish."),
            30,
        ),
        HelpTopic(
            _("Finish"),
            _(
                "Press **Finish the game** or use `/game finish`, and have a second player "
                "confirm. If you must leave early, ask for a substitute in **My menu**."
            ),
            60,
        ),
        HelpTopic(
            _("Games"),
            _("`/game correct` changes a result, and `/game quit` marks someone who walked out."),
            moderator=True,
        ),
    ]
    if limit := (await guild_settings(guild_id, Settings)).bans_per_player:
        text = _.ngettext(
            "Before the start you may ban {n} nation: press **Bans**, or search with `/game ban`.",
            "Before the start you may ban {n} nations: press **Bans**, or search with `/game ban`.",
            limit,
        )
        topics.append(HelpTopic(_("Ban"), text, 20))
    return topics
