"""Serves health and metrics to an operator's tools."""

from civbot import Service, Translator, hookimpl
from civbot_monitoring.server import monitor_until

_ = Translator(__name__)

summary = _("Health and metrics on a port of their own")
switchable = False


@hookimpl
def services() -> list[Service]:
    return [Service(None, monitor_until)]
