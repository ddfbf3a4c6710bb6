"""What several benchmarks share. `make bench` does not run it."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from civbot_sandbox.standin import StandIn
from civbot_sandbox.testing import League


@asynccontextmanager
async def running_league() -> AsyncIterator[League]:
    with TemporaryDirectory() as folder:
        async with League(StandIn(), Path(folder), {}) as league:
            league.patience = 600  # plugins take minutes to count 50,000 imported games
            gc.collect()
            gc.freeze()  # as the `civbot` command does
            yield league
    gc.unfreeze()
