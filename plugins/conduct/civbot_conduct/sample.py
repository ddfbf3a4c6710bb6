"""A record with a served suspension, a warning, a quit that waits for a moderator, and a report."""

from datetime import UTC, datetime, timedelta

from civbot import Translator, hookimpl
from civbot_conduct.actions.entries import add_entry
from civbot_conduct.actions.reports import report
from civbot_conduct.actions.sanctions import warn
from civbot_conduct.models import Entry, Kind
from civbot_game import Status, games_of, mark_quit
from civbot_sandbox import SampleLeague

_ = Translator(__name__)


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    """Nobody is suspended now, so that a visitor can play as anyone."""
    game = await games_of(league.guild_id).filter(status=Status.ONGOING).order_by("id").first()
    staying = [seat.player for seat in game.seats if not seat.irrelevant] if game else []
    others = [each for each in league.players[2:] if each.member in staying]
    if game is None or len(others) < 3:
        return
    quitter, reporter, rude = others[-3:]
    since = datetime.now(UTC) - timedelta(days=20)
    served = await add_entry(
        Kind.SUSPENSION,
        quitter.member,
        league.admin,
        reason=str(_("Attacked during an agreed pause")),
        since=since,
        until=since + timedelta(days=3),
        days_given=3,
    )
    await Entry.filter(id=served.id).update(at=since)
    await warn(league.admin, rude.member, str(_("Insults in the game's chat")))
    await mark_quit(game.id, league.admin, quitter.member)
    await report(reporter, rude.member, str(_("Lets the turn timer run out on purpose")), game)
