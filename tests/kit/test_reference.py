import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.kit.api_reference import api_page
from tests.kit.definitions import public_modules, public_names
from tests.kit.reference import API_PAGE, HOOKS_PAGE, hooks_page

ROOT = Path(__file__).parents[2]
UPDATE = "Run `python -m tests.kit.reference`, and put what breaks a plugin into CHANGELOG.md."


def test_the_hook_reference_equals_the_hookspecs():
    assert HOOKS_PAGE.read_text("utf-8") == hooks_page(), UPDATE


def test_the_api_reference_equals_the_code():
    assert API_PAGE.read_text("utf-8") == api_page(), UPDATE


@pytest.mark.parametrize("module", public_modules())
def test_every_public_name_has_a_docstring(module):
    assert [name for name, found in public_names(module).items() if not found.doc] == []


@pytest.mark.slow
def test_the_examples_in_the_docs_import_only_public_names():
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").rglob("*.md"))
    imports = [
        (node.module, alias.name)
        for line in re.findall(r"^from civ\S+ import [\w, ]+$", pages, re.MULTILINE)
        for node in ast.parse(line).body
        for alias in node.names
    ]
    assert imports
    hidden = [
        (module, name)
        for module, name in imports
        if module in public_modules() and name not in import_module(module).__all__
    ]
    assert hidden == []
