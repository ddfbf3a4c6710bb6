"""`/game`."""

from functools import partial

import nextcord
from nextcord.ext.commands import Cog

from civbot import Member, Refusal, Translator, joined
from civbot.discord import (
    Interaction,
    channel_mention,
    command,
    look_up,
    option,
    recheck_posts,
    subcommand,
    suggests,
)
from civbot_game.actions import cancelling, ending, lobby, seats
from civbot_game.actions.bans import change_bans, own_bans
from civbot_game.actions.change import redraw, require_participant_or_moderator
from civbot_game.actions.corrections import Correction, require_correctable
from civbot_game.actions.picks import pick_nations
from civbot_game.cog.bans import bans_summary, named_nation, suggest_nations
from civbot_game.cog.cancelling import ask_to_cancel
from civbot_game.cog.corrections import propose, suggest_players, typed_correction
from civbot_game.cog.creating import add_options, apply_options
from civbot_game.cog.drawing import move
from civbot_game.cog.ending import WAYS_TO_WIN, report
from civbot_game.cog.listing import open_games
from civbot_game.cog.lobby import NO_BOTS, join_any
from civbot_game.cog.picking import free_nations
from civbot_game.cog.reasons import reasons_menu
from civbot_game.commanding import about, lobby_channel, meant_game
from civbot_game.emojis import nation_label
from civbot_game.labels import RULES_NAMES, VICTORY_NAMES
from civbot_game.models import Game, Rules, Status, Victory
from civbot_game.options import number_option, size_option, turn_option
from civbot_game.queries import OPEN, WITH_RESULT, listed_nations, require_seat, unbanned_nations

_ = Translator(__name__)


async def _lobby(interaction: Interaction, moderated: bool = False) -> Game:
    return await meant_game(interaction, None, Status.GATHERING, moderated=moderated)


async def _done(interaction: Interaction, game: Game) -> None:
    await interaction.reply(about(game, _("Done.")))


async def _member(interaction: Interaction, user: nextcord.User) -> Member:
    if user.bot:
        raise Refusal(NO_BOTS)
    return await look_up(interaction.actor.guild_id, user)


async def _pickable(interaction: Interaction) -> set[str]:
    """What the player named so far may pick, or else the asker, or else anyone in the game."""
    game = await meant_game(interaction, None, Status.ONGOING)
    [typed] = interaction.raw["data"]["options"]
    named = [int(each["value"]) for each in typed["options"] if each["name"] == "player"]
    whose = named[0] if named else interaction.actor.member.user_id
    seats = [seat for seat in game.seats if seat.player.user_id == whose] or game.seats
    return {key for seat in seats for key in await free_nations(game, seat)}


