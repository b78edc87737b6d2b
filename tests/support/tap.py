# SPDX-License-Identifier: GPL-3.0-or-later
"""Run a file of unittest cases and report each in TAP.

Usage: python3 tap.py FILE.py [CLASS[.METHOD]...]
"""

import contextlib
import importlib
import sys
import unittest
from pathlib import Path
from typing import TextIO


class TapResult(unittest.TestResult):
    """Prints one line for each test, however many of its subtests fail."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self.stream = stream
        self.count = 0
        self.failed = False

    def line(self, passed: bool, name: str, directive: str = "") -> None:
        self.count += 1
        self.failed |= not passed
        verdict = "ok" if passed else "not ok"
        print(f"{verdict} {self.count} {name}{directive}", file=self.stream, flush=True)

    def report_fixtures(self) -> None:
        """A class's or a module's set-up fails, or skips, outside any test."""
        for fixture, trace in self.errors:
            print(trace, file=sys.stderr)
            self.line(False, fixture.id())
        for fixture, reason in self.skipped:
            self.line(True, fixture.id(), f" # SKIP {reason}")
        self.errors, self.skipped = [], []

    def startTest(self, test: unittest.TestCase) -> None:
        self.report_fixtures()
        super().startTest(test)

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        faults = self.errors + self.failures
        faults += [(case, "Passed, but should have failed") for case in self.unexpectedSuccesses]
        for case, trace in faults:
            print(f"{case}\n{trace}", file=sys.stderr)
        skip = f" # SKIP {self.skipped[0][1]}" if self.skipped and not faults else ""
        self.line(not faults, test.id(), skip)
        self.errors, self.failures, self.skipped, self.unexpectedSuccesses = [], [], [], []


def main(arguments: list[str]) -> int:
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    path, names = Path(arguments[0]).resolve(), arguments[1:]
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.parent))
    result = TapResult(sys.stdout)
    # What a test prints must not be taken for a result.
    with contextlib.redirect_stdout(sys.stderr):
        module = importlib.import_module(path.stem)
        loader = unittest.defaultTestLoader
        if names:
            loader.loadTestsFromNames(names, module).run(result)
        else:
            loader.loadTestsFromModule(module).run(result)
    result.report_fixtures()
    if result.count == 0:
        result.line(False, f"{path.name} has no tests")
    print(f"1..{result.count}")
    return int(result.failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
