"""The calendar feed. It names no player, since calendar services keep and share what they fetch."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from civbot import Member, Text, Translator, joined
from civbot_game import Occupant, game_name
from civbot_schedule.actions.planning import next_week
from civbot_schedule.models import Night, State
from civbot_schedule.queries import nights, paused_games
from civbot_schedule.wording import TITLE, night_title, standing, turnout

_ = Translator(__name__)

LENGTH = timedelta(hours=6)
KEPT_FOR = timedelta(days=30)
WEEKS_AHEAD = 8


@dataclass(frozen=True)
class Entry:
    uid: str
    at: datetime
    title: Text
    description: Text | None = None
    status: str = "CONFIRMED"
    is_own: bool = False
    revision: int = 0


async def entries_for(member: Member) -> list[Entry]:
    """The server's nights, and the next evenings of the member's own paused games."""
    entries = []
    since = datetime.now(UTC) - KEPT_FOR
    stays = Occupant.filter(member_id=member.id, seat__game__changed_at__gt=since)
    own_games = {game_id for (game_id,) in await stays.values_list("seat__game_id")}
    lately = nights().filter(guild_id=member.guild_id, at__gt=since)
    for night in await lately.exclude(state=State.MISSED):
        entries += [_entry(night, member, own_games), *_following(night)]
    for game in await paused_games(member.guild_id):
        if game.planned_for and game.seat_of(member):
            title = _("{game}: the next evening", game=game_name(game))
            entries.append(
                Entry(f"{game.guild_id}-{game.id}", game.planned_for, title, is_own=True)
            )
    return entries


def _entry(night: Night, member: Member, own_games: set[int]) -> Entry:
    is_cancelled = night.state is State.CANCELLED
    is_listed = night.state is State.PLANNED and night.signup_of(member)
    own = standing(night, member) if is_listed else None
    return Entry(
        f"{night.series}-{night.week}",
        night.at,
        night_title(night),
        joined("\n", [night.note, turnout(night), own]),
        "CANCELLED" if is_cancelled else "CONFIRMED",
        bool(is_listed and member in night.players) or night.game_id in own_games,
        night.moves + is_cancelled,
    )


def _following(night: Night) -> list[Entry]:
    """Each has the name that its own row will have, so that a calendar sees one event."""
    if not (night.weekly and night.state is State.PLANNED):
        return []
    first = next_week(night)
    return [
        Entry(f"{night.series}-{n}", night.usual_time(n), night_title(night), status="TENTATIVE")
        for n in range(first, first + WEEKS_AHEAD)
    ]


def calendar_of(entries: list[Entry], league: str, url: str) -> bytes:
    from icalendar import Calendar, Event, vDuration  # large, and many sites never serve a feed

    calendar, name = Calendar(), str(joined(" · ", [league, TITLE]))
    heading = {"version": "2.0", "prodid": "-//CivBot//schedule//EN", "name": name}
    for key, value in (heading | {"x-wr-calname": name}).items():
        calendar.add(key, value)
    calendar.add("refresh-interval", vDuration(timedelta(hours=1)), {"VALUE": "DURATION"})
    for entry in entries:
        event = Event()
        event.add("uid", f"{entry.uid}@civbot")
        event.add("dtstamp", datetime.now(UTC))
        event.add("dtstart", entry.at.astimezone(UTC))
        event.add("dtend", entry.at.astimezone(UTC) + LENGTH)
        event.add("summary", str(joined(" ", ["✅" * entry.is_own, entry.title])))
        event.add("description", str(entry.description or ""))
        event.add("status", entry.status)
        event.add("sequence", entry.revision)
        event.add("transp", "OPAQUE" if entry.is_own else "TRANSPARENT")
        event.add("url", url)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
