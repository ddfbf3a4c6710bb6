"""A member's report to the moderators."""

from civbot import Actor, Member, Refusal, Translator, atomic, enrol, lock_guild
from civbot_conduct.actions.entries import add_entry, sum_up, tidy_reason
from civbot_conduct.models import Entry, Kind
from civbot_game import Game, played_by

_ = Translator(__name__)

MOST_WAITING = 12  # from one member, which is enough for everyone at a table


@atomic
async def report(actor: Actor, member: Member, reason: str, game: Game | None = None) -> Entry:
    """With no game given, it is about the last one that the two were in together, if any."""
    if member.id == actor.member.id:
        raise Refusal(_("You cannot report yourself."))
    reason = tidy_reason(reason)
    await lock_guild(actor.guild_id)
    member = await enrol(member)
    shared = played_by(played_by(Game.filter(guild_id=actor.guild_id), actor.member), member)
    game = game or await shared.order_by("-changed_at", "-id").first()
    own = Entry.filter(kind=Kind.REPORT, author_id=actor.member.id, waits=True)
    facts = {"reason": reason, "game_id": game.id if game else None}
    if await own.filter(member_id=member.id, **facts).exists():
        raise Refusal(_("The moderators already have this report."))
    if await own.count() >= MOST_WAITING:
        raise Refusal(_("Too many of your reports are waiting. Let the moderators answer them."))
    entry = await add_entry(Kind.REPORT, member, actor, waits=True, **facts)
    await sum_up(actor.guild_id)
    return entry
