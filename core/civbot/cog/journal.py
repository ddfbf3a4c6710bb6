"""The wording of core's own entries in the server's journal."""

from collections.abc import Callable

from civbot.cog.settings import shown_value
from civbot.guilds.settings import declared_settings
from civbot.i18n import Text, Translator
from civbot.models import ServerEntry

_ = Translator(__name__)


def _setting(entry: ServerEntry) -> Text:
    label, old, new = (entry.details[name] for name in ("key", "old", "new"))
    if declared := declared_settings().get(label):  # unless its plugin is no longer installed
        label, old, new = declared.label, shown_value(declared, old), shown_value(declared, new)
    return _("Setting changed. {label}: {old} → **{new}**", label=label, old=old, new=new)


def _switch(entry: ServerEntry) -> Text:
    names = ", ".join(entry.details["plugins"])
    if entry.details["on"]:
        return _("Plugins switched on: {names}", names=names)
    return _("Plugins switched off: {names}", names=names)


def _link(entry: ServerEntry) -> Text:
    return _("Player linked: {old} → {new}", **_both_names(entry))


def _merge(entry: ServerEntry) -> Text:
    return _("Accounts merged: {old} → {new}", **_both_names(entry))


def _both_names(entry: ServerEntry) -> dict[str, str]:
    assert entry.about
    return {"old": entry.personal.get("name", "…"), "new": entry.about.name}


TEXTS: dict[str, Callable[[ServerEntry], Text]] = {
    "core.setting": _setting,
    "core.switch": _switch,
    "core.link": _link,
    "core.merge": _merge,
}
