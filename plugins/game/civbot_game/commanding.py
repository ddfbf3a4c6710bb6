"""Which game a slash command is about. Where it could be several, the user is asked."""

from collections.abc import Sequence
from functools import partial

import nextcord

from civbot import Refusal, Text, Translator, Words, compose, guild_settings, joined, marks
from civbot.discord import Interaction, channel_mention, missing_permissions
from civbot_game.labels import game_name, game_title
from civbot_game.loading import select_games
from civbot_game.models import Game, Status
from civbot_game.queries import game_in_thread, read_seats
from civbot_game.settings import Settings

_ = Translator(__name__)

LISTED = 5
_PLAYED_BY = """id IN (SELECT game_id FROM game_occupant JOIN game_seat ON game_seat.id = seat_id
    WHERE member_id = $2)"""
NO_LOBBY = _("No lobby is open. Open one with `/game create`.")
SAY_WHICH = _("Use this command in the game's thread, or give the game's number.")


async def meant_game(
    interaction: Interaction, number: int | None, *statuses: Status, moderated: bool = False
) -> Game:
    """The numbered game, or the thread's, or the only one with these statuses that is possible.

    A member can mean only their own games, if they have any. With `moderated`, a moderator can
    mean anybody's, unless it can be about a lobby and they host one.
    """
    actor = interaction.actor
    if number is not None:
        numbered = Game.filter(guild_id=actor.guild_id, number=number)
        if 0 < number < 2**31 and (game := await numbered.first()):
            return await read_seats(game)
        raise Refusal(_("This server has no such game."))
    may_be_thread = not isinstance(interaction.channel, nextcord.TextChannel)
    if may_be_thread and (game := await game_in_thread(actor.guild_id, interaction.channel_id)):
        return game
    is_for_lobby = statuses == (Status.GATHERING,)
    if isinstance(interaction.channel, nextcord.Thread) and not is_for_lobby:
        raise Refusal(joined(" ", [_("This thread belongs to no game."), SAY_WHICH]))
    fitting = partial(_latest, actor.guild_id, statuses)
    own = []
    if not (moderated and actor.is_moderator):
        own = await fitting(_PLAYED_BY, actor.member.id)
        own = [game for game in own if game.seat_of(actor.member)] or own
    if Status.GATHERING in statuses and (Status.FINISHED not in statuses if moderated else not own):
        hosted = await _latest(actor.guild_id, [Status.GATHERING], "host_id = $2", actor.member.id)
        own = hosted or own  # a host need not play
    if moderated:
        own = [game for game in own if game.host_id == actor.member.id] or own
    possible = own or await fitting("TRUE")
    if len(possible) == 1:
        return possible[0]
    if not possible:
        raise Refusal(NO_LOBBY if is_for_lobby else SAY_WHICH)
    advice = [
        SAY_WHICH if any(game.number for game in possible) else None,
        None if all(g.number for g in possible) else _("For a lobby, use the buttons under it."),
    ]
    lines = [_("Which game do you mean?"), *map(_listed, possible[:LISTED]), joined(" ", advice)]
    raise Refusal(joined("\n", lines))


async def _latest(guild_id: int, statuses: Sequence[Status], which: str, *ids: int) -> list[Game]:
    condition = f"guild_id = $1 AND {which} AND status IN ({marks(statuses, 2 + len(ids))})"
    return await select_games(
        f"{condition} ORDER BY id DESC LIMIT {4 * LISTED}", guild_id, *ids, *statuses
    )


def _listed(game: Game) -> Text:
    place = game.thread_id or game.channel_id
    facts = [game_title(game), _players(game), channel_mention(place) if place else None]
    return compose("• {facts}", facts=joined(" · ", facts))


def _players(game: Game) -> Text:
    return joined(", ", (player.name for player in game.players))


async def lobby_channel(interaction: Interaction) -> int:
    """Where a lobby that is asked for here opens. It refuses if the bot cannot hold one there."""
    chosen = (await guild_settings(interaction.actor.guild_id, Settings)).channel
    # A thread cannot hold another, so a lobby asked for in one opens beside it.
    here = interaction.channel
    channel_id = chosen or (
        here.parent_id if isinstance(here, nextcord.Thread) else interaction.channel_id
    )
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    if not isinstance(channel, nextcord.TextChannel):
        raise Refusal(
            _("The channel for lobbies is gone. An admin can choose another in `/setup`.")
            if chosen
            else _("A lobby needs an ordinary text channel, where the game can have a thread.")
        )
    if missing := await missing_permissions(interaction, channel_id, "core", "game"):
        raise Refusal(
            _(
                "In {channel} I lack these permissions: {names}. An admin can grant them.",
                channel=channel_mention(channel_id),
                names=joined(", ", missing),
            )
        )
    return channel_id


def about(game: Game, text: Words) -> Text:
    """A command's answer, headed by its game. A lobby has no number, so its host names it."""
    host = next((player.name for player in game.players if player.id == game.host_id), None)
    hosted = _("host: {name}", name=host) if host and game.number is None else None
    return compose("**{game}**\n{text}", game=joined(" · ", [game_name(game), hosted]), text=text)
