"""Logging to standard error: each line says what it is about, and holds no secret."""

import json
import logging
import re
from collections.abc import Iterator
from datetime import UTC, datetime

from pydantic import BaseModel, SecretStr

from civbot.app import CORE, App
from civbot.work.context import subject
from civbot.work.outages import outage


class _Lines(logging.Formatter):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.secrets = [s for plugin in app.plugins.values() for s in _secrets(plugin.config)]

    def format(self, record: logging.LogRecord) -> str:
        message, traceback = record.getMessage(), ""
        if record.exc_info and (error := record.exc_info[1]):
            # An outage fails everything alike, and its tracebacks would bury the cause.
            if cause := outage(error):
                message += f": {cause.in_language('en')} ({error!r})"
            if not cause or self.app.config.log_level == "debug":
                traceback = self.formatException(record.exc_info)
        message, traceback = self._redacted(message), self._redacted(traceback)
        about = {"plugin": CORE} | subject()
        if (owner := self.app.owner(record.name).name) != CORE and about["plugin"] == CORE:
            about["plugin"] = owner
        about |= getattr(record, "about", {})
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        if self.app.config.log_format == "json":
            line = {"time": time, "level": record.levelname.lower(), "logger": record.name}
            # Discord's ids are too long for the numbers of most JSON readers.
            line |= {name: str(value) for name, value in about.items()} | {"message": message}
            line |= {"traceback": traceback} if traceback else {}
            return json.dumps(line, ensure_ascii=False)
        fields = " ".join(f"{name}={value}" for name, value in about.items())
        return f"{time} {record.levelname} {record.name} [{fields}] {message}\n{traceback}".strip()

    def _redacted(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "***")
        return text


def _secrets(model: BaseModel) -> Iterator[str]:
    for _name, value in model:
        if isinstance(value, BaseModel):
            yield from _secrets(value)
        elif isinstance(value, SecretStr) and (secret := value.get_secret_value()):
            yield secret
            # Not `urlsplit`: it fails on a `[` in the password, and its error quotes what follows.
            yield from re.findall(r"://[^:/]*:([^/]+)@", secret)


def start_logging(app: App) -> None:
    """Sends the log to standard error, in the configured format and without secrets."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines(app))
    # Libraries stay at warnings: below that they log requests and queries with their values.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("nextcord.http").setLevel(logging.ERROR)  # it warns of what it then raises
    for plugin in app.plugins.values():
        logging.getLogger(plugin.package.__name__).setLevel(app.config.log_level.upper())
