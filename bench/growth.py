#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""What ten times the cells or levels costs the command line."""
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import maps
from measure import COST_HEADING, Bench, Cost, in_turn, judge, ratio, set_up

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


def measure_solving(bench: Bench) -> None:
    """The levels are tiny, so that what shows is the cost of finding and keeping their proofs."""
    counts = (2000, 20000)
    print(f"JSON pack, tiny levels: {counts[0]} and {counts[1]}")
    for count in counts:
        pack = {f"level{i}": {"layers": {"layout": ["E", "S"]}} for i in range(count)}
        (bench.folder / f"tiny-{count}.json").write_text(json.dumps(pack))

    def solve(count: int, options: list[str], afresh: bool) -> Cost:
        if afresh:
            (bench.folder / f"tiny-{count}.proof").unlink(missing_ok=True)
        return bench.run(bench.cli, "solve", "--nodes", "200", "--rule", "calm=true", *options,
                         f"tiny-{count}.json")

    for title, options, afresh in (("solve", [], True), ("keep", ["--save-proof"], True),
                                   ("again", ["--save-proof"], False)):
        small, big = in_turn(bench.rounds,
                             *(partial(solve, count, options, afresh) for count in counts))
        print(f"  {title:5}{small} {big} {judge(ratio(big, small), MOST, MOST)}", flush=True)


def measure_packing(bench: Bench) -> None:
    """The levels all have one file name, so that the bundle has to number them."""
    counts = (1000, 10000)
    print(f"adventure, levels of one name: {counts[0]} and {counts[1]}")
    text = (maps.EXAMPLES / "ascent/01-rock-bottom.lev").read_text()
    names = [f"namesakes/{i}/map.lev" for i in range(max(counts))]
    for name in names:
        (bench.folder / name).parent.mkdir(parents=True)
        (bench.folder / name).write_text(text)
    for count in counts:
        (bench.folder / f"namesakes-{count}.gam").write_text("\n".join(names[:count]))

    small, big = in_turn(bench.rounds, *(
        partial(bench.run, bench.cli, "pack", f"namesakes-{count}.gam", "-o", "namesakes.zip")
        for count in counts))
    print(f"  {'pack':5}{small} {big} {judge(ratio(big, small), MOST, MOST)}", flush=True)


def measure_legends(bench: Bench) -> None:
    counts = (2000, 20000)
    print(f"JSON level, legend entries: {counts[0]} and {counts[1]}")
    for count in counts:
        maps.write_long_legend(bench.folder / f"legend-{count}.json", count)

    for command in ("render -o legend.png --tile 16", "check", "info --json", "play --moves d30",
                    "solve --nodes 200"):
        small, big = in_turn(bench.rounds, *(
            partial(bench.run, bench.cli, *command.split(), f"legend-{count}.json")
            for count in counts))
        print(f"  {command.split()[0]:5}{small} {big} "
              f"{judge(ratio(big, small), MOST, MOST)}", flush=True)


def measure_converting(bench: Bench) -> None:
    for count in (10000, 100000):
        keywords = "".join(f"unknown{i} 1\n" for i in range(count))
        (bench.folder / f"keywords-{count}.lev").write_text(keywords + "map @$0\nmap ###\n")
    for count in (100, 1000):
        maps.write_adventure(bench.folder / f"converted-{count}.gam", count)

    for title, names in (
            ("PyRunner level, unknown keywords: 10000 and 100000",
             ("keywords-10000.lev", "keywords-100000.lev")),
            ("adventure to a pack, levels: 100 and 1000",
             ("converted-100.gam", "converted-1000.gam"))):
        print(title)
        small, big = in_turn(bench.rounds, *(
            partial(bench.run, bench.cli, "convert", name, "out.json", "--pack", "--overwrite")
            for name in names))
        print(f"  {'conv.':5}{small} {big} {judge(ratio(big, small), MOST, MOST)}", flush=True)


def main() -> None:
    with set_up(__doc__, rounds=3) as bench:
        print(f"{'':7}{COST_HEADING} {'and ten times as big':^26}")
        for kind, (title, extension, write, size, edit) in enumerate(KINDS):
            print(f"{title}: {size} and {10 * size}")
            files = {f"{kind}-{count}.{extension}": count for count in (size, 10 * size)}
            for name, count in files.items():
                write(bench.folder / name, count)
            for command in ("check", "info --json", f"edit -o out --overwrite {edit}"):
                small, big = in_turn(bench.rounds, *(
                    partial(bench.run, bench.cli, *command.split(), name) for name in files))
                print(f"  {command.split()[0]:5}{small} {big} "
                      f"{judge(ratio(big, small), MOST, MOST)}", flush=True)
        measure_solving(bench)
        measure_legends(bench)
        measure_packing(bench)
        measure_converting(bench)


if __name__ == "__main__":
    main()
