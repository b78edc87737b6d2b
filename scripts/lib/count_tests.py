# SPDX-License-Identifier: GPL-3.0-or-later
"""Count the test cases in Meson's testlog.json. Meson's own totals count programs."""

import json
import re
import sys
from collections import Counter

TAP_RESULT = re.compile(r"^(not )?ok\b(.*)", re.MULTILINE)
PROGRAM_VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def count_cases(result: str, output: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for negated, rest in TAP_RESULT.findall(output):
        if re.search(r"#\s*(SKIP|TODO)", rest, re.IGNORECASE):
            counts["skipped"] += 1
        else:
            counts["failed" if negated else "passed"] += 1
    # A crash, a leak or a timeout fails a program without any of its cases saying so.
    verdict = PROGRAM_VERDICTS.get(result, "failed")
    if not counts or (verdict == "failed" and not counts["failed"]):
        counts[verdict] += 1
    return counts


def main(log_path: str) -> int:
    totals: Counter[str] = Counter()
    with open(log_path, encoding="utf-8") as log:
        for line in log:
            program = json.loads(line)
            totals += count_cases(program["result"], program.get("stdout") or "")
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")
    return 1 if totals["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
