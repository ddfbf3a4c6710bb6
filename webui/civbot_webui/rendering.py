"""Templates: found by their plugin's name, escaped, and translated from its catalogue."""

from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import Any, Literal

from jinja2 import BaseLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup, escape
from quart import current_app, session

from civbot import Plugin, Text, Translator, Words
from civbot_webui.masking import PERSONAL, as_shown

GETTEXT_NAMES = ("_", "ngettext", "pgettext")
MAX_NOTICE = 500  # a cookie holds 4 KB


def render(template: str, /, **values: object) -> Markup:
    """Renders `PLUGIN/NAME.html`, which is `templates/NAME.html` in that plugin's package."""
    return Markup(current_app.jinja_env.get_template(template).render(values))


def notify(text: Words, tone: Literal["good", "warning", "bad"] = "good") -> None:
    """Shows a line at the top of the next page."""
    session["notices"] = [*session.get("notices", [])[-1:], (tone, str(text)[:MAX_NOTICE])]


def folder_of(plugin: Plugin, name: str) -> Path:
    return Path(plugin.package.__file__ or "").parent / name


def template_environment(plugins: dict[str, Plugin]) -> Environment:
    # Synchronous: it is several times faster, and a template cannot start a query.
    folders = {n: FileSystemLoader(folder_of(p, "templates")) for n, p in plugins.items()}
    environment = _Environment(
        loader=_ByPlugin(folders),
        extensions=[_OwnCatalogue],
        autoescape=True,
        finalize=_as_html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    for name, plugin in plugins.items():
        translator = Translator(plugin.package.__name__)
        functions = (translator, translator.ngettext, translator.pgettext)
        for short, function in zip(GETTEXT_NAMES, functions, strict=True):
            environment.globals[_private_name(name, short)] = function
    return environment


def _as_html(value: object) -> object:
    """Escapes a text's words and values, except a value that is HTML already, such as a link."""
    if isinstance(value, Text):
        # `Markup.format_map` would do the same, in Python, and take three times as long.
        values = {
            name: each if isinstance(each, (int, float)) else escape(_as_html(each))
            for name, each in value.values.items()
        }
        return Markup(str.format_map(escape(value.template()), values))
    return value


def _private_name(plugin: str, function: str) -> str:
    return f"{function}_of_{plugin.replace('-', '_')}"


class _Environment(Environment):
    # No template has to remember the public: a person's fields are masked as they are read.
    def getattr(self, obj: Any, attribute: str) -> Any:
        return super().getattr(as_shown(obj) if attribute in PERSONAL else obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        is_personal = isinstance(argument, str) and argument in PERSONAL
        return super().getitem(as_shown(obj) if is_personal else obj, argument)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is slow to copy, which each rendering and each import does.
        return super().make_globals(d) if d else self.globals


class _ByPlugin(PrefixLoader):
    # PrefixLoader's own `load` drops the prefix, which `_OwnCatalogue` has to see.
    load = BaseLoader.load


class _OwnCatalogue(Extension):
    """Points `_` at the template's own plugin, even where it extends another plugin's layout."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        plugin = (stream.name or "").partition("/")[0]
        for token in stream:
            if token.type == "name" and token.value in GETTEXT_NAMES:
                yield Token(token.lineno, "name", _private_name(plugin, token.value))
            else:
                yield token
