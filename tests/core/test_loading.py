import sys

import pytest

from civbot import Config, Refusal, contributions, current_app, hookspecs, load
from civbot.maintenance import installed_packages


def refusal(**plugins):
    with pytest.raises(Refusal) as raised:
        load(Config(plugins=plugins))
    return str(raised.value.reason)


def test_plugins_load_after_what_they_require_or_may_use(install):
    install("aaa", "requires = ('zzz',)\noptional = ('mmm', 'absent')")
    install("mmm")
    install("zzz", "requires = ('game',)")
    order = list(load(Config()).plugins)
    assert order[0] == "core"
    assert order.index("game") < order.index("zzz") < order.index("aaa")
    assert order.index("mmm") < order.index("aaa")


def test_leaving_a_plugin_out_leaves_out_those_that_require_it():
    loaded = load(Config(plugins={"webui": {"load": "false"}})).plugins
    assert "game" in loaded
    assert not {"webui", "overview"} & loaded.keys()


def test_a_broken_plugin_stops_the_start_by_name_unless_it_is_left_out(install):
    install("broken", "import no_such_library")
    assert "broken failed to load" in refusal()
    assert "no_such_library" in refusal()
    assert "broken" not in load(Config(plugins={"broken": {"load": False}})).plugins


def test_a_section_for_a_plugin_that_is_not_installed_is_refused():
    assert "ratngs, which is not installed" in refusal(ratngs={})


def test_a_missing_requirement_is_named(install):
    install("needy", "requires = ('absent',)")
    assert "needy requires absent" in refusal()


def test_a_cycle_is_named(install):
    install("hen", "requires = ('egg',)")
    install("egg", "requires = ('hen',)")
    assert any(circle in refusal() for circle in ("hen → egg → hen", "egg → hen → egg"))


@pytest.mark.parametrize(
    ("definition", "advice"),
    [
        ("async def help_topic(): ...", "The nearest is help_topics"),
        ("async def help_topics(server): ...", "server"),
        ("def help_topics(): ...", "`async def`"),
        ("async def cogs(): ...", "`def`"),
        ("async def help_topics(guild_id=1): ...", "without default values"),
    ],
)
def test_a_hook_that_could_never_run_is_refused_with_what_to_change(install, definition, advice):
    install("sloppy", f"from civbot import hookimpl\n@hookimpl\n{definition}")
    assert "sloppy" in refusal()
    assert advice in refusal()


def test_a_hook_imported_into_a_second_module_runs_once(install):
    hooks = "from civbot import hookimpl\n@hookimpl\nasync def help_topics(): ..."
    install("twice", "from probe_twice.hooks import help_topics", hooks=hooks)
    assert [each.plugin for each in load(Config()).listeners["help_topics"]].count("twice") == 1


async def test_an_owners_plugin_runs_in_place_of_a_bundled_one(run_with, caplog):
    own = await run_with("eventlog")
    assert current_app().plugins["eventlog"].package is own
    assert installed_packages()["eventlog"] == "probe_eventlog"
    assert "eventlog comes from probe_eventlog, in place of the bundled one" in caplog.text


def test_an_owners_plugin_wins_wherever_it_is_on_the_path(install):
    site = str(install("swap").parent)
    sys.path.remove(site)
    sys.path.append(site)
    assert load(Config()).plugins["swap"].package.__name__ == "probe_swap"


@pytest.mark.parametrize("name", ["swap", "saves", "draft", "lobbies"])
def test_bundled_plugins_take_no_namesake_for_the_plugin_that_they_build_on(install, name):
    install(name)
    plugins = load(Config()).plugins
    assert plugins[name].package.__name__ == f"probe_{name}"
    assert not [each.name for each in plugins.values() if name in (*each.requires, *each.optional)]
    assert ("recap" in plugins) == (name != "saves")


def test_tryfirst_and_trylast_come_before_and_after_the_dependency_order(install):
    source = "from civbot import hookimpl\nrequires = {}\n@hookimpl({}=True)\ndef cogs(): ..."
    install("aaa", source.format((), "trylast"))
    install("zzz", source.format(("game",), "tryfirst"))
    load(Config())
    order = [plugin for plugin, _cogs in contributions(hookspecs.cogs)]
    assert (order[:2], order[-1]) == (["zzz", "core"], "aaa")


@pytest.mark.parametrize(("kind", "keyword"), [("shout", "async def"), ("emit", "def")])
def test_a_hook_with_an_impossible_kind_is_refused(install, kind, keyword):
    specs = f"from civbot import hookspec\n@hookspec(kind='{kind}')\n{keyword} ping(): ..."
    install("sloppy", hookspecs=specs)
    assert "ping needs `async def`, and call, collect or emit" in refusal()
