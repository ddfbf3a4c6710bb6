"""Adding, moving and cancelling a game night."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from uuid import uuid4

from tortoise.expressions import Q

from civbot import (
    Actor,
    Member,
    Refusal,
    Translator,
    atomic,
    call,
    emit,
    emit_later,
    guild_settings,
    joined,
    lock_guild,
    record_change,
)
from civbot_game import Rules
from civbot_game import hookspecs as game_hooks
from civbot_schedule import hookspecs
from civbot_schedule.models import Night, Signup, State
from civbot_schedule.queries import get_night, runs, zone_of
from civbot_schedule.settings import Settings
from civbot_schedule.stages import Stage, stage_ends, stage_of
from civbot_schedule.wording import on_server_clocks

_ = Translator(__name__)

LONGEST_NOTE = 200
# The next week's night is at least this far from one that was moved towards it.
APART = timedelta(hours=12)
NOT_PLANNED = {
    State.OPENED: _("This night's lobby has opened, so use the lobby's own buttons."),
    State.CANCELLED: _("This game night was cancelled."),
    State.MISSED: _("This game night has passed."),
}


def require_planned(night: Night) -> None:
    if night.state is not State.PLANNED:
        raise Refusal(NOT_PLANNED[night.state])
    if stage_of(night.at) is Stage.PAST:
        raise Refusal(NOT_PLANNED[State.MISSED])


def require_running(night: Night, actor: Actor, every_week: bool = False) -> None:
    require_planned(night)
    if not runs(night, actor):
        raise Refusal(_("Only the host or a moderator can do this."))
    if not runs(night, actor, every_week=every_week):
        raise Refusal(
            _("Only whoever planned the weekly night, or a moderator, can change all weeks.")
        )


async def require_seatable(actor: Actor, at: datetime) -> None:
    """Whoever would get no seat when the lobby opens hears it now."""
    opens = stage_ends(at, Stage.EVE)
    await call(actor.guild_id, game_hooks.seat_promising, actor.member, actor, opens)


@atomic
async def add_night(
    actor: Actor,
    channel_id: int,
    at: datetime,
    size: int = 6,
    rules: Rules = Rules.VANILLA,
    note: str = "",
    weekly: bool = False,
    teams: str = "",
) -> Night:
    """Plans a night, with the actor signed up as its host. `teams` overrules the size."""
    if teams := re.sub(r"\s*(?:vs?|[x×х:]|на)\s*", "v", teams.strip().casefold()):
        size = await _team_size(actor.guild_id, teams)
    await lock_guild(actor.guild_id)
    await require_seatable(actor, at)
    await _require_room(actor, at)
    night = Night(
        guild_id=actor.guild_id,
        channel_id=channel_id,
        at=at,
        size=size,
        rules=rules,
        teams=teams,
        note=" ".join(note.replace("\0", "").split())[:LONGEST_NOTE],
        author_id=actor.member.id,
        weekly=weekly,
        series=uuid4().hex,
    )
    night.set_usual_time(await zone_of(actor.member))
    await _begin(night)
    await _record(actor, "schedule.added", night)
    return night


async def team_sizes(guild_id: int) -> dict[str, int]:
    offered = await call(guild_id, hookspecs.night_teams)
    return {name: size for sizes in offered for name, size in sizes.items()}


async def _team_size(guild_id: int, teams: str) -> int:
    if not (sizes := await team_sizes(guild_id)):
        raise Refusal(_("The plugin {name} is switched off on this server.", name="teams"))
    if teams not in sizes:
        raise Refusal(_("Teams can be: {shapes}.", shapes=joined(", ", sizes)))
    return sizes[teams]


async def _require_room(actor: Actor, at: datetime) -> None:
    own = Q(host_id=actor.member.id) | Q(author_id=actor.member.id, weekly=True)
    hosted = await Night.filter(own, state=State.PLANNED)
    if any(night.at == at for night in hosted):
        raise Refusal(_("You already host a game night at that time."))
    limit = (await guild_settings(actor.guild_id, Settings)).nights_per_host
    if len(hosted) >= limit and not actor.is_moderator:
        raise Refusal(
            _.ngettext(
                "You already host {n} coming night. Cancel it first.",
                "You already host {n} coming nights. Cancel one first.",
                len(hosted),
            )
        )


async def _begin(night: Night) -> None:
    with suppress(Refusal):  # a weekly night goes on while its author may not play
        await require_seatable(Actor(await Member.get(id=night.author_id)), night.at)
        night.host_id = night.author_id
    await _set_time(night, night.at)
    if night.host_id:
        await Signup.create(night_id=night.id, member_id=night.host_id)


async def _set_time(night: Night, at: datetime) -> None:
    # Within a day of it, the post or the news of the move is reminder enough.
    night.at, night.reminded = at, stage_of(at) >= Stage.EVE
    await night.save()
    await emit(night.guild_id, hookspecs.on_night_changed, night.id)
    await set_timer(night)


async def set_timer(night: Night) -> None:
    stage = Stage.EVE if night.reminded else Stage.AHEAD
    due = stage_ends(night.at, stage if night.state is State.PLANNED else Stage.GATHERING)
    await emit_later(max(due, datetime.now(UTC)), night.guild_id, hookspecs.on_night_due, night.id)


@atomic
async def move_night(actor: Actor, night_id: int, at: datetime, every_week: bool = False) -> Night:
    """Everyone stays signed up, and is told."""
    await lock_guild(actor.guild_id)
    night = await get_night(actor.guild_id, night_id)
    require_running(night, actor, every_week)
    if at != night.at:
        night.moves += 1
        await _set_time(night, at)
        await emit(night.guild_id, hookspecs.on_night_news, night.id, "moved", night.moves)
    elif not (every_week and night.weekly):
        raise Refusal(_("The night is already planned for that time."))
    if every_week:
        night.set_usual_time(await zone_of(actor.member))
        await night.save()
    await _record(actor, "schedule.moved", night)
    return night


@atomic
async def cancel_night(actor: Actor, night_id: int, every_week: bool = False) -> None:
    await lock_guild(actor.guild_id)
    night = await get_night(actor.guild_id, night_id)
    require_running(night, actor, every_week)
    night.weekly = night.weekly and not every_week
    await conclude(night, State.CANCELLED)
    await emit(night.guild_id, hookspecs.on_night_news, night.id, "cancelled", night.moves)
    await _record(actor, "schedule.cancelled", night)


async def conclude(night: Night, state: State) -> None:
    """Ends the planning of a locked guild's night, and plans the next if it is weekly."""
    night.state = state
    await night.save()
    await emit(night.guild_id, hookspecs.on_night_changed, night.id)
    await set_timer(night)  # for clearing its pings away
    if night.weekly and night.author_id:
        week = next_week(night)
        kept = ("guild_id", "channel_id", "size", "rules", "teams", "note", "author_id", "weekly")
        same = {name: getattr(night, name) for name in (*kept, "series", "first_local", "zone")}
        await _begin(Night(**same, week=week, at=night.usual_time(week)))


def next_week(night: Night) -> int:
    """Weeks that were missed during downtime are passed over."""
    after = max(night.at + APART, datetime.now(UTC))
    return next(week for week in count(night.week + 1) if night.usual_time(week) > after)


async def _record(actor: Actor, kind: str, night: Night) -> None:
    at = await on_server_clocks(night.guild_id, night.at)
    await record_change(actor, kind, night=night.id, at=at)
