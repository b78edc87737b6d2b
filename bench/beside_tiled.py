#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives Levelwright and Tiled the same maps, in turn, and prints ours ÷ Tiled's."""
import re
import shutil
from functools import partial

import maps
from measure import COST_HEADING, Bench, Cost, format_ratio, in_turn, ratio, set_up
from screen import Screen

SHORT_RUNS = 3  # times as many rounds for work that takes only milliseconds


def make_twin(bench: Bench, level: str, twin: str) -> None:
    """The level as TMX, less the copy of the original that Tiled would have to carry along."""
    bench.run(bench.cli, "convert", level, twin)
    path = bench.folder / twin
    path.write_text(re.sub(r' *<property name="levelwright:original".*\n', "", path.read_text()))


def report(work: str, costs: list[Cost]) -> None:
    ours, theirs = costs
    print(f"{work}\n  Levelwright {ours}\n  Tiled       {theirs}")
    print(f"  ratio       {format_ratio(ratio(ours, theirs))}", flush=True)


def compare(bench: Bench, rounds: int, ours: str, theirs: str) -> list[Cost]:
    return in_turn(rounds, partial(bench.run, bench.cli, *ours.split()),
                   partial(bench.run, *theirs.split()))


def compare_launches(bench: Bench) -> None:
    empty_window = str(bench.build / "bench/bench-empty-window")
    commands = [(bench.editor, "small.lev"), ("tiled", "--new-instance", "small.tmx"),
                (empty_window,)]
    with Screen(bench) as screen:
        ours, theirs, toolkit = in_turn(bench.rounds, *(
            partial(screen.cost_to_show, screen.final_picture(*command), *command)
            for command in commands))

    report("launch until the level is shown", [ours, theirs])
    print(f"an empty libadwaita window\n  {'':11} {toolkit}")
    print(f"  ratio       {format_ratio(ratio(toolkit, theirs))}")


def main() -> None:
    with set_up(__doc__, rounds=7) as bench:
        shutil.copy(maps.SMALL_LEVEL, bench.folder / "small.lev")
        maps.write_sea_level(bench.folder / "big.json", 1024, 1024)
        make_twin(bench, "small.lev", "small.tmx")
        make_twin(bench, "big.json", "big.tmx")
        many = bench.rounds * SHORT_RUNS
        print(f"{'':14}{COST_HEADING}")
        report("load, change a cell, save: 40×22",
               compare(bench, many, "edit small.lev --cell map:1,1=# -o out.lev --overwrite",
                       "tiled --export-map tmx small.tmx out.tmx"))
        report("the same, 1024×1024×4",
               compare(bench, bench.rounds,
                       "edit big.json --cell layout:1,0=# -o out.json --overwrite",
                       "tiled --export-map tmx big.tmx out.tmx"))
        report("40×22 to PNG",
               compare(bench, many, "render small.lev -o out.png",
                       "tmxrasterizer small.tmx out.png"))
        compare_launches(bench)


if __name__ == "__main__":
    main()
