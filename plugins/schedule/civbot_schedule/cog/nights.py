"""A night's post, and its buttons."""

from datetime import timedelta

from nextcord import ButtonStyle

from civbot import Member, Text, Translator, collect, compose, guild_settings, joined, version
from civbot.discord import Button, Embed, Field, Handler, Interaction, Post, show, timestamp
from civbot_game import Settings as GameSettings
from civbot_schedule import hookspecs
from civbot_schedule.actions.signing import sign_up, withdraw
from civbot_schedule.models import Night, State
from civbot_schedule.queries import coming_nights, nights
from civbot_schedule.stages import Stage, stage_of
from civbot_schedule.wording import night_title, standing

_ = Translator(__name__)

# Two nights that are closer than this cannot both be played.
CLASH = timedelta(hours=4)
COLOURS = {State.PLANNED: 0x9B6DDF, State.OPENED: 0x3BA55D}
GREY = 0x80848E
STATES = {
    State.PLANNED: _("The lobby opens 30 minutes before, with the players seated."),
    State.OPENED: _("The lobby has opened."),
    State.CANCELLED: _("This game night was cancelled."),
    State.MISSED: _("This game night has passed."),
}


def when(night: Night) -> Text:
    return compose("{day} ({gap})", day=timestamp(night.at, "F"), gap=timestamp(night.at))


def night_buttons(night: Night) -> list[Button]:
    seen = version(night.moves)
    return [
        Button(_("Sign up"), f"schedule:yes:{night.id}", ButtonStyle.success, seen=seen),
        Button(_("Maybe"), f"schedule:maybe:{night.id}", seen=seen),
        Button(_("Leave"), f"schedule:leave:{night.id}"),
    ]


async def site_buttons(guild_id: int) -> list[Button]:
    links = await collect(guild_id, hookspecs.schedule_link, guild_id)
    return [Button(_("On the site"), url=url) for url in links[:1]]


async def night_post(night: Night) -> Post:
    def name(member: Member) -> Text:
        return joined(" · ", [member.name, _("host") if member.id == night.host_id else None])

    is_planned = night.state is State.PLANNED
    lines = [
        compose("**{when}**" if night.state in COLOURS else "~~{when}~~", when=when(night)),
        _("🔁 Every week") if night.weekly and is_planned else None,
        night.note,
        STATES[night.state],
    ]
    heading = _("Players: {taken} of {size}", taken=len(night.players), size=night.size)
    fields = [Field(heading, joined("\n", map(name, night.players)) if night.players else "—")]
    for title, members in ((_("Reserves"), night.reserves), (_("Maybe"), night.undecided)):
        if members:
            fields.append(Field(title, joined(", ", (member.name for member in members))))
    title = compose("🗓️ {title}", title=night_title(night))
    shown = [] if night.state is State.OPENED else fields  # its lobby has the players from then on
    embed = Embed(title, joined("\n", lines), shown, COLOURS.get(night.state, GREY))
    rows = [[*night_buttons(night), *await site_buttons(night.guild_id)]] if is_planned else []
    return Post(embed=embed, rows=rows)


async def draw(night_id: int) -> None:
    """Only a night that is still ahead gets a new post in place of a deleted one."""
    night = await nights().get(id=night_id)
    is_over = night.state is not State.PLANNED or stage_of(night.at) is Stage.PAST
    key, post = f"schedule:{night.id}:post", await night_post(night)
    for channel_id in await channels_for(night):
        if await show(night.guild_id, key, channel_id, post, edit_only=is_over) or is_over:
            return


async def channels_for(night: Night) -> list[int]:
    """Its own channel and, should that have been deleted, the server's channel for lobbies."""
    chosen = (await guild_settings(night.guild_id, GameSettings)).channel
    return list(dict.fromkeys([night.channel_id, chosen or night.channel_id]))


async def _answer(interaction: Interaction, night: Night) -> None:
    member, clash = interaction.actor.member, None
    if member in night.players:
        near = coming_nights(night.guild_id).filter(
            at__gt=night.at - CLASH, at__lt=night.at + CLASH
        )
        if other := next((n for n in await near if n != night and member in n.players), None):
            clash = _("⚠️ You are also signed up for another night: {when}.", when=when(other))
    await interaction.reply(joined("\n", [when(night), standing(night, member), clash]))


async def say_yes(interaction: Interaction, night_id: int) -> None:
    await _answer(interaction, await sign_up(interaction.actor, night_id))


async def say_maybe(interaction: Interaction, night_id: int) -> None:
    await _answer(interaction, await sign_up(interaction.actor, night_id, maybe=True))


async def leave(interaction: Interaction, night_id: int) -> None:
    await _answer(interaction, await withdraw(interaction.actor, night_id))


HANDLERS: dict[str, Handler] = {"yes": say_yes, "maybe": say_maybe, "leave": leave}
