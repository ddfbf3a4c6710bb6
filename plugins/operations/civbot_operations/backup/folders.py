"""The league's part of the data folder: the folder of each plugin."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from civbot.maintenance import UNFINISHED_RESTORE, installed_packages
from civbot_operations.backup.archive import Archive, file_member

MB = 2**20
# What must stay free for the league itself.
SPARE_BYTES = 200 * MB
# In a plugin's package. It is a file, since a plugin that is not loaded must not be imported.
NO_BACKUP = "no-backup"
# The last is what the tempfile module calls a file.
TEMPORARY = ("*.part", "*.tmp", "*.lock", "tmp" + "[a-z0-9_]" * 8)
# Within each plugin's folder, since that may be a disk of its own.
STAGE = "restore.part"


def league_folders(data_dir: Path, plugins: Iterable[str]) -> list[Path]:
    left_out = {
        name
        for name, package in installed_packages().items()
        if (spec := find_spec(package))
        and spec.origin
        and Path(spec.origin).with_name(NO_BACKUP).exists()
    }
    return [data_dir / name for name in sorted(set(plugins) - left_out)]


def files_in(folders: list[Path]) -> dict[str, Path]:
    """By their names within the data folder."""
    return {
        path.relative_to(folder.parent).as_posix(): path
        for folder in folders
        for parent, names in _walk(folder)
        for path in map(parent.joinpath, sorted(names))
    }


def change_times(folders: list[Path]) -> dict[Path, int]:
    """These differ once any file has been added, renamed or removed."""
    return {parent: parent.stat().st_mtime_ns for each in folders for parent, _names in _walk(each)}


def _walk(folder: Path) -> Iterator[tuple[Path, list[str]]]:
    for parent, subfolders, names in folder.walk(on_error=_unless_gone, follow_symlinks=True):
        subfolders[:] = filter(_is_lasting, subfolders)
        yield parent, list(filter(_is_lasting, names))


def _is_lasting(name: str) -> bool:
    return not any(fnmatch(name, pattern) for pattern in TEMPORARY)


def _unless_gone(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


@contextmanager
def swapped_in(archive: Archive, data_dir: Path, folders: list[Path]) -> Iterator[None]:
    """Gives the folders the archive's files alone, and their own again if the block fails."""
    moves: list[tuple[Path, Path]] = []
    with ExitStack() as stages, ExitStack() as undo:
        for folder in folders:
            names = [name for name in archive.manifest.files if name.startswith(f"{folder.name}/")]
            if names or folder.exists():
                stages.callback(shutil.rmtree, folder / STAGE, ignore_errors=True)
                moves += _stage(archive, folder, names)
        # A process that is killed from here on cannot undo, so the league must not start after it.
        mark = data_dir / UNFINISHED_RESTORE
        if not mark.exists():
            data_dir.mkdir(parents=True, exist_ok=True)
            mark.touch()
            undo.callback(mark.unlink)
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        yield
        undo.pop_all()
        mark.unlink()


def _stage(archive: Archive, folder: Path, names: list[str]) -> list[tuple[Path, Path]]:
    """Unpacks these files, and returns the renames that put them in place of the folder's own."""
    shutil.rmtree(folder / STAGE, ignore_errors=True)
    old, new = folder / STAGE / "old", folder / STAGE / "new"
    old.mkdir(parents=True)
    new.mkdir()
    for name in names:
        _unpack(archive, name, new / name.partition("/")[2])
    leaving = [(path, old / path.name) for path in folder.iterdir() if path.name != STAGE]
    return leaving + [(path, folder / path.name) for path in new.iterdir()]


def _unpack(archive: Archive, name: str, target: Path) -> None:
    member = archive.zip.getinfo(file_member(name))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.touch(member.external_attr >> 16 & 0o644 | 0o600)  # a secret stays private
    with archive.zip.open(member) as source, target.open("wb") as file:
        shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())
