"""The folder of the backups that CivBot takes by itself. Files with other names are the owner's."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from civbot import current_app, plugin_config
from civbot_operations.settings import Config

type Kind = Literal["daily", "before-restore"]

_STAMP = "%Y%m%d-%H%M%S"


def shelf() -> Path:
    chosen = plugin_config(Config).backup_folder
    return chosen or current_app().config.data_dir / "operations" / "backups"


def new_name(kind: Kind) -> Path:
    shelf().mkdir(0o700, parents=True, exist_ok=True)
    stem = f"{kind}-{datetime.now(UTC):{_STAMP}}"
    twins = len(list(shelf().glob(f"{stem}*.zip")))
    return shelf() / (f"{stem}_{twins}.zip" if twins else f"{stem}.zip")


def shelved(kind: Kind) -> dict[Path, datetime]:
    """With the moment when each was taken, the oldest first."""
    names = (
        (path, re.fullmatch(rf"{kind}-(\d{{8}}-\d{{6}})(_\d+)?\.zip", path.name))
        for path in sorted(shelf().glob("*.zip"))
    )
    return {
        path: datetime.strptime(found[1], _STAMP).replace(tzinfo=UTC)
        for path, found in names
        if found
    }


def remove_drafts(kind: Kind) -> None:
    """What a killed backup has left. Only one of a kind is ever under way."""
    for path in shelf().glob(f"{kind}-*.zip.*.part"):
        path.unlink(missing_ok=True)


def in_utc(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"
