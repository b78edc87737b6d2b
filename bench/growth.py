#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""What ten times the cells or levels costs the command line."""
from collections.abc import Callable
from functools import partial
from pathlib import Path

import maps
from measure import COST_HEADING, in_turn, judge, ratio, set_up

MOST = 12


def write_rows(path: Path, rows: int) -> None:
    maps.write_sea_level(path, 2000, rows)


# What grows, the file's extension, its writer, the smaller size, and an edit.
KINDS: list[tuple[str, str, Callable[[Path, int], None], int, str]] = [
    ("JSON level, rows of 2000", "json", write_rows, 200, "--cell layout:1,0=#"),
    ("JSON pack, levels", "json", maps.write_sea_pack, 100, "--level 9 --cell layout:1,0=#"),
    ("maps file, caves", "maps", maps.write_caves, 200, "--level 9 --cell map:2,2=r"),
    ("adventure, levels", "gam", maps.write_adventure, 100, "--level 9 --cell map:1,1=#"),
]


def main() -> None:
    with set_up(__doc__, rounds=3) as bench:
        print(f"{'':7}{COST_HEADING} {'and ten times as big':^26}")
        for kind, (title, extension, write, size, edit) in enumerate(KINDS):
            print(f"{title}: {size} and {10 * size}")
            files = {f"{kind}-{count}.{extension}": count for count in (size, 10 * size)}
            for name, count in files.items():
                write(bench.folder / name, count)
            for command in ("check", "info --json", f"edit -o out {edit}"):
                small, big = in_turn(bench.rounds, *(
                    partial(bench.run, bench.cli, *command.split(), name) for name in files))
                print(f"  {command.split()[0]:5}{small} {big} "
                      f"{judge(ratio(big, small), MOST, MOST)}", flush=True)


if __name__ == "__main__":
    main()
