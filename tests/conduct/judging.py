"""What moderators do, and what it leaves in a record."""

from civbot_conduct.models import Entry, Kind
from civbot_game import Game
from tests.evening import started


async def suspend(league, person, days=3, reason="Rude in chat"):
    mod = league.moderator
    answer = await mod.command("conduct suspend", player=person, days=days, reason=reason)
    assert "is suspended until" in answer.text
    return answer


async def mark_quit(league, person):
    """A new game that this person has quit, and the answer to the moderator."""
    table = await started(league, [league.players[11], person])
    return table, await league.moderator.command("game quit", table.thread, player=person)


async def is_kept_out(person):
    before = await Game.all().count()
    await person.command("game create", players=4)
    await person.command("game leave")
    return await Game.all().count() == before


async def record(person):
    """Each entry's kind and days, the oldest first."""
    entries = Entry.filter(member__user_id=person.id, voided=False, kind__not=Kind.TAKEN_BACK)
    return [(each.kind, each.days) for each in await entries.order_by("id")]


def in_public(league):
    places = league.guild.places.values()
    return "\n".join(m.text for place in places for m in place.messages if not m.private)
