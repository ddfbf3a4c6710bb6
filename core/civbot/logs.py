"""Logging to standard error, with the configuration's secrets struck out."""

import logging
from collections.abc import Iterator
from urllib.parse import urlsplit

from pydantic import BaseModel, SecretStr

from civbot.app import App


class _Redacting(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self.secrets:
            line = line.replace(secret, "***")
        return line


def _secrets(model: BaseModel) -> Iterator[str]:
    for _name, value in model:
        if isinstance(value, BaseModel):
            yield from _secrets(value)
        elif isinstance(value, SecretStr) and (secret := value.get_secret_value()):
            yield secret
            if "://" in secret and (password := urlsplit(secret).password):
                yield password


def start_logging(app: App) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([s for p in app.plugins.values() for s in _secrets(p.config)]))
    # Libraries stay at warnings: below that they log requests and queries with their values.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("nextcord.http").setLevel(logging.ERROR)  # it warns of what it then raises
    for plugin in app.plugins.values():
        logging.getLogger(plugin.package.__name__).setLevel(app.config.log_level.upper())
