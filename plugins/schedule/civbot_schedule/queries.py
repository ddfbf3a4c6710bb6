"""Reading nights and pauses."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from tortoise.expressions import Q
from tortoise.query_utils import Prefetch
from tortoise.queryset import QuerySet

from civbot import Actor, Member, Refusal, Translator, guild_zone, select_along, set_related
from civbot_game import Game, Status, games_of, lobby_ids
from civbot_schedule.models import Night, OwnZone, Signup, State
from civbot_schedule.stages import BEGINS, Stage

_ = Translator(__name__)


def nights() -> QuerySet[Night]:
    """Nights that arrive with their sign-ups and members, the soonest first."""
    signups = Prefetch("signups", Signup.all().select_related("member").order_by("id"))
    return Night.all().prefetch_related(signups).order_by("at", "id")


async def get_night(guild_id: int, night_id: int) -> Night:
    if 0 < night_id < 2**31 and (
        night := await nights().get_or_none(guild_id=guild_id, id=night_id)
    ):
        return night
    raise Refusal(_("This server has no such game night. `/schedule list` shows the coming ones."))


def coming_nights(guild_id: int) -> QuerySet[Night]:
    """Those that are planned, or whose lobby is still gathering."""
    since = datetime.now(UTC) - BEGINS[Stage.PAST]
    is_coming = Q(state=State.PLANNED) | Q(game__status=Status.GATHERING)
    return nights().filter(is_coming, guild_id=guild_id, at__gt=since)


async def next_nights(guild_id: int, limit: int) -> list[Night]:
    """The first of `coming_nights`, written out for the overview."""
    signups = """schedule_signup JOIN core_member ON core_member.id = member_id
        WHERE night_id = schedule_night.id"""
    found = await select_along(
        Night,
        (((Signup, Member), signups),),
        """guild_id = $1 AND "at" > $2 AND (state = 'planned' OR game_id IS NOT NULL)
        ORDER BY "at", id""",
        *(guild_id, datetime.now(UTC) - BEGINS[Stage.PAST]),
    )
    lobbies = await lobby_ids(guild_id) if any(night.game_id for night, _rows in found) else []
    coming = [
        each for each in found if each[0].state is State.PLANNED or each[0].game_id in lobbies
    ]
    for night, (rows,) in coming[:limit]:
        for signup, member in rows:
            signup.member = member
        set_related(night.signups, sorted((row[0] for row in rows), key=lambda each: each.id))
    return [night for night, _rows in coming[:limit]]


def runs(night: Night, actor: Actor, *, every_week: bool = False) -> bool:
    """Whether the actor may move or cancel it. The following weeks are their author's."""
    if actor.is_moderator or (night.weekly and night.author_id == actor.member.id):
        return True
    return night.host_id == actor.member.id and not (every_week and night.weekly)


async def nights_run_by(actor: Actor) -> list[Night]:
    planned = await coming_nights(actor.guild_id).filter(state=State.PLANNED)
    return [night for night in planned if runs(night, actor)]


def paused_games(guild_id: int) -> QuerySet[Game]:
    paused = games_of(guild_id).filter(status=Status.ONGOING, planned_for__gt=datetime.now(UTC))
    return paused.order_by("planned_for")


async def zone_of(member: Member) -> ZoneInfo:
    """The member's own zone, or else the server's."""
    own = await OwnZone.get_or_none(member_id=member.id)
    return ZoneInfo(own.name) if own else await guild_zone(member.guild_id)