class GameCog(Cog):
    @command(_("game"), _("League games"))
    async def game(self, interaction: Interaction) -> None: ...

    @subcommand(game, _("create"), _("Open a lobby"))
    async def create(
        self,
        interaction: Interaction,
        players: int = size_option(default=lobby.DEFAULT_SIZE),
        rules: str = option(
            _("type"),
            _("Which rules; Vanilla unless you say"),
            choices={str(rules): name for rules, name in RULES_NAMES.items()},
            default=str(Rules.VANILLA),
        ),
        unrated: bool = option(
            _.pgettext("option", "unrated"), _("Leave ratings untouched"), default=False
        ),
        playing: bool = option(
            _.pgettext("option", "playing"), _("False: you host, but take no seat"), default=True
        ),
        **more: str,
    ) -> None:
        channel_id = await lobby_channel(interaction)
        await lobby.create_game(
            interaction.actor,
            channel_id,
            players,
            Rules(rules),
            not unrated,
            playing=playing,
            prepare=partial(apply_options, values=more),
        )
        await interaction.reply(
            _("The lobby is open in {channel}.", channel=channel_mention(channel_id))
        )

    @subcommand(game, _("join"), _("Take a seat in the open lobby"))
    async def join(self, interaction: Interaction) -> None:
        await join_any(interaction)

    @subcommand(game, _("leave"), _("Give up your seat in the lobby"))
    async def leave(self, interaction: Interaction) -> None:
        game = await _lobby(interaction)
        await lobby.leave(game.id, interaction.actor)
        await _done(interaction, game)

    @subcommand(game, _("add"), _("Host or moderator: seat a player"))
    async def add(
        self, interaction: Interaction, player: nextcord.User = option(_("player"), _("Who"))
    ) -> None:
        game = await _lobby(interaction, moderated=True)
        await lobby.add_player(game.id, interaction.actor, await _member(interaction, player))
        await _done(interaction, game)

    @subcommand(game, _("kick"), _("Host or moderator: remove a player from the lobby"))
    async def kick(
        self, interaction: Interaction, player: nextcord.User = option(_("player"), _("Who"))
    ) -> None:
        game = await _lobby(interaction, moderated=True)
        await lobby.kick(game.id, interaction.actor, await _member(interaction, player))
        await _done(interaction, game)

    @subcommand(game, _("resize"), _("Host or moderator: change the number of seats"))
    async def resize(self, interaction: Interaction, players: int = size_option()) -> None:
        game = await _lobby(interaction, moderated=True)
        await lobby.resize(game.id, interaction.actor, players)
        await _done(interaction, game)

    @subcommand(game, _("ban"), _("Ban a nation in your lobby"))
    async def ban(
        self, interaction: Interaction, nation: str = option(_("nation"), _("Type to search"))
    ) -> None:
        game = await _lobby(interaction)
        key = named_nation(nation, await listed_nations(game))
        own = await change_bans(game.id, interaction.actor, [key])
        await interaction.reply(about(game, bans_summary(own)))

    @subcommand(game, _("unban"), _("Lift one of your bans"))
    async def unban(
        self, interaction: Interaction, nation: str = option(_("nation"), _("Type to search"))
    ) -> None:
        game = await _lobby(interaction)
        key = named_nation(nation, await own_bans(game, interaction.actor.member))
        own = await change_bans(game.id, interaction.actor, remove=[key])
        await interaction.reply(about(game, bans_summary(own)))

    @suggests(ban, "nation")
    async def suggest_unbanned(self, interaction: Interaction, typed: str) -> None:
        await suggest_nations(interaction, typed, await unbanned_nations(await _lobby(interaction)))

    @suggests(unban, "nation")
    async def suggest_own_bans(self, interaction: Interaction, typed: str) -> None:
        own = await own_bans(await _lobby(interaction), interaction.actor.member)
        await suggest_nations(interaction, typed, own)

    @subcommand(game, _("pick"), _("Pick a nation by its name"))
    async def pick(
        self,
        interaction: Interaction,
        nation: str = option(_("nation"), _("Type to search")),
        player: nextcord.User = option(_("player"), _("For whom, if not for you"), default=None),
    ) -> None:
        actor, game = interaction.actor, await meant_game(interaction, None, Status.ONGOING)
        require_participant_or_moderator(game, actor)
        seat = require_seat(game, await _member(interaction, player) if player else actor.member)
        key = named_nation(nation, await listed_nations(game))
        await pick_nations(game.id, actor, {seat.id: key}, take_over=player is not None)
        picked = joined(" · ", [game.name_of(seat.player), nation_label(key)])
        await interaction.reply(about(game, picked))

    @suggests(pick, "nation")
    async def suggest_free(self, interaction: Interaction, typed: str) -> None:
        await suggest_nations(interaction, typed, await _pickable(interaction))

    @subcommand(game, _("link"), _("Put the Steam lobby's link on the card"))
    async def link(
        self, interaction: Interaction, link: str = option(_("link"), _("Starts with steam://"))
    ) -> None:
        game = await meant_game(interaction, None, Status.GATHERING, Status.ONGOING)
        await lobby.set_steam_link(game.id, interaction.actor, link)
        await _done(interaction, game)

    @subcommand(game, _("finish"), _("Report the result"))
    async def finish(
        self,
        interaction: Interaction,
        winner: nextcord.User = option(_("winner"), _("Who won?")),
        victory: str = option(_("victory"), _("Victory type"), choices=WAYS_TO_WIN),
        places: str = option(
            _("places"),
            _("From second place down, by seat or name; = for a tie: 3, 5=6, 2"),
            default="",
        ),
        turn: int = turn_option(_("The last turn")),
        number: int = number_option(),
    ) -> None:
        actor = interaction.actor
        game = await meant_game(interaction, number, Status.ONGOING)
        ending.require_finishable(game, actor)
        seat = require_seat(game, await _member(interaction, winner))
        saved = await report(game, actor, seat, Victory(victory), places, turn)
        await interaction.reply(about(game, saved))

    @subcommand(game, _("cancel"), _("Cancel the lobby or the game"))
    async def cancel(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, Status.GATHERING, Status.ONGOING)
        await ask_to_cancel(interaction, game.id)

    @subcommand(game, _("substitute"), _("Call for a substitute"))
    async def substitute(
        self,
        interaction: Interaction,
        turn: int = turn_option(_("The turn at which the substitute comes in")),
        player: nextcord.User = option(_("player"), _("For whom, if not for you"), default=None),
        substitute: nextcord.User = option(
            _.pgettext("option", "substitute"), _("Moderators: who took the seat"), default=None
        ),
        number: int = number_option(),
    ) -> None:
        actor, statuses = interaction.actor, (Status.ONGOING, Status.FINISHED)
        game = await meant_game(interaction, number, *statuses, moderated=player is not None)
        leaving = await _member(interaction, player) if player else actor.member
        answer = None
        if substitute:
            joining = await _member(interaction, substitute)
            await seats.record_substitution(game.id, actor, leaving, joining, turn)
        else:
            seat = require_seat(game, leaving)
            answer = await seats.open_substitution(game.id, actor, seat.id, turn)
        await interaction.reply(about(game, answer or _("Done.")))

    @subcommand(
        game, _.pgettext("command", "quit"), _("Moderators: mark a player who left the game")
    )
    async def quit(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Who")),
        undo: bool = option(_("undo"), _("Remove the mark"), default=False),
        number: int = number_option(),
    ) -> None:
        game = await meant_game(
            interaction, number, Status.ONGOING, Status.FINISHED, moderated=True
        )
        member = await _member(interaction, player)
        if game.status is Status.CLOSED:
            await propose(interaction, game, Correction(quits={member.id: not undo}))
        else:
            await seats.mark_quit(game.id, interaction.actor, member, not undo)
            await _done(interaction, game)

    @subcommand(game, _("correct"), _("Moderators: change a result, closed or not"))
    async def correct(
        self,
        interaction: Interaction,
        number: int = number_option(),
        winner: str = option(_("winner"), _("Who won?"), default=None),
        victory: str = option(
            _("victory"),
            _("Victory type"),
            choices={str(kind): name for kind, name in VICTORY_NAMES.items()},
            default=None,
        ),
        places: str = option(
            _("places"),
            _("From second place down, by seat or name; = for a tie: 3, 5=6, 2"),
            default=None,
        ),
        player: str = option(_("player"), _("Whose nation or quit mark to change"), default=None),
        nation: str = option(_("nation"), _("Type to search"), default=None),
        quit: bool = option(_("quit"), _("Whether the player quit"), default=None),
        sides: str = option(
            _("sides"), _("Who played together, by seat or name: 1=2, 3=4"), default=None
        ),
    ) -> None:
        game = await meant_game(interaction, number, *WITH_RESULT, moderated=True)
        require_correctable(game, interaction.actor)
        correction = await typed_correction(
            game,
            winner=winner,
            victory=victory,
            places=places,
            player=player,
            nation=nation,
            quit=quit,
            sides=sides,
        )
        await propose(interaction, game, correction)

    @suggests(correct, "winner")
    async def suggest_winner(self, interaction: Interaction, typed: str, number: int) -> None:
        game = await meant_game(interaction, number, *WITH_RESULT, moderated=True)
        await suggest_players(interaction, game, typed, past=False)

    @suggests(correct, "player")
    async def suggest_player(self, interaction: Interaction, typed: str, number: int) -> None:
        game = await meant_game(interaction, number, *WITH_RESULT, moderated=True)
        await suggest_players(interaction, game, typed, past=True)

    @suggests(correct, "nation")
    async def suggest_nation(self, interaction: Interaction, typed: str, number: int) -> None:
        game = await meant_game(interaction, number, *WITH_RESULT, moderated=True)
        await suggest_nations(interaction, typed, await listed_nations(game))

    @subcommand(game, _("void"), _("Moderators: make a finished game count for nothing"))
    async def void(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, *WITH_RESULT, moderated=True)
        await propose(interaction, game, Correction(voided=True))

    @subcommand(game, _("close"), _("Moderators: make the result final now"))
    async def close(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, Status.FINISHED, moderated=True)
        await ending.close_now(game.id, interaction.actor)
        await _done(interaction, game)

    @subcommand(game, _("restore"), _("Moderators: undo a cancellation or a voiding"))
    async def restore(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, Status.CANCELLED, moderated=True)
        if game.voided:
            await propose(interaction, game, Correction(voided=False))
        else:
            await cancelling.undo_cancel(game.id, interaction.actor)
            await _done(interaction, game)

    @subcommand(game, _("erase-reason"), _("Moderators: erase a dispute's or correction's reason"))
    async def erase_reason(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, *Status, moderated=True)
        await interaction.reply(await reasons_menu(game, interaction.actor))

    @subcommand(game, _("refresh"), _("Draw the game's card again"))
    async def refresh(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, *OPEN)
        require_participant_or_moderator(game, interaction.actor)
        guild = interaction.guild
        if game.channel_id and guild and guild.channels and not guild.get_channel(game.channel_id):
            await move(game, await lobby_channel(interaction))
        await recheck_posts(f"game:{game.id}:")
        await redraw(game)
        await _done(interaction, game)

    @subcommand(game, _("list"), _("Show the open lobbies and games"))
    async def show(self, interaction: Interaction) -> None:
        await interaction.reply(await open_games(interaction.actor.guild_id))


def game_cog() -> GameCog:
    GameCog.create.options.clear()  # nextcord keeps a command on its class, between instances
    cog = GameCog()
    add_options(GameCog.create)
    return cog
