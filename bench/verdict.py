#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""From the end of a stroke to its verdict on the screen, in the real window, on a sample of the
levels under the folder that LEVELWRIGHT_CORPUS names."""
import os
import subprocess
import sys
from pathlib import Path

from measure import set_up
from screen import Screen
from solve import percentile

KINDS = (".lev", ".json", ".bd")


def report(title: str, rows: list[list[str]]) -> None:
    figures = [percentile([float(row[column]) for row in rows], percent)
               for column in (1, 2) for percent in (50, 90)]
    print(f"{title:26}{len(rows):8}", *(f"{figure:8.1f}" for figure in figures))


def main() -> None:
    with set_up(__doc__, rounds=1) as bench:
        if "LEVELWRIGHT_CORPUS" not in os.environ:
            sys.exit("LEVELWRIGHT_CORPUS must name a folder of levels")
        corpus = Path(os.environ["LEVELWRIGHT_CORPUS"]).resolve()
        files = sorted(path for path in corpus.rglob("*") if path.suffix in KINDS)
        program = bench.build / "bench/bench-verdict"
        with Screen(bench) as screen:
            lines = subprocess.check_output([program, *files], env=screen.environment, text=True)

    rows = [line.split("\t") for line in lines.splitlines()]
    print(f"{'':34} {'ms by the clock':>17} {'CPU ms':>17}")
    print(f"{'':26}{'strokes':>8}", *(f"{heading:>8}" for heading in ("median", "90%") * 2))
    for game in sorted({row[0] for row in rows}):
        report(game, [row for row in rows if row[0] == game])
    report("all", rows)


if __name__ == "__main__":
    main()
