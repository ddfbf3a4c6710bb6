"""What keeps a finished game open, as far as saves go."""

from datetime import UTC, datetime, timedelta

from civbot import (
    Delivery,
    Guild,
    Translator,
    current_app,
    guild_settings,
    joined,
    select_joined,
    select_one,
)
from civbot_game import Blocker, Game, Status, change_game, journal_of, reported_at
from civbot_game import Settings as GameSettings
from civbot_saves.models import Upload
from civbot_saves.queries import attached_save
from civbot_saves.results import contradiction
from civbot_saves.settings import Settings

_ = Translator(__name__)

ASK_AGAIN = timedelta(seconds=30)
# A parked delivery is left out, since it may never run.
_UNREAD = """
    core_guild LEFT JOIN core_delivery ON guild_id = $1 AND plugin = 'saves'
        AND due_at IS NOT NULL AND hook IN ('on_connected', 'on_save_posted')
    WHERE core_guild.id = $1
"""


async def save_blockers(game: Game) -> list[Blocker]:
    blockers = await _unread_saves(game)
    attached = await attached_save(game)
    if attached is None:
        return [Blocker(_("The game has no save yet."), await _end_of_wait(game)), *blockers]
    if names := [seat.player.name for seat in game.seats if not seat.from_save]:
        text = _("Not matched to the save yet: {names}.", names=joined(", ", names))
        blockers.append(Blocker(text))
    if reason := contradiction(game, attached):
        blockers.append(Blocker(joined(" ", [reason, _("A moderator will decide.")])))
    elif not game.confirmed and await _reporter_moved_the_win(game):
        minutes = (await guild_settings(game.guild_id, GameSettings)).close_after_minutes
        text = _("The reporter changed who won in the save, so it does not confirm their result.")
        blockers.append(Blocker(text, await reported_at(game) + timedelta(minutes=minutes)))
    return blockers


async def _reporter_moved_the_win(game: Game) -> bool:
    for entry in reversed(await journal_of(game, "save_matched", "save_detached")):
        if entry.kind == "save_detached":
            break
        if entry.details.get("moves_win"):
            return entry.actor is not None and entry.actor.id == game.reported_by_id
    return False


async def _end_of_wait(game: Game) -> datetime:
    """Detaching a wrong save starts the wait anew, so that the right one can come."""
    detachments = await journal_of(game, "save_detached")
    since = max([await reported_at(game), *(each.at for each in detachments)])
    return since + timedelta(hours=(await guild_settings(game.guild_id, Settings)).wait_hours)


async def _unread_saves(game: Game) -> list[Blocker]:
    if game.thread_id is None or not current_app().config.discord.message_content:
        return []
    text = _("The bot is checking the thread for new saves.")
    rows = await select_joined((Guild, Delivery), _UNREAD, game.guild_id)
    guild, waiting = rows[0][0], [delivery for _guild, delivery in rows if delivery]
    if not guild.present:
        return [Blocker(text)]  # with no timer: the bot reviews its games when it is invited again
    until = await _may_have_unread_saves_until(game, guild, waiting)
    return [Blocker(text, until)] if until else []


async def _may_have_unread_saves_until(
    game: Game, guild: Guild, waiting: list[Delivery]
) -> datetime | None:
    now = datetime.now(UTC)
    if not guild.listening:
        return now + ASK_AGAIN
    for delivery in waiting:
        if delivery.hook == "on_connected":
            return now + ASK_AGAIN
        taken = "message_id = $1 AND turn IS NOT NULL", delivery.arguments["message_id"]
        if delivery.arguments["game_id"] == game.id and not await select_one(Upload, *taken):
            return now + ASK_AGAIN
    return None


async def review_blockers(game: Game) -> None:
    """Sets a finished game's timer anew, so that its card drops a check that is over."""

    async def leave_as_is(_game: Game) -> None:
        """Any change makes a game follow its deadlines."""

    if game.status is Status.FINISHED:
        await change_game(game.guild_id, game.id, leave_as_is)
