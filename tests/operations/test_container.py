"""deploy/serve, which runs `civbot run` in a container. A script plays `civbot`."""

import asyncio
import os
from pathlib import Path

import pytest

SERVE = Path(__file__).parents[2] / "deploy" / "serve"


@pytest.fixture
def serve(tmp_path):
    async def serve(script):
        (tmp_path / "civbot").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "civbot").chmod(0o700)
        return await asyncio.create_subprocess_exec(
            *(SERVE, "--only", "bot"),
            env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    return serve


@pytest.mark.parametrize(("script", "status"), [("exit 1", 1), ("kill -KILL $$", 137)])
async def test_a_crash_ends_the_container_so_that_it_is_restarted(serve, script, status):
    assert await (await serve(script)).wait() == status


async def test_a_stop_is_passed_on_and_waited_for(serve):
    process = await serve('trap "sleep 0.1; exit 0" TERM; echo "$@"; while :; do sleep 0.05; done')
    assert await process.stdout.readline() == b"run --only bot\n"
    process.terminate()
    assert await process.wait() == 0


async def test_a_wrong_token_is_not_tried_again(serve):
    process = await serve("exit 78")
    assert b"Not starting again" in await process.stdout.readline()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(process.wait(), 0.2)
    process.terminate()
    assert await process.wait() == 78
