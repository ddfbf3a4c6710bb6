"""Bundles core and every plugin of this tree into the one `civbot` distribution.

With CIVBOT_CORE_ONLY=1 the wheel holds core alone, for use with separately built plugins.
"""

import os
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface


def bundled_plugins(root: str) -> dict[Path, dict[str, Any]]:
    if os.environ.get("CIVBOT_CORE_ONLY"):
        return {}
    files = [Path(root, "webui/pyproject.toml"), *Path(root).glob("plugins/*/pyproject.toml")]
    return {file.parent: tomllib.loads(file.read_text("utf-8")) for file in sorted(files)}


class Metadata(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        dependencies = set(self.config["core-dependencies"])
        extras: dict[str, list[str]] = {}
        entry_points = {}
        for plugin in bundled_plugins(self.root).values():
            project = plugin["project"]
            dependencies.update(d for d in project["dependencies"] if not d.startswith("civbot"))
            for extra, needs in project.get("optional-dependencies", {}).items():
                extras.setdefault(extra, []).extend(needs)
            entry_points.update(project["entry-points"]["civbot"])
        metadata["dependencies"] = sorted(dependencies)
        metadata["optional-dependencies"] = extras
        metadata["entry-points"] = {"civbot": entry_points}


class Files(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        plugins = bundled_plugins(self.root)
        if version == "editable":
            self.scratch = TemporaryDirectory()
            paths = Path(self.scratch.name, "civbot_plugins.pth")
            paths.write_text("".join(f"{folder}\n" for folder in plugins), "utf-8")
            build_data["force_include_editable"] = {str(paths): paths.name}
            return
        included = build_data["force_include"]
        for name in ("locales", "migrations"):
            included[str(Path(self.root, name))] = f"civbot/{name}"
        for folder, plugin in plugins.items():
            for package in plugin["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
                included[str(folder / package)] = package
