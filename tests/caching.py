"""Keeps, for a whole run, the work of libraries that a real process does only once.

Nearly every test starts the product anew, and would otherwise repeat that work.
"""

import importlib.metadata
import sys
from functools import cache

import jinja2
import pluggy
from werkzeug.routing import Rule


def cache_entry_points():
    """Has to be called before the product imports `entry_points`."""
    read = importlib.metadata.entry_points

    @cache
    def installed(**selection):
        return read(**selection)

    usual_path = list(sys.path)

    def entry_points(**selection):
        # A test that installs a plugin adds to the path, and gets the real search.
        return (installed if sys.path == usual_path else read)(**selection)

    importlib.metadata.entry_points = entry_points
    # Each look at a distribution's name or version would parse its whole README.
    parse = importlib.metadata.Distribution.metadata.fget
    importlib.metadata.Distribution.metadata = property(cache(parse))


def cache_hooks():
    """pluggy inspects each name in each of a plugin's modules, in search of a hook."""
    parse, parsed = pluggy.PluginManager.parse_hookimpl_opts, {}

    def parse_once(manager, plugin, name):
        value = getattr(plugin, "__dict__", {}).get(name)
        key = manager.project_name, id(value)
        if value is None or key not in parsed:
            parsed[key] = value, parse(manager, plugin, name)  # a kept value keeps its id
        return parsed[key][1]

    pluggy.PluginManager.parse_hookimpl_opts = parse_once


def cache_templates():
    compile_template, compiled = jinja2.Environment.compile, {}

    def compile_once(environment, source, name=None, filename=None, **options):
        if filename is None or options:
            return compile_template(environment, source, name, filename, **options)
        key = type(environment), source, name, filename
        if key not in compiled:
            compiled[key] = compile_template(environment, source, name, filename)
        return compiled[key]

    jinja2.Environment.compile = compile_once


def cache_routes():
    """Werkzeug generates and compiles two functions for each route."""
    compile_builder, compiled = Rule._compile_builder, {}

    def compile_once(rule, append_unknown=True):
        key = rule.rule, rule.subdomain, rule.host, repr(rule.defaults), append_unknown
        if key not in compiled:
            compiled[key] = compile_builder(rule, append_unknown)
        return compiled[key]

    Rule._compile_builder = compile_once
