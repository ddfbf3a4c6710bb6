from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from civbot import ServerEntry, Service, Text, emit_later, hookimpl, only_if
from civbot_game import happening, load_game
from civbot_webhooks import hookspecs, wording
from civbot_webhooks.actions.messages import is_wanted, publish
from civbot_webhooks.couriers import couriers
from civbot_webhooks.models import Event, Webhook

LOST_AFTER = timedelta(minutes=1)

BY_JOURNAL_KIND = {
    "started": Event.STARTED,
    "finished": Event.FINISHED,
    "closed": Event.CLOSED,
    "cancelled": Event.CANCELLED,
    # Each of these makes untrue what a receiver was told before.
    "corrected": Event.CORRECTED,
    "reopened": Event.CORRECTED,
    "restored": Event.CORRECTED,
}


async def _is_wanted(guild_id: int, kind: str) -> bool:
    return kind in BY_JOURNAL_KIND and await is_wanted(guild_id, BY_JOURNAL_KIND[kind])


@hookimpl
@only_if(_is_wanted)
async def on_journal_entry(entry_id: int, guild_id: int, kind: str) -> None:
    entry = await happening(entry_id)
    game = await load_game(entry.game_id, seats=False)
    if game.number is not None:  # a lobby is no game yet
        subject = {"subject_id": game.id, "game_number": game.number}
        await publish(guild_id, BY_JOURNAL_KIND[kind], str(entry_id), entry.at, **subject)


@hookimpl
def services() -> list[Service]:
    return [Service("bot", couriers.serve)]


@hookimpl
async def on_webhook_due(guild_id: int, webhook_id: int) -> None:
    # The courier moves this timer when it is done. If it never is, the timer sends another.
    again = datetime.now(UTC) + LOST_AFTER
    await emit_later(again, guild_id, hookspecs.on_webhook_due, guild_id, webhook_id)
    couriers.wake(guild_id, webhook_id)


@hookimpl
async def settings_notes(guild_id: int) -> list[Text]:
    failed = await Webhook.filter(guild_id=guild_id, has_failed=True)
    return [wording.failure_notice(each.id) for each in failed]


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return dict.fromkeys(wording.JOURNAL, lambda e: wording.JOURNAL[e.kind](e.details["number"]))
