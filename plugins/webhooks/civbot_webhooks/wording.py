from collections.abc import Callable

from civbot import Text, Translator
from civbot_webhooks.models import Event, Message, Outcome

_ = Translator(__name__)

EVENTS = {
    Event.STARTED: _("A game starts"),
    Event.FINISHED: _("A game gets its result"),
    Event.CLOSED: _("A result becomes final"),
    Event.CORRECTED: _("A game is corrected"),
    Event.CANCELLED: _("A game is cancelled"),
    Event.SEASON_ENDED: _("A season ends"),
}
_FAILURES = {
    Outcome.TIMEOUT: _("The receiver did not answer in time."),
    Outcome.NO_HOST: _("The receiver's host name was not found."),
    Outcome.NO_CONNECTION: _("The connection failed."),
    Outcome.CERTIFICATE: _("The secure connection failed. Check the receiver's certificate."),
    Outcome.FORBIDDEN: _("The address is not a public HTTPS one, so nothing was sent."),
    Outcome.BUG: _("The bot could not write the message. Its log says why."),
}


def failure_notice(number: int) -> Text:
    return _(
        "Webhook {number} is switched off, because its receiver does not accept deliveries. "
        "An admin can switch it on again in the site's settings.",
        number=number,
    )


JOURNAL: dict[str, Callable[[int], Text]] = {
    "webhooks.added": lambda n: _("Webhook {number} added", number=n),
    "webhooks.edited": lambda n: _("Webhook {number} changed", number=n),
    "webhooks.on": lambda n: _("Webhook {number} switched on", number=n),
    "webhooks.off": lambda n: _("Webhook {number} switched off", number=n),
    "webhooks.new_secret": lambda n: _("Webhook {number} has a new secret", number=n),
    "webhooks.deleted": lambda n: _("Webhook {number} deleted", number=n),
    "webhooks.failed": failure_notice,
}


def last_try(message: Message) -> Text | None:
    if message.outcome is None:
        return None
    if message.status is None:
        return _FAILURES[message.outcome]
    if 300 <= message.status < 400:
        return _(
            "The receiver answered {status}. Redirects are not followed.", status=message.status
        )
    return _("The receiver answered {status}.", status=message.status)
