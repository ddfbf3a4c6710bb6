"""`/vote`, and the buttons of a vote."""

from typing import Any

import nextcord
from nextcord.ext.commands import Cog

from civbot import Actor, HelpTopic, Refusal, Translator, emit, hookimpl
from civbot.discord import (
    Handler,
    Interaction,
    Menu,
    Option,
    command,
    look_up,
    option,
    show,
    shown_message,
    subcommand,
)
from civbot_game import (
    CardPart,
    Game,
    Status,
    game_in_thread,
    load_game,
    mark_irrelevant,
    move_step_down,
    picks_version,
    refresh_menu,
    turn_option,
)
from civbot_vote import actions, hookspecs
from civbot_vote.models import Motion
from civbot_vote.posts import post_key, vote_post
from civbot_vote.queries import votes

_ = Translator(__name__)


def _turn() -> Any:
    return turn_option(_("The turn that the game is at"), required=True)


class VoteCog(Cog):
    @command(_.pgettext("secret", "vote"), _("Secret votes in a game's thread"))
    async def vote(self, interaction: Interaction) -> None: ...

    @subcommand(vote, _("concede"), _("Vote to finish the game with this winner"))
    async def concede(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Who would win")),
        turn: int = _turn(),
    ) -> None:
        await _propose(interaction, Motion.CONCEDE, turn, player)

    @subcommand(vote, _("scrap"), _("Vote to finish the game with no winner"))
    async def scrap(self, interaction: Interaction, turn: int = _turn()) -> None:
        await _propose(interaction, Motion.SCRAP, turn)

    @subcommand(vote, _("irrelevant"), _("Vote to let a player leave with no quit mark"))
    async def irrelevant(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Who can no longer affect the game")),
        turn: int = _turn(),
    ) -> None:
        await _propose(interaction, Motion.IRRELEVANT, turn, player)

    @subcommand(vote, _("remap"), _("Vote to start the game again on a new map"))
    async def remap(self, interaction: Interaction, turn: int = _turn()) -> None:
        await _propose(interaction, Motion.REMAP, turn)


async def _propose(
    interaction: Interaction, motion: Motion, turn: int, player: nextcord.User | None = None
) -> None:
    actor = interaction.actor
    if (game := await game_in_thread(actor.guild_id, interaction.channel_id)) is None:
        raise Refusal(_("Use this command in the game's thread."))
    subject = await look_up(actor.guild_id, player) if player else None
    await actions.propose(game.id, actor, motion, turn, subject)
    await interaction.reply(
        _("The vote is open.")
        if subject == actor.member
        else _("The vote is open. Proposing is not voting, so press **Yes** or **No** too.")
    )


async def cast(interaction: Interaction, game_id: int, vote_id: int, yes: int) -> None:
    await actions.cast(game_id, interaction.actor, vote_id, bool(yes))
    answer = _("Your secret ballot: **Yes**.") if yes else _("Your secret ballot: **No**.")
    await interaction.reply(answer)


async def mark(interaction: Interaction, game_id: int) -> None:
    seat_id, irrelevant = map(int, interaction.values[0].split(":"))
    await mark_irrelevant(game_id, interaction.actor, seat_id, bool(irrelevant))
    await refresh_menu(interaction, game_id)


@hookimpl
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    """For a mistaken vote, and for eliminated players whose silence would fail every vote."""
    if not actor.is_moderator or game.status is not Status.ONGOING or len(game.seats) < 3:
        return None
    seats = [
        Option(
            game.name_of(seat.player),
            f"{seat.id}:{int(not seat.irrelevant)}",
            _("🏳️ irrelevant") if seat.irrelevant else None,
        )
        for seat in game.seats
    ]
    title = _("Mark or unmark as irrelevant")
    return CardPart(menus=[Menu(title, f"vote:mark:{game.id}", seats, seen=picks_version(game))])


@hookimpl
async def on_vote_changed(vote_id: int) -> None:
    vote = await votes().get(id=vote_id)
    game, key = await load_game(vote.game_id), post_key(vote)
    if place := game.thread_id or game.channel_id:
        earlier, post = await shown_message(key), await vote_post(game, vote)
        if await show(game.guild_id, key, place, post, edit_only=bool(vote.outcome)) != earlier:
            await move_step_down(game)


@hookimpl
async def on_post_deleted(guild_id: int, key: str) -> None:
    if key.startswith("vote:"):
        await emit(guild_id, hookspecs.on_vote_changed, int(key.rpartition(":")[2]))


@hookimpl
def cogs() -> list[Cog]:
    return [VoteCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {"cast": cast, "mark": mark}


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _(
        "In the game's thread, `/vote` asks the players in secret whether to concede, scrap, "
        "remap, or let an irrelevant player leave."
    )
    return [HelpTopic(_("Secret votes"), text, 58)]
