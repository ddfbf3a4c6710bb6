"""Reminds the moderators, once, of whatever has been in the queue for a day."""

from datetime import UTC, datetime, timedelta

from civbot import CoreSettings, Refusal, Translator, guild_settings, job
from civbot.discord import Post, announce, role_mention
from civbot_game import Game, Trouble, game_name, stuck_games
from civbot_moderation.models import Watch
from civbot_moderation.queries import Matter, matters_of
from civbot_moderation.wording import ADVICE

_ = Translator(__name__)

REMIND_AFTER = timedelta(days=1)
# After a longer absence of the bot or the plugin, a reminder would be noise.
TOO_LATE = timedelta(days=7)
# They name nobody and quote no reason, so that forgetting a player leaves nothing in them.
STILL = {
    Trouble.DISPUTED: _("the dispute has had no answer for a day."),
    Trouble.HELD: _("for a day the result could not become final."),
    Trouble.SUBSTITUTE: _("no substitute has come in a day."),
    Trouble.OVERDUE: _("it has been overdue for a day, and still has no result."),
}


@job(timedelta(minutes=15))
async def remind_moderators(guild_id: int) -> None:
    now = datetime.now(UTC)
    watch = await Watch.get_or_none(guild_id=guild_id) or await Watch.create(
        guild_id=guild_id, since=now
    )
    refusals = []
    for stuck in await stuck_games(guild_id):
        for matter in await matters_of(stuck):
            if max(watch.since, now - TOO_LATE) < matter.since + REMIND_AFTER <= now:
                try:
                    await _remind(stuck.game, matter)
                except Refusal as refusal:  # one closed channel must not hold up the others
                    refusals.append(refusal)
    if refusals:
        raise refusals[0]


async def _remind(game: Game, matter: Matter) -> None:
    role = (await guild_settings(game.guild_id, CoreSettings)).moderator_role
    text = _(
        "⏰ {moderators}, {game}: {trouble}\n-# {advice} `/queue` shows all that waits.",
        moderators=role_mention(role) if role else _("Moderators"),
        game=game_name(game),
        trouble=STILL[matter.trouble],
        advice=ADVICE[matter.trouble],
    )
    post = Post(text, role_pings=[role] if role else [])
    # `announce` sends once for a key, which is what makes it one reminder across restarts.
    key = f"moderation:{game.id}:{matter.trouble.name}:{matter.since.timestamp():.0f}"
    for place in filter(None, [game.thread_id, game.channel_id]):
        if await announce(game.guild_id, key, place, post):
            return
