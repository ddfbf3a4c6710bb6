"""Keeps a plugin's .po files in step with its texts."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from civbot import Plugin
from civbot.maintenance import current_catalogues


def update_catalogues(plugin: Plugin) -> list[Path]:
    """Adds new texts untranslated, and drops those that the code no longer has."""
    written = []
    for path, catalogue in current_catalogues(plugin):
        path.parent.mkdir(parents=True, exist_ok=True)
        # The full header is mostly dates and placeholders, which would change at each run.
        with path.open("wb") as file:
            file.write(_header(catalogue).encode())
            write_po(file, catalogue, 100, no_location=True, omit_header=True, ignore_obsolete=True)
        written.append(path)
    return written


def _header(catalogue: Catalog) -> str:
    return (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalogue.locale}\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
