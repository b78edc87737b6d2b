# SPDX-License-Identifier: GPL-3.0-or-later
"""What the benchmarks share: their arguments, a private home, and the cost of a command."""
import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

FOUND_FAULT = 1  # the status of `check` for a level with an error
SETTINGS = {
    ".config/mapeditor.org/tiled.conf": "[Install]\nCheckForUpdates=false\nDisplayNews=false\n",
    ".config/gtk-4.0/settings.ini": "[Settings]\ngtk-font-name=Cantarell 11\n",
}


class Cost(NamedTuple):
    elapsed: float  # ms
    processor: float  # ms
    memory: float  # MiB resident, at the peak

    def __str__(self) -> str:
        return f"{self.elapsed:8.1f} {self.processor:9.1f} {self.memory:7.1f}"


COST_HEADING = f"{'ms':>8} {'CPU ms':>9} {'MiB':>7}"


@dataclass
class Bench:
    build: Path
    cli: str
    editor: str
    rounds: int
    folder: Path
    environment: dict[str, str]

    def run(self, *command: str) -> Cost:
        """GNU time gives the memory, since a child of ours would count as at least our size."""
        start = time.perf_counter()
        process = subprocess.Popen(
            ["time", "--quiet", "--format=%M", "--output=/dev/stderr", *command], cwd=self.folder,
            env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        assert process.stderr
        with process.stderr:
            said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, FOUND_FAULT if "check" in command else 0):
            sys.exit(f"{' '.join(command)} ended with status {process.returncode}:\n{said}")
        return Cost(elapsed * 1000, (usage.ru_utime + usage.ru_stime) * 1000,
                    int(said.split()[-1]) / 1024)


def in_turn(rounds: int, *trials: Callable[[], Cost]) -> list[Cost]:
    """The median cost of each trial. They take turns, so that other work hinders them alike."""
    table = [[trial() for trial in trials] for _ in range(rounds)]
    return [median(costs) for costs in zip(*table)]


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(*(statistics.median(values) for values in zip(*costs)))


def ratio(cost: Cost, base: Cost) -> Cost:
    return Cost(*(a / b for a, b in zip(cost, base)))


def format_ratio(times: Cost) -> str:
    return f"{times.elapsed:8.2f} {times.processor:9.2f} {times.memory:7.2f}"


def judge(times: Cost, most_time: float, most_memory: float) -> str:
    held = times.elapsed <= most_time and times.memory <= most_memory
    target = f"time ≤ {most_time}, memory ≤ {most_memory}"
    return f"{format_ratio(times)}  {target}: {'holds' if held else 'MISSED'}"


@contextmanager
def set_up(description: str | None, rounds: int) -> Iterator[Bench]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("build", type=Path, help="the folder of an optimised build")
    parser.add_argument("--rounds", type=int, default=rounds, help="runs for each median")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    cli = build / "src/cli/levelwright-cli"
    editor = build / "src/editor/levelwright"
    if not cli.exists():
        parser.error(f"there is no {cli}")
    with tempfile.TemporaryDirectory() as home:
        for name, text in SETTINGS.items():
            Path(home, name).parent.mkdir(parents=True)
            Path(home, name).write_text(text)
        yield Bench(build, str(cli), str(editor), arguments.rounds, Path(home), {
            "PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8",
            "QT_QPA_PLATFORM": "offscreen",
        })
