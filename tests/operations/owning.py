"""What a server's owner does at the terminal, and ways to see what came of it."""

import asyncio
import os
import sys
from dataclasses import dataclass

import pytest
from tortoise import Tortoise

from civbot import Refusal, load, open_database


@dataclass
class Run:
    status: int
    output: str
    errors: str


async def civbot(folder, *arguments, typed="", **config):
    """The real command. `config` holds keys of config.toml, with `__` for a dot."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "civbot", *map(str, arguments)),
        cwd=folder,
        env=os.environ
        | {"PYTHONPATH": os.pathsep.join(sys.path)}  # for the plugins that a test installs
        | {f"CIVBOT_{key.upper()}": str(value) for key, value in config.items()},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    output, errors = await child.communicate(typed.encode())
    return Run(child.returncode, output.decode(), errors.decode())


async def refusal(doing):
    with pytest.raises(Refusal) as raised:
        await doing
    return str(raised.value.reason)


async def stored_rows():
    """Every table as the models read it, which shares no code with the backup."""
    models = [model for app in Tortoise.apps.values() for model in app.values()]
    return {
        model._meta.db_table: await model.all().order_by(model._meta.pk_attr).values()
        for model in models
    }


def stored_files(data_dir):
    """The data folder, but for the database with its locks, and CivBot's own backups."""
    return {
        path.relative_to(data_dir).as_posix(): path.read_bytes()
        for path in data_dir.rglob("*")
        if path.is_file()
        and not path.name.startswith("civbot.sqlite3")
        and path.parent.name != "backups"
    }


async def everything(config):
    async with open_database(load(config)):
        return await stored_rows(), stored_files(config.data_dir)
