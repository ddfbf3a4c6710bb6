"""The hook reference and the list of public names, as the code has them now.

`python -m tests.kit.reference` writes both files. It only ever adds to the list of names.
"""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path

import civbot

HOOKS_PAGE = Path(__file__).parents[2] / "docs" / "hooks.md"
PROMISED = Path(__file__).with_name("public_api.txt")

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


def public_api():
    """A line for each name, hook, parameter and setting that an outsider may rely on."""
    app = civbot.load(civbot.Config())
    packages = [plugin.package.__name__ for plugin in app.plugins.values()]
    lines = set()
    for module in map(
        import_module,
        [*packages, "civbot.discord", "civbot.maintenance", "civbot_sandbox.testing", "civ5save"],
    ):
        for name in getattr(module, "__all__", ()):
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            has_parameters = inspect.isfunction(value) or hasattr(value, "__dataclass_fields__")
            lines |= {path, *(f"{path}({each})" for each in parameters(value) if has_parameters)}
    for _, node in hook_specs():
        lines |= {f"hook {node.name}", *(f"hook {node.name}({a.arg})" for a in node.args.args)}
    return lines | {f"setting {key}" for key in civbot.declared_settings()}


def parameters(value):
    try:
        return inspect.signature(value).parameters
    except (TypeError, ValueError):
        return ()


def promised():
    """The file has a name on each line, followed by its parameters."""
    lines = set()
    for line in PROMISED.read_text().splitlines():
        name, _, rest = line.partition("(")
        lines |= {name, *(f"{name}({each})" for each in rest.rstrip(")").split(", ") if each)}
    return lines


def write_promised(lines):
    names = {}
    for line in sorted(lines):
        name, _, parameter = line.rstrip(")").partition("(")
        names.setdefault(name, []).extend([parameter] if parameter else [])
    PROMISED.write_text(
        "".join(f"{n}({', '.join(p)})\n" if p else f"{n}\n" for n, p in names.items())
    )


if __name__ == "__main__":
    HOOKS_PAGE.write_text(hooks_page(), "utf-8")
    write_promised(promised() | public_api())
