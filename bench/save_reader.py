"""Times a full read of the real saves against merely inflating them, and measures its memory."""

import resource
import sys
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import civ5save
from civ5save.container import join_chunks, unpack

SAVES = Path(__file__).resolve().parents[2] / "shared" / "data" / "saves"
ROUNDS = 3
MAX_RATIO = 2
MAX_MEGABYTES = 300


def inflate(stream: bytes) -> bytes:
    return zlib.decompressobj().decompress(stream)


def seconds(work: Callable[[bytes], object], data: bytes) -> float:
    start = time.process_time()
    work(data)
    return time.process_time() - start


def measure(path: Path) -> tuple[float, float]:
    """The best read and the best inflation, taken in turns so that both meet the same load."""
    data = path.read_bytes()
    stream, _ = join_chunks(data, unpack(data).body_at)
    rounds = [(seconds(civ5save.read, data), seconds(inflate, stream)) for _ in range(ROUNDS)]
    return min(read for read, _ in rounds), min(inflated for _, inflated in rounds)


def find_largest(paths: list[Path]) -> tuple[int, Path]:
    return max((len(unpack(path.read_bytes()).body), path) for path in paths)


def peak_megabytes(path: Path) -> float:
    civ5save.read(path.read_bytes())
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main() -> None:
    paths = [SAVES / f"{answer.stem}.Civ5Save" for answer in sorted(SAVES.glob("expected/*.json"))]
    if not paths:
        print("Save reader: skipped, as it needs the real saves in ../shared/data/saves")
        return
    # A process inherits its parent's peak, so this comes first and each step gets a new one.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        size, largest = pool.submit(find_largest, paths).result()
        peak = pool.submit(peak_megabytes, largest).result()
    times = [measure(path) for path in paths]
    reading, inflating = (sum(column) for column in zip(*times, strict=True))
    worst = max(read / inflated for read, inflated in times)
    rows = [
        (f"Full read of {len(paths)} real saves", f"{reading:.2f} s", ""),
        ("zlib merely inflating them", f"{inflating:.2f} s", ""),
        ("Read against inflate, in all", f"{reading / inflating:.2f}x", f"at most {MAX_RATIO}x"),
        ("Read against inflate, worst file", f"{worst:.2f}x", f"at most {MAX_RATIO}x"),
        ("Slowest read", f"{max(read for read, _ in times) * 1000:.0f} ms", ""),
        (f"Peak memory, {size / 1e6:.0f} MB body", f"{peak:.0f} MB", f"under {MAX_MEGABYTES} MB"),
    ]
    for name, value, target in rows:
        print(f"{name:<36}{value:>10}  {target}".rstrip())


if __name__ == "__main__":
    main()
