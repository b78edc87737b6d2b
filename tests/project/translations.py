# SPDX-License-Identifier: GPL-3.0-or-later
"""Every source with messages is listed, and the translations are sound and change only prose."""

import os
import subprocess
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PO = PROJECT / "po"


def output(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


class Translations(unittest.TestCase):
    def test_potfiles_is_up_to_date(self):
        self.assertEqual((PO / "POTFILES").read_text().splitlines(),
                         output(PROJECT / "scripts/translations", "--list").splitlines(),
                         "Run scripts/translations")

    def test_every_translation_is_listed_and_passes_the_checks_of_msgfmt(self):
        files = list(PO.glob("*.po"))
        self.assertCountEqual([file.stem for file in files], (PO / "LINGUAS").read_text().split())
        for file in files:
            subprocess.run(["msgfmt", "--check", "--output-file", os.devnull, file], check=True)
