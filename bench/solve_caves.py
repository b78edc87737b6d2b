#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs `levelwright-cli solve` on one core over each cave that a cases.jsonl names."""
import argparse
import json
import resource
from pathlib import Path

from solve import print_verdicts, solve


def list_caves(corpus: Path) -> list[tuple[str, int]]:
    cases = map(json.loads, (corpus / "cases.jsonl").read_text().splitlines())
    return sorted({(case["file"], case["cave"]) for case in cases})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the path of levelwright-cli")
    parser.add_argument("corpus", type=Path, help="a folder with cases.jsonl and its .bd files")
    parser.add_argument("--budget", default="10", help="seconds for each cave (default 10)")
    arguments = parser.parse_args()
    if not (arguments.corpus / "cases.jsonl").exists():
        parser.error(f"there is no cases.jsonl in {arguments.corpus}")

    results = []
    for file, cave in list_caves(arguments.corpus):
        options = ["--level", str(cave), "--budget", arguments.budget]
        [result] = solve(arguments.cli, [arguments.corpus / file], options)
        print(f"{file} {cave}: {result['verdict']} in {result['seconds']:.2f} s", flush=True)
        results.append({**result, "file": f"{Path(file).stem}:{cave}"})
    print_verdicts(results, arguments.corpus)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
