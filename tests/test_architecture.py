"""The design's rules, for every plugin that is installed."""

import ast
import re
import sys
from importlib import import_module
from importlib.metadata import requires
from pathlib import Path

import nextcord
import pytest
from tortoise.models import ModelMeta

import civbot
from civbot.db.connecting import model_modules
from civbot_devtools.migration_writer import draft_migrations

APP = civbot.load(civbot.Config())
PACKAGES = {plugin.package.__name__: plugin for plugin in APP.plugins.values()}
SQL_ON_MODELS = ("select", "select_one", "select_joined", "insert_rows")
each_plugin = pytest.mark.parametrize("plugin", APP.plugins.values(), ids=APP.plugins)


def foreign_imports(plugin):
    """Each (file, module, name) that the plugin takes from core or another plugin."""
    folder = Path(plugin.package.__file__).parent
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            found = []
            if isinstance(node, ast.ImportFrom) and not node.level:
                found = [(node.module, alias.name) for alias in node.names]
            elif isinstance(node, ast.Import):
                found = [(alias.name, None) for alias in node.names]
            for module, name in found:
                if PACKAGES.get(module.partition(".")[0], plugin) is not plugin:
                    yield file.relative_to(folder), module, name


@each_plugin
def test_a_plugin_uses_only_the_public_api_of_others(plugin):
    def is_public(module, name):
        if module.endswith(".hookspecs") or name == "hookspecs":
            return True
        is_door = module in PACKAGES or module in (
            "civbot.discord",
            "civbot.maintenance",
            "civbot_game.web",
        )
        return is_door and name in (None, *import_module(module).__all__)

    assert [each for each in foreign_imports(plugin) if not is_public(*each[1:])] == []


@each_plugin
def test_a_plugin_imports_an_optional_one_only_in_the_module_loaded_for_it(plugin):
    def is_allowed(file, module):
        other = PACKAGES[module.partition(".")[0]]
        if other.name in ("core", *plugin.requires):
            return True
        # A plugin is loaded only together with those that it requires.
        return other.name in plugin.optional and any(
            file.parts[0].removesuffix(".py") == each.extension
            for each in APP.plugins.values()
            if each.name in plugin.optional and other.name in (each.name, *each.requires)
        )

    assert [each for each in foreign_imports(plugin) if not is_allowed(*each[:2])] == []


def tables_of(plugin):
    module = plugin.module("models")
    models = vars(module).values() if module else ()
    return {
        each.Meta.table: each.__name__
        for each in models
        if isinstance(each, ModelMeta) and each.__module__.startswith(plugin.package.__name__)
    }


@each_plugin
def test_a_plugin_writes_no_sql_for_another_plugins_tables(plugin):
    """Core's tables are left out: any plugin's rows may be joined to their members."""
    others = [each for each in APP.plugins.values() if each.name not in ("core", plugin.name)]
    foreign = {table: model for each in others for table, model in tables_of(each).items()}
    named = re.compile(rf"\b(?:FROM|JOIN|INTO|UPDATE) \"?({'|'.join(foreign)})\b")
    models = set(foreign.values()) - set(tables_of(plugin).values())
    found = []
    for file in Path(plugin.package.__file__).parent.rglob("*.py"):
        if "migrations" in file.parts:
            continue
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Constant(str(text)):
                    found += [(file.name, table) for table in named.findall(text)]
                case ast.Call(ast.Name(function), [first, *_]) if function in SQL_ON_MODELS:
                    given = re.findall(r"\w+", ast.unparse(first))
                    found += [(file.name, model) for model in models.intersection(given)]
    assert found == []


@each_plugin
def test_every_text_is_translated(plugin):
    civbot.load(civbot.Config())
    assert civbot.untranslated(plugin.name) == []


@pytest.mark.parametrize("name", model_modules(APP))
async def test_no_model_change_lacks_its_migration(name):
    assert await draft_migrations(civbot.load(civbot.Config()), name, "pending") == {}


def test_core_has_at_most_twelve_modules_at_its_top():
    assert len(list(Path(civbot.__file__).parent.glob("*.py"))) <= 12


def test_the_suite_cannot_reach_beyond_loopback():
    # Raises the interpreter's own audit event, so no packet could leave even without the guard.
    with pytest.raises(PermissionError):
        sys.audit("socket.connect", None, ("example.invalid", 443))


def test_one_module_uses_nextcords_private_names_and_its_version_is_pinned():
    def borrows(file):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        own = {getattr(node, "name", None) for node in nodes}
        used = [node for node in nodes if isinstance(node, ast.Attribute)]
        stored = [node for node in used if isinstance(node.ctx, ast.Store)]
        own |= {node.attr for node in stored if ast.unparse(node.value) == "self"}
        return any(node.attr in private - own for node in used)

    source = (file.read_text("utf-8") for file in Path(nextcord.__file__).parent.rglob("*.py"))
    private = {name for text in source for name in re.findall(r"self\.(_[a-z]\w*)", text)}
    packages = (Path(plugin.package.__file__).parent for plugin in APP.plugins.values())
    files = (file for folder in packages for file in folder.rglob("*.py"))
    assert [file.name for file in files if borrows(file)] == ["overrides.py"]
    assert f"nextcord=={nextcord.__version__}" in requires("civbot")
