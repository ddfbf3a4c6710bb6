import re

import pytest

import civbot
from tests.docs.references import DOCS, PAGES, generated

GUIDES = [page for page in DOCS.glob("**/*/*.md") if page.parent.name not in ("uk", "plugins")]


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_equals_the_code(name):
    assert (DOCS / name).read_text("utf-8") == generated(name), "Run `make docs`."


def test_the_subcommands_that_the_guides_name_exist():
    listed = generated("commands.md") + generated("uk/commands.md")
    commands = set(re.findall(r"^\| `(/[^`]+)`", listed, re.MULTILINE))
    groups = {command.split()[0] for command in commands if " " in command}
    named = {
        command
        for page in GUIDES
        for command, group in re.findall(r"`((/[\w-]+) [\w'-]+)", page.read_text("utf-8"))
        if group in groups
    }
    assert named
    assert named - commands == set()


def test_the_server_settings_that_the_guides_name_exist():
    civbot.load(civbot.Config())
    declared = civbot.declared_settings()
    key = rf"`((?:{'|'.join({each.plugin for each in declared.values()})})\.\w+)`"
    named = {found for page in GUIDES for found in re.findall(key, page.read_text("utf-8"))}
    assert named
    assert named - declared.keys() == set()
