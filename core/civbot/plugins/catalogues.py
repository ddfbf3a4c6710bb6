"""Compares the texts in a plugin's code with its .po files."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from civbot.app import Plugin, current_app
from civbot.i18n import SOURCE_LANGUAGE, languages
from civbot.resources import package_folder, resource_folder


def untranslated(plugin: str) -> list[str]:
    """The texts that lack a translation, or whose translation has other `{values}`."""
    return [
        f"{catalogue.locale}: {message.id}"
        for _path, catalogue in current_catalogues(current_app().plugins[plugin])
        for message in catalogue
        if message.id and not _is_translated(message)
    ]


def current_catalogues(plugin: Plugin) -> Iterator[tuple[Path, Catalog]]:
    """For each language, the .po file and what it would hold with the code's present texts."""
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


def _is_translated(message: Message) -> bool:
    source = message.id if isinstance(message.id, str) else message.id[-1]
    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    return not message.fuzzy and all(form and _values(form) == _values(source) for form in forms)


def _values(template: str) -> set[str]:
    return {name for _text, name, _spec, _conversion in Formatter().parse(template) if name}
