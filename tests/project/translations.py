# SPDX-License-Identifier: GPL-3.0-or-later
"""Every source with messages is listed, and the translations are sound and change only prose."""

import gettext
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PO = PROJECT / "po"
BUILD = Path(os.environ["LEVELWRIGHT_BUILD"])
CLI = BUILD / "src/cli/levelwright-cli"
GERMAN = "de/LC_MESSAGES/levelwright.mo"
PLAIN_LOCALE = Path("/usr/lib/locale/C.utf8")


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

    def test_translations_keep_the_names_of_keys_that_are_filled_in(self):
        template = (PO / "levelwright.pot").read_text(encoding="utf-8").replace('"\n"', "")
        marks = re.compile(r"\{[a-z-]{2,}\}")
        messages = list(filter(marks.search, re.findall(r'^msgid "(.*)"', template, re.MULTILINE)))
        self.assertTrue(messages)
        for language in (PO / "LINGUAS").read_text().split():
            catalogue = gettext.translation("levelwright", BUILD / "po", [language])
            for message in messages:
                self.assertCountEqual(marks.findall(catalogue.gettext(message)),
                                      marks.findall(message))


@unittest.skipUnless(PLAIN_LOCALE.is_dir(), "there is no locale to stand in for a German one")
class InGerman(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # Only the locale's name picks the catalogue, so no German locale need be installed.
        (self.folder / "de_DE.UTF-8").symlink_to(PLAIN_LOCALE)
        (self.folder / "a.lev").write_text("map\n###\n")

    def check(self, program, *options, locale="de_DE.UTF-8"):
        language = {"LOCPATH": str(self.folder), "LC_ALL": locale, "LANGUAGE": ""}
        return output(program, "check", "a.lev", *options, cwd=self.folder,
                      env=os.environ | language)

    def test_a_problem_line_keeps_its_severity_and_rule(self):
        self.assertRegex(self.check(CLI),
                         r": error: Das Level hat keinen Spielerstart \[[a-z-]+\]")

    def test_json_changes_only_in_its_messages(self):
        german, english = (json.loads(self.check(CLI, "--json", locale=locale))
                           for locale in ("de_DE.UTF-8", "C"))
        self.assertTrue(english["problems"])
        for ours, theirs in zip(german["problems"], english["problems"]):
            self.assertNotEqual(ours.pop("message"), theirs.pop("message"))
        self.assertEqual(german, english)

    def test_the_catalogue_is_found_under_any_prefix(self):
        program = self.folder / "bin/levelwright-cli"
        for source, copy in ((CLI, program),
                             (BUILD / "po" / GERMAN, self.folder / "share/locale" / GERMAN)):
            copy.parent.mkdir(parents=True)
            shutil.copy(source, copy)
        self.assertIn("Spielerstart", self.check(program))
