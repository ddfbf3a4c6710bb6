"""`/game pause`, and the one message that is a pause's notice, reminder and roll call in turn."""

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import Member, Translator, Words, collect, compose, hookimpl, joined
from civbot.discord import (
    Button,
    Handler,
    Interaction,
    Post,
    button_rows,
    command,
    hide,
    mention,
    show,
    shown_keys,
    subcommand,
    timestamp,
)
from civbot_game import (
    CardPart,
    Game,
    Status,
    Step,
    about,
    load_game,
    meant_game,
    move_step_down,
    number_option,
    require_participant_or_moderator,
)
from civbot_schedule import hookspecs
from civbot_schedule.actions.pausing import LONGEST_PAUSE, answer, pause_game, resume_game
from civbot_schedule.cog.commands import when_option, zone_note
from civbot_schedule.models import Answer, Pause
from civbot_schedule.queries import zone_of
from civbot_schedule.stages import Stage, stage_of
from civbot_schedule.when import read_when

_ = Translator(__name__)

MARKS = {True: "✅", False: "❌", None: "⏳"}


class PauseCog(Cog):
    @command(_("game"), _("League games"))
    async def game(self, interaction: Interaction) -> None: ...

    @subcommand(game, _("pause"), _("Carry the game over to another evening"))
    async def pause(
        self, interaction: Interaction, typed: str = when_option(), number: int = number_option()
    ) -> None:
        actor, game = interaction.actor, await meant_game(interaction, number, Status.ONGOING)
        require_participant_or_moderator(game, actor)
        zone = await zone_of(actor.member)
        at = await read_when(typed, zone, LONGEST_PAUSE)
        await pause_game(game.id, actor, at)
        text = _("⏸️ Paused until {when}", when=timestamp(at, "F"))
        await interaction.reply(about(game, joined("\n", [text, zone_note(zone)])))


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if game.planned_for is None:
        return None
    when = timestamp(game.planned_for, "F")
    if game.status is Status.GATHERING and game.host_id:  # with no host it is a deadline
        return CardPart(lines=[_("🗓️ Planned for {when}", when=when)])
    if not game.is_paused:
        return None
    text = _("⏸️ Paused until {when}", when=when)
    resume = Button(_("Continue now"), f"schedule:resume:{game.id}")
    return CardPart(step=Step("pause", text, [resume], instead=True))


async def draw(game_id: int) -> None:
    """Each stage has a message of its own, which pings, and the one before it goes."""
    game, pause = await load_game(game_id), await Pause.get_or_none(game_id=game_id)
    prefix = f"schedule:game{game.id}:pause:"
    is_shown = pause and game.status is Status.ONGOING and stage_of(pause.at) < Stage.PAST
    wanted = f"{prefix}{pause.id}:{pause.stage}" if pause and is_shown else None
    earlier = await shown_keys(prefix)
    for key in earlier:
        if key != wanted:
            await hide(key)
    if pause and wanted and stage_of(pause.at) == pause.stage:  # or else its timer is about to run
        post = await pause_post(game, pause)
        for place in filter(None, [game.thread_id, game.channel_id]):
            if await show(game.guild_id, wanted, place, post):
                break
        if wanted not in earlier:
            await move_step_down(game)


def host_of(game: Game) -> Member:
    """Whoever sits in the host's seat now, or in the first."""
    hosted = (s for s in game.seats if any(stay.member_id == game.host_id for stay in s.occupants))
    return next(hosted, next(iter(game.seats))).player


async def pause_post(game: Game, pause: Pause) -> Post:
    said = dict(await Answer.filter(pause_id=pause.id).values_list("member_id", "comes"))
    all_come = all(said.get(player.id) for player in game.players)
    is_roll_call = pause.stage == Stage.GATHERING
    when = compose("{day} ({gap})", day=timestamp(pause.at, "F"), gap=timestamp(pause.at))
    if not is_roll_call:
        head = _("⏸️ **The game goes on:** {when}. Will you come?", when=when)
    elif all_come:
        head = _("▶️ **Everyone is here. Play!**")
    else:
        head = _("📣 **Roll call.** The game goes on: {when}.", when=when)
    parts = await collect(game.guild_id, hookspecs.pause_part, game)
    hint = _("-# `/game pause` sets another time, and `/game substitute` calls a substitute.")
    lines: list[Words | None] = [
        head,
        *(joined(" ", [MARKS[said.get(each.id)], mention(each)]) for each in game.players),
        _("Host: {name}", name=game.name_of(host_of(game))),
        *(line for part in parts for line in part.lines),
        None if all_come else hint,
    ]
    action = f"schedule:answer:{game.id}:{pause.id}:{pause.stage}"
    yes = _("I am here") if is_roll_call else _("I will come")
    buttons = [
        Button(yes, f"{action}:1", ButtonStyle.success),
        Button(_("I cannot come"), f"{action}:0"),
        *(button for part in parts for button in part.buttons),
    ]
    return Post(joined("\n", lines), rows=button_rows(buttons), pings=game.players)


async def say(
    interaction: Interaction, game_id: int, pause_id: int, stage: int, comes: int
) -> None:
    await answer(game_id, interaction.actor, pause_id, stage, bool(comes))


async def resume(interaction: Interaction, game_id: int) -> None:
    await resume_game(game_id, interaction.actor)


HANDLERS: dict[str, Handler] = {"answer": say, "resume": resume}
