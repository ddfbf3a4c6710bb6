"""Fixtures that install a plugin for the length of one test."""

import importlib
import sys
from textwrap import dedent

import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a plugin for one test: `install("name", init="…", cog="…")`."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def install(name, init="", **files):
        package = site / f"probe_{name}"
        package.mkdir(exist_ok=True)
        for module, source in {"__init__": init, **files}.items():
            (package / f"{module}.py").write_text(dedent(source), "utf-8")
        info = site / f"probe_{name}-1.0.dist-info"
        info.mkdir(exist_ok=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: probe_{name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[civbot]\n{name} = probe_{name}\n")
        importlib.invalidate_caches()
        importlib.metadata.FastPath.__new__.cache_clear()
        return package

    yield install
    for module in [name for name in sys.modules if name.startswith("probe_")]:
        del sys.modules[module]


@pytest.fixture
def run_with(install, league):
    """Installs a plugin, restarts the bot with it, and returns its package."""

    async def run_with(name, init="", **files):
        install(name, init, **files)
        await league.restart()
        return importlib.import_module(f"probe_{name}")

    return run_with
