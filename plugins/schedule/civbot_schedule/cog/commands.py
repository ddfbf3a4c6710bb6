"""`/schedule`."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import Actor, Refusal, Text, Translator, Words, compose, joined, local_date
from civbot.discord import (
    Button,
    Embed,
    Field,
    Handler,
    Interaction,
    Menu,
    Option,
    Post,
    Row,
    channel_mention,
    command,
    option,
    subcommand,
    suggests,
)
from civbot_game import RULES_NAMES, Rules, lobby_channel, size_option
from civbot_schedule.actions import planning
from civbot_schedule.actions.personal import choose_zone, zone_setting
from civbot_schedule.cog.nights import night_post, site_buttons, when
from civbot_schedule.models import Night, State
from civbot_schedule.queries import coming_nights, get_night, nights_run_by, runs, zone_of
from civbot_schedule.when import LONGEST, read_when
from civbot_schedule.wording import EMPTY, TITLE, night_title, turnout

_ = Translator(__name__)

PAGE = 8


def when_option() -> Any:
    return option(
        _("when"), _("Like: friday 19:00, tomorrow at 8pm, in 2 days"), max_length=LONGEST
    )


def zone_note(zone: ZoneInfo) -> Text:
    return _("-# Read in the time zone {zone}. `/schedule zone` sets your own.", zone=zone.key)


def _night_option() -> Any:
    return option(_("night"), _("Which night, if you have several"), default=None, max_length=100)


def _label(night: Night, zone: ZoneInfo) -> Text:
    """For a menu, which cannot show a timestamp."""
    at = night.at.astimezone(zone)
    facts: list[Words] = [
        local_date(at, "EEE, d MMM"),
        f"{at:%H:%M}",
        RULES_NAMES[night.rules],
        night.note,
    ]
    return joined(" · ", [compose("#{id}", id=str(night.id)), *facts])


async def _meant(actor: Actor, typed: str | None) -> Night:
    if typed:  # a phone may send a suggestion's label
        number = typed.partition("·")[0].strip(" #")
        return await get_night(actor.guild_id, int(number) if number.isdecimal() else 0)
    possible = await nights_run_by(actor)
    if len(possible) == 1:
        return possible[0]
    if possible:
        raise Refusal(_("Which night do you mean? Choose it in the option `night`."))
    raise Refusal(_("You host no coming night. `/schedule list` shows who does."))


class ScheduleCog(Cog):
    @command(_("schedule"), _("Game nights"))
    async def schedule(self, interaction: Interaction) -> None: ...

    @subcommand(schedule, _("add"), _("Plan a game night"))
    async def add(
        self,
        interaction: Interaction,
        typed: str = when_option(),
        players: int = size_option(default=6),
        rules: str = option(
            _("type"),
            _("Which rules; Vanilla unless you say"),
            choices={str(rules): name for rules, name in RULES_NAMES.items()},
            default=str(Rules.VANILLA),
        ),
        note: str = option(
            _("note"), _("A line for the post"), default="", max_length=planning.LONGEST_NOTE
        ),
        repeat: bool = option(_("repeat"), _("Repeat it every week"), default=False),
        teams: str = option(
            _("teams"), _("A team game; this sets the number of players"), default="", max_length=40
        ),
    ) -> None:
        actor, channel_id = interaction.actor, await lobby_channel(interaction)
        zone = await zone_of(actor.member)
        at = await read_when(typed, zone)
        night = await planning.add_night(
            actor, channel_id, at, players, Rules(rules), note, repeat, teams
        )
        text = _(
            "The night is planned for {when}. Sign-up is in {channel}.",
            when=when(night),
            channel=channel_mention(channel_id),
        )
        await interaction.reply(joined("\n", [text, zone_note(zone)]))

    @suggests(add, "teams")
    async def suggest_teams(self, interaction: Interaction, typed: str) -> None:
        names = await planning.team_sizes(interaction.actor.guild_id)
        await interaction.suggest((name, name) for name in names if name.startswith(typed.strip()))

    @subcommand(schedule, _("list"), _("Show the coming game nights"))
    async def show(self, interaction: Interaction) -> None:
        await interaction.reply(await _listing(interaction.actor, 0))

    @subcommand(schedule, _("move"), _("Host or moderator: move a night to another time"))
    async def move(
        self,
        interaction: Interaction,
        typed: str = when_option(),
        night: str = _night_option(),
        every_week: bool = option(
            _("every-week"), _("Move the following weeks too"), default=False
        ),
    ) -> None:
        actor = interaction.actor
        meant, zone = await _meant(actor, night), await zone_of(actor.member)
        moved = await planning.move_night(actor, meant.id, await read_when(typed, zone), every_week)
        lines = [
            _("The night is moved to {when}.", when=when(moved)),
            _("The following weeks keep their time.") if moved.weekly and not every_week else None,
        ]
        await interaction.reply(joined("\n", [*lines, zone_note(zone)]))

    @subcommand(schedule, _("cancel"), _("Host or moderator: cancel a night"))
    async def cancel(self, interaction: Interaction, night: str = _night_option()) -> None:
        actor = interaction.actor
        meant = await _meant(actor, night)
        planning.require_running(meant, actor)
        offers = {0: _("Cancel this night")}
        if meant.weekly and runs(meant, actor, every_week=True):
            offers[1] = _("Cancel all weeks")
        buttons = [
            Button(label, f"schedule:cancel:{meant.id}:{every_week}", ButtonStyle.danger)
            for every_week, label in offers.items()
        ]
        question = _("Cancel the night of {when}? Everyone on its list is told.", when=when(meant))
        await interaction.reply(Post(question, rows=[buttons]))

    @suggests(move, "night")
    @suggests(cancel, "night")
    async def suggest_night(self, interaction: Interaction, typed: str) -> None:
        zone = await zone_of(interaction.actor.member)
        found = ((_label(n, zone), str(n.id)) for n in await nights_run_by(interaction.actor))
        await interaction.suggest(e for e in found if typed.casefold() in str(e[0]).casefold())

    @subcommand(schedule, _("zone"), _("See or set the time zone in which you type times"))
    async def zone(
        self,
        interaction: Interaction,
        zone: str = option(
            _("zone"), _("A zone or its main city; a dash for the server's"), default=None
        ),
    ) -> None:
        if zone is not None:
            await choose_zone(interaction.actor, zone)
        own = await zone_of(interaction.actor.member)
        clock = f"{datetime.now(own):%H:%M}"
        await interaction.reply(
            _("Your times are read in {zone}, where it is now {clock}.", zone=own.key, clock=clock)
        )

    @suggests(zone, "zone")
    async def suggest_zone(self, interaction: Interaction, typed: str) -> None:
        found = ((label, name) for name, label in zone_setting().choices.items())
        await interaction.suggest(e for e in found if typed.casefold() in str(e[0]).casefold())


async def _listing(actor: Actor, start: int) -> Post:
    coming = await coming_nights(actor.guild_id)
    if not coming:
        return Post(joined(" ", [EMPTY, _("Plan one with `/schedule add`.")]))
    start = start if 0 <= start < len(coming) else 0
    shown, zone = coming[start : start + PAGE], await zone_of(actor.member)
    options = [Option(_label(night, zone), str(night.id)) for night in shown]
    pages = [
        Button(label, f"schedule:page:{target}")
        for label, target in ((_("Previous"), start - PAGE), (_("Next"), start + PAGE))
        if 0 <= target < len(coming)
    ]
    rows: list[Row] = [
        Menu(_("Open a night to sign up"), "schedule:open", options),
        [*pages, *await site_buttons(actor.guild_id)],
    ]
    return Post(embed=Embed(TITLE, fields=[_listed(night, actor) for night in shown]), rows=rows)


def _listed(night: Night, actor: Actor) -> Field:
    host = next((each.member for each in night.signups if each.member_id == night.host_id), None)
    is_listed = night.state is State.PLANNED and night.signup_of(actor.member)
    facts = [
        _("host: {name}", name=host.name) if host else None,
        _("🔁 Every week") if night.weekly else None,
        _("✅ You are on the list") if is_listed else None,
    ]
    lines: list[Words] = [when(night), turnout(night), joined(" · ", facts), night.note]
    return Field(
        compose("#{id} {title}", id=str(night.id), title=night_title(night)), joined("\n", lines)
    )


async def turn_page(interaction: Interaction, start: int) -> None:
    await interaction.update(await _listing(interaction.actor, start))


async def open_night(interaction: Interaction) -> None:
    night = await get_night(interaction.actor.guild_id, int(interaction.values[0]))
    await interaction.reply(await night_post(night))


async def cancel(interaction: Interaction, night_id: int, every_week: int) -> None:
    await planning.cancel_night(interaction.actor, night_id, bool(every_week))
    await interaction.update(_("This game night was cancelled."))


HANDLERS: dict[str, Handler] = {"page": turn_page, "open": open_night, "cancel": cancel}
