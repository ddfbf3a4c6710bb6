"""The API reference, from the signatures and docstrings of the public names."""

import ast
import copy
from importlib import import_module
from itertools import groupby

from tests.kit.definitions import comment_on, defined_in, public_modules, public_names

PLUMBING = ("Meta", "model_config", "payload")

INTRODUCTION = """\
# API

A plugin may rely on the names on this page and on the [hooks](hooks.md), and on nothing else. Each
is imported from the module in its heading. [Writing a plugin](plugins/guide.md) says which to use
for what.

A function that “refuses” raises `Refusal`. A “locked game” is the one that `game_action` or
`change_game` hands to your function.

`python -m tests.kit.reference` writes this page from the signatures and docstrings.
"""


def api_page():
    modules = public_modules()
    links = " · ".join(f"[{name}](#{name.replace('.', '')})" for name in modules)
    page = f"{INTRODUCTION}\n{links}\n"
    for module in modules:
        page += f"\n## {module}\n\n{import_module(module).__doc__.splitlines()[0]}\n\n"
        names = public_names(module)
        for name in sorted(names, key=lambda name: (name.lower(), name)):
            page += entry(name, names[name])
    return page


def entry(name, found):
    text = f"- {heading(name, found.node)}\\\n  {found.doc}\n"
    if not isinstance(found.node, ast.ClassDef):
        return text
    members = filter(is_offered, defined_in(found.node, found.module).values())
    for doc, run in groupby(members, lambda member: member.doc or comment_on(member)):
        names = ", ".join(f"`{signature(each.name, each.node)}`" for each in run)
        text += f"  - {names}: {doc}\n" if doc else f"  - {names}\n"
    return text


def is_offered(member):
    is_validator = "classmethod" in decorators(member.node)
    return not (member.name.startswith("_") or member.name in PLUMBING or is_validator)


def heading(name, node):
    if not isinstance(node, ast.ClassDef):
        return f"`{signature(name, node)}`"
    if made := defined_in(node, "").get("__init__"):
        return f"`class {name}({parameters(made.node)})`"
    bases = ", ".join(map(ast.unparse, node.bases))
    return f"`class {name}`" + (f", which extends `{bases}`" if bases else "")


def signature(name, node):
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            returns = ast.unparse(node.returns).replace("'", "")
            if "property" in decorators(node):
                return f"{name}: {returns}"
            is_awaited = isinstance(node, ast.AsyncFunctionDef) and not any(
                each.endswith(("contextmanager", "fixture")) for each in decorators(node)
            )
            return f"{'async ' if is_awaited else ''}{name}({parameters(node)}) -> {returns}"
        case ast.AnnAssign(annotation=annotation, value=value):
            is_plain = value and not isinstance(value, ast.Call | ast.Dict)
            default = f" = {ast.unparse(value)}" if is_plain else ""
            return f"{name}: {ast.unparse(annotation).removeprefix('fields.')}{default}"
        case ast.TypeAlias(value=value) | ast.Assign(value=ast.Constant(int()) as value):
            return f"{name} = {ast.unparse(value)}"
    return name


def decorators(node):
    return [ast.unparse(each) for each in getattr(node, "decorator_list", ())]


def parameters(node):
    """As the caller sees them: without `self`, and with an id for the game of a `game_action`."""
    arguments = copy.deepcopy(node.args)
    leading = arguments.posonlyargs or arguments.args
    if leading and leading[0].arg == "self":
        del leading[0]
    if is_game_action(node):
        leading[0] = ast.arg("game_id", ast.Name("int"))
    for each in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs):
        if isinstance(each.annotation, ast.Constant):
            each.annotation = ast.Name(each.annotation.value)
    return ast.unparse(arguments)


def is_game_action(node):
    return any(each.startswith("game_action(") for each in decorators(node))
