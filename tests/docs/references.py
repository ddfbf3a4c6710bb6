"""The generated references of commands and settings. `make docs` writes them."""

from pathlib import Path

import civbot
from civbot.i18n import speaking
from tests.docs.commands import commands_page
from tests.docs.settings import settings_page

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {
    "commands.md": (commands_page, "en"),
    "settings.md": (settings_page, "en"),
    "uk/commands.md": (commands_page, "uk"),
    "uk/settings.md": (settings_page, "uk"),
}


def generated(name):
    write, language = PAGES[name]
    civbot.load(civbot.Config())
    with speaking(language):
        return write(language)


if __name__ == "__main__":
    for name in PAGES:
        (DOCS / name).write_text(generated(name), "utf-8")
