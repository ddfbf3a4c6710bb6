"""What Linux says of a running process."""

import os
from pathlib import Path

from tests.running import Process


def _fields(process: Process, file: str) -> list[str]:
    return Path(f"/proc/{process.child.pid}/{file}").read_text().rpartition(")")[2].split()


def megabytes(process: Process) -> float:
    """Resident memory. A save's worker is left out, since it ends with its file."""
    return int(_fields(process, "statm")[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(process: Process) -> float:
    return sum(map(int, _fields(process, "stat")[11:13])) / os.sysconf("SC_CLK_TCK")
