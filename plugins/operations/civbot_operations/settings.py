from pathlib import Path

from pydantic import BaseModel, Field, field_validator


class Config(BaseModel):
    """The section `[plugins.operations]` of `config.toml`."""

    daily_backups: int = Field(7, ge=0)  # how many are kept; with 0, none is taken
    backup_folder: Path | None = None

    @field_validator("backup_folder")
    @classmethod
    def expands_home(cls, folder: Path | None) -> Path | None:
        return folder.expanduser() if folder and folder.parts else None  # "" means unset
