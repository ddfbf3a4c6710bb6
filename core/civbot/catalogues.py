"""Extracts a plugin's texts and keeps its .po files in step with them."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from civbot.app import current_app
from civbot.i18n import SOURCE_LANGUAGE, languages
from civbot.plugins import Plugin
from civbot.resources import package_folder, resource_folder


def update_catalogues(plugin: Plugin) -> list[Path]:
    """Adds new texts untranslated, and drops those that the code no longer has."""
    written = []
    for path, catalogue in _current_catalogues(plugin):
        path.parent.mkdir(parents=True, exist_ok=True)
        # The full header is mostly dates and placeholders, which would change at each run.
        with path.open("wb") as file:
            file.write(_header(catalogue).encode())
            write_po(file, catalogue, 100, no_location=True, omit_header=True, ignore_obsolete=True)
        written.append(path)
    return written


def untranslated(plugin: str) -> list[str]:
    """The texts that lack a translation, or whose translation has other `{values}`."""
    return [
        f"{catalogue.locale}: {message.id}"
        for _path, catalogue in _current_catalogues(current_app().plugins[plugin])
        for message in catalogue
        if message.id and not _is_translated(message)
    ]


def _current_catalogues(plugin: Plugin) -> Iterator[tuple[Path, Catalog]]:
    package = plugin.package.__name__
    methods = [("**.py", "python")]
    if find_spec("jinja2"):
        methods.append(("templates/**.html", "jinja2.ext:babel_extract"))
    template = Catalog()
    for _file, _line, message, _comments, context in extract_from_dir(
        package_folder(package), methods, {"**.html": {"silent": "false"}}, DEFAULT_KEYWORDS
    ):
        template.add(message, context=context)
    if not len(template):
        return
    for language in languages().keys() - {SOURCE_LANGUAGE}:
        path = resource_folder(package, "locales") / language / "LC_MESSAGES" / f"{plugin.name}.po"
        catalogue = Catalog(language)
        if path.exists():
            with path.open("rb") as file:
                catalogue = read_po(file, language)
        catalogue.update(template, no_fuzzy_matching=True)
        yield path, catalogue


def _header(catalogue: Catalog) -> str:
    return (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalogue.locale}\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )


def _is_translated(message: Message) -> bool:
    source = message.id if isinstance(message.id, str) else message.id[-1]
    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    return not message.fuzzy and all(form and _values(form) == _values(source) for form in forms)


def _values(template: str) -> set[str]:
    return {name for _text, name, _spec, _conversion in Formatter().parse(template) if name}
