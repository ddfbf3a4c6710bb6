"""The sandbox's coming nights: one with free seats, a full weekly one, and a duel."""

from datetime import datetime, timedelta

from civbot import guild_zone, hookimpl
from civbot_game import Rules
from civbot_sandbox import SampleLeague
from civbot_schedule.actions.planning import add_night
from civbot_schedule.actions.signing import sign_up

# Days from now, hour, seats, type, note, whether weekly, how many sign up, and how many may.
NIGHTS = (
    (2, 19, 6, Rules.VANILLA, "Pangaea, quick speed. Newcomers are welcome.", False, 4, 1),
    (4, 18, 6, Rules.LEK, "The regular Lekmod table.", True, 8, 1),
    (6, 20, 2, Rules.VANILLA, "", False, 1, 0),
)


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    if not league.games:
        return
    today = datetime.now(await guild_zone(league.guild_id))
    for days, hour, size, rules, note, weekly, coming, undecided in NIGHTS:
        at = today.replace(hour=hour, minute=0, second=0, microsecond=0) + timedelta(days)
        host, *others = league.random.sample(league.players, coming + undecided)
        night = await add_night(host, league.channel_id, at, size, rules, note, weekly)
        for place, player in enumerate(others, 1):
            await sign_up(player, night.id, maybe=place >= coming)
