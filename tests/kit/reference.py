"""The hook reference. `python -m tests.kit.reference` writes it, and the API reference."""

import ast
import inspect
import re
from pathlib import Path

import civbot
from tests.kit.api_reference import api_page

HOOKS_PAGE = Path(__file__).parents[2] / "docs" / "hooks.md"
API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"

INTRODUCTION = """\
# Hooks

An implementation has the hook's name, `@hookimpl`, and any of its parameters. A hook runs once at
start, or by [`call`, `collect` or `emit`](contributors/architecture.md#hooks). A `game` arrives
with its seats, occupants and members loaded.

`python -m tests.kit.reference` writes this page from the `hookspecs.py` files.
"""


def hook_specs():
    """Each hook's plugin and syntax tree."""
    for name, plugin in civbot.load(civbot.Config()).plugins.items():
        if module := plugin.module("hookspecs"):
            for node in ast.parse(inspect.getsource(module)).body:
                if hook_marker(node):
                    yield name, node


def hook_marker(node):
    markers = map(ast.unparse, getattr(node, "decorator_list", ()))
    return next((each for each in markers if each.startswith("hookspec")), None)


def how_it_runs(node):
    if isinstance(node, ast.FunctionDef):
        return "at start"
    kind = re.fullmatch(r"hookspec\(kind='(\w+)'\)", hook_marker(node))
    assert kind, f'Declare how {node.name} runs, as in @hookspec(kind="call").'
    return kind[1]


def hooks_page():
    page, last = INTRODUCTION, None
    for plugin, node in hook_specs():
        if plugin != last:
            page += f"\n## {plugin}\n\n| Hook | Runs | What it is for |\n| --- | --- | --- |\n"
        last = plugin
        returns = ast.unparse(node.returns).strip("'")
        signature = f"{node.name}({ast.unparse(node.args)}) -> {returns}".replace("|", "\\|")
        purpose = " ".join(ast.get_docstring(node).split())
        page += f"| `{signature}` | {how_it_runs(node)} | {purpose} |\n"
    return page


if __name__ == "__main__":
    HOOKS_PAGE.write_text(hooks_page(), "utf-8")
    API_PAGE.write_text(api_page(), "utf-8")
