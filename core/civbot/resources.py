"""Where a package keeps its translations and migrations."""

from importlib.util import find_spec
from pathlib import Path


def package_folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


def resource_folder(package: str, name: str) -> Path:
    folder = package_folder(package) / name
    if package == "civbot" and not folder.exists():
        # A wheel carries core's folders inside the package; a checkout keeps them at its root.
        return folder.parents[2] / name
    return folder
