# SPDX-License-Identifier: GPL-3.0-or-later
"""No failure gets lost on its way from a test to the last line of scripts/test."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]

SAMPLE = """
import unittest

class A(unittest.TestCase):
    def test_1_passes(self):
        print("not ok 7 only noise")
    def test_2_fails_twice(self):
        for i in range(2):
            with self.subTest(i):
                self.fail()
    def test_3_raises(self):
        raise OSError
    def test_4_skips(self):
        self.skipTest("why")

class B(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        raise OSError
    def test_never_runs(self):
        pass
"""


def run_on(script, text):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sample.py"
        file.write_text(text)
        return subprocess.run([sys.executable, PROJECT / script, file],
                              capture_output=True, text=True)


def count(*results):
    log = "".join(json.dumps({"result": result, "stdout": out}) + "\n" for result, out in results)
    return run_on("scripts/lib/count_tests.py", log).stdout.strip()


class Tap(unittest.TestCase):
    def test_each_case_is_one_line(self):
        done = run_on("tests/support/tap.py", SAMPLE)
        self.assertEqual(done.returncode, 1)
        self.assertEqual(done.stdout.splitlines(), [
            "ok 1 sample.A.test_1_passes",
            "not ok 2 sample.A.test_2_fails_twice",
            "not ok 3 sample.A.test_3_raises",
            "ok 4 sample.A.test_4_skips # SKIP why",
            "not ok 5 setUpClass (sample.B)",
            "1..5",
        ])

    def test_a_file_without_tests_fails(self):
        self.assertEqual(run_on("tests/support/tap.py", "").returncode, 1)


class Counting(unittest.TestCase):
    def test_cases_are_counted_and_not_programs(self):
        self.assertEqual(count(("OK", "1..3\nok 1 a\nok 2 b\nok 3 c # SKIP why\n"),
                               ("FAIL", "ok 1 a\nnot ok 2 b\nnot ok 3 c\n")),
                         "3 passed, 2 failed, 1 skipped")

    def test_a_program_that_dies_between_cases_is_a_failure(self):
        self.assertEqual(count(("ERROR", "ok 1 a\n"), ("TIMEOUT", "")),
                         "1 passed, 2 failed, 0 skipped")

    def test_a_program_without_tap_is_one_case(self):
        self.assertEqual(count(("OK", "fine\n"), ("SKIP", "")), "1 passed, 0 failed, 1 skipped")
