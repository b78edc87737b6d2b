#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs `levelwright-cli solve` on one core over a folder of PyRunner levels, as they are drawn
and mirrored, and sums it up."""
import argparse
import json
import math
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

Result = dict[str, Any]
FOUND_FAULT = 1  # the status for a level that was not won
MAP_WIDTH = 40
TURNED_GATES = str.maketrans("<>[]()", "><][)(")


def solve(cli: Path, levels: list[Path], options: list[str]) -> list[Result]:
    command = [str(cli.resolve()), "solve", "--json", "--jobs", "1", *options, *map(str, levels)]
    run = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if run.returncode not in (0, FOUND_FAULT):
        sys.exit(f"{cli} ended with status {run.returncode}")
    return [json.loads(line) for line in run.stdout.splitlines()]


def mirror(level: Path, folder: Path) -> Path:
    """Writes the level into the folder with left and right exchanged."""
    lines = level.read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(lines):
        if line.startswith("map "):
            row = line.split()[1].ljust(MAP_WIDTH, ".")
            lines[number] = "map  " + row[::-1].translate(TURNED_GATES)
    (folder / level.name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder / level.name


def names(results: list[Result]) -> list[str]:
    return [Path(result["file"]).stem for result in results]


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def print_verdicts(results: list[Result], corpus: Path) -> None:
    won, lost, unknown = (
        [result for result in results if result["verdict"] == verdict]
        for verdict in ("winnable", "unwinnable", "unknown")
    )
    print(f"levels: {len(results)}")
    print(f"winnable: {len(won)}")
    print(f"unwinnable: {len(lost)}")
    for proof, count in Counter(result["proof"] for result in lost).most_common():
        print(f"  {proof}: {count}")
    print(f"unknown: {len(unknown)}", *names(unknown))
    listing = corpus / "winnable.txt"
    if listing.exists():
        missed = sorted(set(listing.read_text().split()) - set(names(won)))
        print(f"in winnable.txt but not won: {len(missed)}", *missed)
    times = [result["seconds"] * 1000 for result in won]
    if times:
        print(
            f"time to win: median {percentile(times, 50):.1f} ms, "
            f"90th percentile {percentile(times, 90):.1f} ms, longest {max(times):.0f} ms"
        )


def print_reliability(results: list[Result]) -> None:
    tries = [result["reliability"] for result in results if "reliability" in result]
    print(f"won levels with enemies: {len(tries)}")
    for title, count in (
        ("at least one seed", sum(seeds["won"] > 0 for seeds in tries)),
        ("every seed", sum(seeds["won"] == seeds["tried"] for seeds in tries)),
    ):
        print(f"  won for {title}: {count} ({count / max(len(tries), 1):.0%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the path of levelwright-cli")
    parser.add_argument("corpus", type=Path, help="a folder of .lev files")
    parser.add_argument("--budget", default="2", help="seconds for each level (default 2)")
    parser.add_argument("--nodes", help="a budget in nodes instead, the same on any machine")
    parser.add_argument("--reliability", action="store_true", help="play with the enemies too")
    arguments = parser.parse_args()

    levels = sorted(arguments.corpus.glob("*.lev"))
    if not levels:
        parser.error(f"there are no .lev files in {arguments.corpus}")
    options = ["--nodes", arguments.nodes] if arguments.nodes else ["--budget", arguments.budget]
    if not arguments.reliability:
        options += ["--rule", "enemies=false"]
    with tempfile.TemporaryDirectory() as folder:
        mirrored = [mirror(level, Path(folder)) for level in levels]
        for title, files in (("as drawn", levels), ("mirrored", mirrored)):
            print(f"== {title}")
            results = solve(arguments.cli, files, options)
            print_verdicts(results, arguments.corpus)
            if arguments.reliability:
                print_reliability(results)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"peak memory: {usage.ru_maxrss / 1024:.0f} MB")
    print(f"processor time: {usage.ru_utime + usage.ru_stime:.1f} s")


if __name__ == "__main__":
    main()
