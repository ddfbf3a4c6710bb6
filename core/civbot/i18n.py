"""Texts that are written once, and translated when someone reads them."""

import gettext
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from io import BytesIO

from babel import Locale, dates, numbers
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from civbot.resources import resource_folder

SOURCE_LANGUAGE = "en"

type Words = Text | str
"""Anything that people read: a `Text`, or a `str` that is shown as it is."""


class Markup(str):
    """A value that is already formatted for its destination, such as a Discord mention."""


@dataclass(eq=False, slots=True)  # frozen would double the cost of a card's hundreds of texts
class Text:
    """A template and its values. `str(text)` gives it in the current language.

    The template is ours and the values may be anyone's, so a door escapes the values alone.
    """

    template: Callable[[], str]
    values: dict[str, object]

    def render(self, escape: Callable[[str], str] = str) -> str:
        """The text in the current language, with each value passed through `escape`."""
        if not self.values:
            return self.template().format()
        values = self.values.copy()
        for name, value in self.values.items():
            if isinstance(value, Text):
                values[name] = value.render(escape)
            elif not isinstance(value, (Markup, int, float)):
                values[name] = escape(str(value))
        return self.template().format_map(values)

    def __str__(self) -> str:
        return self.render()

    def in_language(self, language: str) -> str:
        with speaking(language):
            return self.render()


def compose(template: str, /, **values: object) -> Text:
    """A text whose template has no words to translate: `compose("**{name}**", name=name)`."""
    return Text(lambda: template, values)


def joined(separator: str, parts: Iterable[Words | None]) -> Text:
    """The parts that are present, with the separator between them."""
    present = [*filter(None, parts)]
    if len(present) == 1 and isinstance(present[0], Text):
        return present[0]
    return _Joined(separator, present)


class _Joined(Text):
    """Most of a card's texts are these, and they render twice as quickly without a template."""

    __slots__ = ("parts", "separator")

    def __init__(self, separator: str, parts: list[Words]) -> None:
        self.separator, self.parts = separator, parts

    def template(self) -> str:
        return self.separator.join(f"{{{name}}}" for name in self.values)

    @property
    def values(self) -> dict[str, object]:  # type: ignore[override]
        return {f"part{n}": part for n, part in enumerate(self.parts)}

    def render(self, escape: Callable[[str], str] = str) -> str:
        return self.separator.join([_rendered(part, escape) for part in self.parts])


def _rendered(part: Words, escape: Callable[[str], str]) -> str:
    if isinstance(part, Text):
        return part.render(escape)
    return part if isinstance(part, Markup) else escape(str(part))


class Translator:
    """Marks texts for a package's catalogue: `_ = Translator(__name__)`."""

    def __init__(self, module: str) -> None:
        self.package = module.partition(".")[0]

    def __call__(self, message: str, /, **values: object) -> Text:
        return Text(lambda: _translated(self.package, current_language(), message), values)

    def ngettext(self, singular: str, plural: str, n: int, /, **values: object) -> Text:
        """A text that depends on a count, which the template gets as `{n}`."""
        return Text(lambda: self._catalogue().ngettext(singular, plural, n), {"n": n, **values})

    def pgettext(self, context: str, message: str, /, **values: object) -> Text:
        """A text whose English words translate differently elsewhere."""
        return Text(lambda: self._catalogue().pgettext(context, message), values)

    def _catalogue(self) -> gettext.NullTranslations:
        return _compiled(self.package, current_language())


@lru_cache(maxsize=8192)
def _translated(package: str, language: str, message: str) -> str:
    return _compiled(package, language).gettext(message)


@cache
def _compiled(package: str, language: str) -> gettext.NullTranslations:
    for path in resource_folder(package, "locales").glob(f"{language}/LC_MESSAGES/*.po"):
        compiled = BytesIO()
        with path.open("rb") as file:
            write_mo(compiled, read_po(file, locale=language))
        compiled.seek(0)
        return gettext.GNUTranslations(compiled)
    return gettext.NullTranslations()


@cache
def languages() -> dict[str, str]:
    """Each language that core has a catalogue for: its code, and its own name for itself."""
    found = sorted(p.parent.name for p in resource_folder("civbot", "locales").glob("*/LC_*"))
    return {
        code: (Locale.parse(code).get_display_name() or code).capitalize()
        for code in (SOURCE_LANGUAGE, *found)
    }


@lru_cache(maxsize=256)
def best_language(*wishes: str | None) -> str:
    """The first of these locales (`uk`, `en-GB`, `uk_UA.UTF-8`) that we speak."""
    for wish in filter(None, wishes):
        code = wish.partition(".")[0].replace("-", "_")
        for candidate in (code, code.partition("_")[0].lower()):
            if candidate in languages():
                return candidate
    return SOURCE_LANGUAGE


_language: ContextVar[str] = ContextVar("language")


def current_language() -> str:
    """The reader's language. Outside any request it is the terminal's."""
    return _language.get(None) or best_language(
        os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    )


def set_language(language: str) -> None:
    """Sets the language for the rest of the current task."""
    _language.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Has texts rendered in this language until the block ends."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


# In code point order these four Ukrainian letters would come after я.
_ALPHABET = str.maketrans({"ґ": "г\uffff", "є": "е\uffff", "і": "и\ufffe", "ї": "и\uffff"})


def alphabetical(name: str) -> str:
    """A key that sorts names as a dictionary does, in any letter case."""
    return name.casefold().translate(_ALPHABET)


def local_date(day: date, pattern: str = "long") -> Text:
    """A date in the reader's language; `pattern` is a Babel format, such as `d MMMM`."""
    return Text(lambda: dates.format_date(day, pattern, locale=current_language()), {})


def local_number(value: float) -> Text:
    """A number with the separators of the reader's language. Four digits need none."""
    pattern = "#,##0.###" if abs(value) >= 10_000 else "0.###"
    return Text(lambda: numbers.format_decimal(value, pattern, locale=current_language()), {})
