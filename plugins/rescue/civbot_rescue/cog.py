"""`/game rehost`, and the messages that ask the other players."""

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import HelpTopic, Text, Translator, emit_later, hookimpl, joined, only_if, version
from civbot.discord import (
    Button,
    Handler,
    Interaction,
    Post,
    command,
    hide,
    mention,
    mentions,
    option,
    show,
    shown_keys,
    subcommand,
)
from civbot_game import (
    Game,
    Happening,
    Seat,
    Status,
    about,
    happening,
    load_game,
    meant_game,
    move_step_down,
    number_option,
    require_participant_or_moderator,
    require_status,
)
from civbot_rescue import actions, hookspecs
from civbot_rescue.queries import LASTS, agreeing, majority, open_requests, rehost_count

_ = Translator(__name__)

TERMS = {
    False: _("The number, players, bans and picked nations stay, and the save is detached."),
    True: _(
        "The number, players and bans stay, nations are picked anew, and the save is detached."
    ),
}


class RehostCog(Cog):
    @command(_("game"), _("League games"))
    async def game(self, interaction: Interaction) -> None: ...

    @subcommand(game, _("rehost"), _("Start the game again with the same players and bans"))
    async def rehost(
        self,
        interaction: Interaction,
        new_deal: bool = option(_("new-deal"), _("Deal and pick the nations anew"), default=False),
        number: int = number_option(),
    ) -> None:
        actor, game = interaction.actor, await meant_game(interaction, number, Status.ONGOING)
        require_status(game, [Status.ONGOING])
        require_participant_or_moderator(game, actor)
        if game.seat_of(actor.member):
            missing = await actions.ask_to_rehost(game.id, actor, new_deal)
            await interaction.reply(about(game, _counted(missing)))
            return
        # A moderator's word is final, so they are asked first.
        action, seen = f"rescue:rehost:{game.id}:{new_deal:d}", version(await rehost_count(game))
        yes = Button(_("Start again"), action, ButtonStyle.danger, seen=seen)
        question = joined(" ", [_("Start the game again?"), TERMS[new_deal]])
        await interaction.reply(Post(about(game, question), rows=[[yes]]))


def _counted(missing: int) -> Text:
    if not missing:
        return _("The game starts again.")
    return _.ngettext(
        "Your yes is counted. The game goes on until {n} more player agrees.",
        "Your yes is counted. The game goes on until {n} more players agree.",
        missing,
    )


async def agree(interaction: Interaction, game_id: int, new_deal: int) -> None:
    is_own = interaction.is_private
    missing = await actions.ask_to_rehost(game_id, interaction.actor, bool(new_deal), not is_own)
    await (interaction.update if is_own else interaction.reply)(_counted(missing))


async def play_on(interaction: Interaction, game_id: int) -> None:
    await actions.play_on(game_id, interaction.actor)
    await interaction.reply(_("You are not among those who want to start again."))


async def confirm(interaction: Interaction, game_id: int, entry_id: int) -> None:
    answer = await actions.confirm_absence(game_id, interaction.actor, entry_id)
    await interaction.reply(answer or _("A substitute has been called."))


async def deny(interaction: Interaction, game_id: int, entry_id: int) -> None:
    await actions.deny_absence(game_id, interaction.actor, entry_id)


def _rehost_post(game: Game, new_deal: bool, wishes: list[Happening]) -> Post:
    askers = [entry.actor for entry in wishes if entry.actor]
    others = [player for player in game.players if player not in askers]
    count = _(
        "In favour, {n} of the {needed} needed: {names}",
        n=len(askers),
        needed=majority(game),
        names=joined(", ", map(game.name_of, askers)),
    )
    question = joined(" ", [_("🔄 **Start the game again?**"), TERMS[new_deal]])
    buttons = [
        Button(_("Start again"), f"rescue:rehost:{game.id}:{new_deal:d}", ButtonStyle.danger),
        Button(_("Play on"), f"rescue:stay:{game.id}"),
    ]
    lines = [mentions(others), question, count]
    return Post(joined("\n", lines), rows=[buttons], pings=others)


def _absence_post(game: Game, seat: Seat, entry: Happening) -> Post:
    assert entry.actor
    turn = entry.details["turn"]
    lines = [
        _(
            "❓ {player}, are you there? {name} asks for a substitute in your seat.",
            player=mention(seat.player),
            name=game.name_of(entry.actor),
        ),
        None if turn is None else _("The substitute would come in at turn {turn}.", turn=turn),
        _("A substitute is called as soon as a second player agrees."),
    ]
    buttons = [
        Button(_("I am here"), f"rescue:here:{game.id}:{entry.id}", ButtonStyle.success),
        Button(_("Call a substitute"), f"rescue:gone:{game.id}:{entry.id}", ButtonStyle.danger),
    ]
    return Post(joined("\n", lines), rows=[buttons], pings=[seat.player])


@hookimpl
async def on_requests_changed(game_id: int) -> None:
    """Shows exactly the open requests, and comes back when the first of them lapses."""
    game = await load_game(game_id)
    requests, prefix = await open_requests(game), f"rescue:{game.id}:"
    posts = {
        f"{prefix}absence:{entry.id}": _absence_post(game, seat, entry)
        for seat, entry in requests.absences.items()
    }
    for new_deal in (False, True):
        if wishes := agreeing(requests, new_deal):
            posts[f"{prefix}rehost:{new_deal:d}"] = _rehost_post(game, new_deal, wishes)
    earlier = await shown_keys(prefix)
    for key in earlier:
        if key not in posts:
            await hide(key)
    if posts and (place := game.thread_id or game.channel_id):
        for key, post in posts.items():
            await show(game.guild_id, key, place, post)
        oldest = min(entry.at for entry in [*requests.rehost, *requests.absences.values()])
        await emit_later(oldest + LASTS, game.guild_id, hookspecs.on_request_lapsed, game.id)
    if posts.keys() - set(earlier):
        await move_step_down(game)


@hookimpl
async def on_request_lapsed(game_id: int) -> None:
    await on_requests_changed(game_id)


async def _may_settle(kind: str, entry_id: int) -> bool:
    if kind not in ("cancelled", "substitute_wanted", "substituted"):
        return False
    return bool(await shown_keys(f"rescue:{(await happening(entry_id)).game_id}:"))


@hookimpl
@only_if(_may_settle)
async def on_journal_entry(entry_id: int) -> None:
    await on_requests_changed((await happening(entry_id)).game_id)


@hookimpl
def cogs() -> list[Cog]:
    return [RehostCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {"rehost": agree, "stay": play_on, "gone": confirm, "here": deny}


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _(
        "`/game rehost` starts the game again, if most players agree. If someone has vanished, two "
        "players call a substitute with `/game substitute` and that player's name."
    )
    return [HelpTopic(_("When it goes wrong"), text, 55)]
