"""Who comes to a game night."""

from datetime import datetime

from civbot import Actor, Member, Refusal, Translator, atomic, emit, lock_guild, require_seen
from civbot_schedule import hookspecs
from civbot_schedule.actions.planning import conclude, require_planned, require_seatable
from civbot_schedule.models import Night, Signup, State
from civbot_schedule.queries import get_night, nights
from civbot_schedule.stages import Stage, stage_ends

_ = Translator(__name__)

MOST_SIGNUPS = 40  # so many mentions fit a message, and so many names a field


@atomic
async def sign_up(actor: Actor, night_id: int, maybe: bool = False) -> Night:
    """Saying the same again changes nothing, so a double press keeps its place in the line."""
    await lock_guild(actor.guild_id)
    night = await get_night(actor.guild_id, night_id)
    require_planned(night)
    require_seen(actor, night.moves, _("The night has been moved. Look at its new time."))
    own = night.signup_of(actor.member)
    if own and own.maybe == maybe:
        return night
    await require_seatable(actor, night.at)
    if own:
        await own.delete()
    elif len(night.signups) >= MOST_SIGNUPS:
        raise Refusal(_("This night's list is full. Plan another with `/schedule add`."))
    await Signup.create(night_id=night.id, member_id=actor.member.id, maybe=maybe)
    return await follow_signups(night)


@atomic
async def withdraw(actor: Actor, night_id: int) -> Night:
    await lock_guild(actor.guild_id)
    night = await get_night(actor.guild_id, night_id)
    require_planned(night)
    if (own := night.signup_of(actor.member)) is None:
        raise Refusal(_("You have not signed up for this night."))
    await own.delete()
    return await follow_signups(night)


async def follow_signups(before: Night) -> Night:
    """Finds a host and tells a reserve who has moved up, after the sign-ups have changed."""
    night = await get_night(before.guild_id, before.id)
    await emit(night.guild_id, hookspecs.on_night_changed, night.id)
    if night.state is not State.PLANNED:
        return night
    coming = [each.member_id for each in night.coming]
    if night.host_id not in coming:
        night.host_id = next(iter(coming), None)
        await night.save()
    if not (night.signups or night.weekly):
        await conclude(night, State.CANCELLED)
    for member in night.players:
        if member in before.reserves:
            await emit(night.guild_id, hookspecs.on_night_news, night.id, "promoted", member.id)
    return night


async def strike_off(night: Night, members: list[Member]) -> Night:
    """Takes out those who have left the server or were forgotten. Their weekly night ends."""
    ids = [member.id for member in members]
    await Signup.filter(night_id=night.id, member_id__in=ids).delete()
    await Night.filter(id=night.id, author_id__in=ids).update(author_id=None, weekly=False)
    return await follow_signups(night)


async def withdraw_until(member: Member, until: datetime) -> None:
    """Takes a member off the nights whose lobbies open before then. Their weekly night goes on."""
    for night in await nights().filter(guild_id=member.guild_id, state=State.PLANNED):
        if (own := night.signup_of(member)) and stage_ends(night.at, Stage.EVE) < until:
            await own.delete()
            await follow_signups(night)
