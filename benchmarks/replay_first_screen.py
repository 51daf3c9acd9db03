"""Times `clinsim replay` from launch to its first screen in a pseudo-terminal, on a short run and on a long one.

Both runs are made of copies of the bundled cases' episodes, each with a trace of its own (1.3 GB in all).
The exit status is 1 where the long run takes more than twice the time of the short one.
"""

import argparse
import fcntl
import json
import os
import pty
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import clinsim
from clinsim.runs.jsonl import encode

SHORT = 40
FOOT_OF_THE_SCREEN = b"help"


def multiply(seed: Path, path: Path, episodes: int) -> None:
    shutil.copytree(seed, path, ignore=shutil.ignore_patterns("*.jsonl"))
    manifest = json.loads((seed / "run.json").read_bytes())
    manifest["cases"]["count"] = episodes
    (path / "run.json").write_text(json.dumps(manifest))
    rows = [row.model_dump() for row in clinsim.load(seed).rows()]
    traces = [(seed / "episodes" / f"{row['number']:06}.jsonl").read_bytes().split(b"\n", 1) for row in rows]
    starts = [json.loads(start) for start, _ in traces]
    with (path / "index.jsonl").open("wb") as index:
        for number in range(1, episodes + 1):
            at, naming = number % len(rows), {"number": number, "case_id": f"case-{number}"}
            index.write(encode(rows[at] | naming))
            (path / "episodes" / f"{number:06}.jsonl").write_bytes(encode(starts[at] | naming) + traces[at][1])


def first_screen(arguments: list[str], columns: int, rows: int) -> float:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": str(columns), "LINES": str(rows)}
    command = [sys.executable, "-m", "clinsim", "replay", *arguments]
    started, painted = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as viewer:
        os.close(theirs)
        try:
            while FOOT_OF_THE_SCREEN not in painted:
                painted += os.read(ours, 1 << 16)
            seconds = time.perf_counter() - started
        finally:
            viewer.kill()
            os.close(ours)
    if b"case-" not in painted:
        sys.exit(f"the first screen showed no episode: {painted[-500:]!r}")
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=40_000)
    parser.add_argument("--trials", type=int, default=5)
    settings = parser.parse_args()
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        seed = clinsim.run(policy="guideline", out=Path(folder, "seed")).path
        runs = {count: Path(folder, str(count)) for count in (SHORT, settings.episodes)}
        for count, path in runs.items():
            multiply(seed, path, count)
        print(f"{'median seconds':<28}{SHORT:>8,}{settings.episodes:>8,}   ratio")
        for name, opens_a_case, size in (
            ("the list, 80x24", False, (80, 24)),
            ("the list, 160x50", False, (160, 50)),
            ("the last case, 160x50", True, (160, 50)),
        ):
            launches = [[str(path), *[f"case-{count}"] * opens_a_case] for count, path in runs.items()]
            trials = [[first_screen(arguments, *size) for arguments in launches] for _ in range(settings.trials)]
            short, long = map(statistics.median, zip(*trials, strict=True))
            ratios.append(long / short)
            print(f"{name:<28}{short:>8.2f}{long:>8.2f}{long / short:>8.2f}")
    return int(max(ratios) > 2)


if __name__ == "__main__":
    sys.exit(main())
