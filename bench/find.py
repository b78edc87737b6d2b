#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""What a pattern search of a folder costs. It should take under 0.5 s of processor for 5,000
levels, and at most twelve times as much as for 500."""
import random
import sys
from functools import partial
from pathlib import Path

from measure import COST_HEADING, in_turn, set_up

EXAMPLE = Path(__file__).resolve().parents[1] / "data/examples/lantern-mine.lev"
COUNTS = (500, 5000)
MOST_MS = 500
MOST_GROWTH = 12
PATTERN = ".$\n%%"


def write_levels(folder: Path, count: int) -> None:
    """Each level is the example with its rows in another order."""
    lines = EXAMPLE.read_text(encoding="utf-8").splitlines(keepends=True)
    rows = [line for line in lines if line.startswith("map ")]
    options = [line for line in lines if not line.startswith("map ")]
    dice = random.Random(count)
    folder.mkdir()
    for number in range(count):
        dice.shuffle(rows)
        (folder / f"map{number}.lev").write_text("".join(options + rows), encoding="utf-8")


def main() -> int:
    with set_up(__doc__, rounds=5) as bench:
        for count in COUNTS:
            write_levels(bench.folder / str(count), count)
        few, many = in_turn(bench.rounds, *(
            partial(bench.run, bench.cli, "find", str(count), "--pattern", PATTERN, "--mirror")
            for count in COUNTS))

    growth = many.processor / few.processor
    print(f"{'levels':>6} {COST_HEADING}\n{COUNTS[0]:6} {few}\n{COUNTS[1]:6} {many}")
    print(f"Ten times the levels cost {growth:.1f} times as much")
    return 0 if many.processor < MOST_MS and growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
