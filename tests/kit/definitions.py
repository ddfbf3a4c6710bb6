"""Finds the source of each public name, with its docstring."""

import ast
import inspect
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import pairwise, takewhile

import civbot


@dataclass(frozen=True)
class Definition:
    name: str
    module: str
    node: ast.stmt
    doc: str


def public_modules():
    plugins = civbot.load(civbot.Config()).plugins.values()
    core, *packages = (plugin.package for plugin in plugins)
    offering = sorted(each.__name__ for each in packages if hasattr(each, "__all__"))
    first = [core.__name__, "civbot.discord", "civbot_game", "civbot_webui"]
    last = ["civ5save", "civbot_sandbox.testing", "civbot.maintenance"]
    return [*first, *(name for name in offering if name not in first), *last]


def public_names(module):
    return {name: definition(module, name) for name in import_module(module).__all__}


@cache
def source_of(module):
    return inspect.getsource(import_module(module))


@cache
def syntax(module):
    return ast.parse(source_of(module))


def definition(module, name):
    """Follows the imports to where the name is defined."""
    if found := defined_in(syntax(module), module).get(name):
        return found
    [source] = [
        (node.module, alias.name)
        for node in syntax(module).body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if name == (alias.asname or alias.name)
    ]
    return definition(*source)


def defined_in(parent, module):
    """What a module or a class defines. A value's docstring is the string that follows it."""
    found = {}
    for node, following in pairwise([*parent.body, None]):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                name, doc = node.name, ast.get_docstring(node)
            case (
                ast.Assign(targets=[ast.Name(name)])
                | ast.AnnAssign(target=ast.Name(name))
                | ast.TypeAlias(name=ast.Name(name))
            ):
                doc = following.value.value if isinstance(following, ast.Expr) else ""
            case _:
                continue
        found[name] = Definition(name, module, node, " ".join((doc or "").split()))
    return found


def comment_on(field):
    """The comment at the end of a field's line, or else the one above it."""
    *above, line = source_of(field.module).splitlines()[: field.node.lineno]
    lines = takewhile(lambda each: each.lstrip().startswith("#"), reversed(above))
    before = " ".join(each.strip(" #") for each in reversed(list(lines)))
    after = line.partition("  # ")[2]
    return before if not after or after.startswith(("type:", "noqa")) else after
