# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual that the editor shows explains every rule, and none of its links leads nowhere."""

import os
import re
import unittest
from pathlib import Path
from xml.etree.ElementTree import parse

SOURCES = Path(__file__).resolve().parents[2] / "src"
PAGES = Path(os.environ["LEVELWRIGHT_BUILD"]) / "src/editor/manual/manual-pages.ui"
# A rule's name follows its severity, or is given to a variable, or is passed to one of these.
NAMING = re.compile(r'LW_SEVERITY_\w+,\s*(?:\w+ \? "[a-z-]+" : )?"[a-z-]+"|[ >]rule =[^;(]+;'
                    r'|(?:lw_compiler_error|report_extras)\(\s*\w+,\s*"[a-z-]+"')


def rules_in_sources():
    text = "".join(path.read_text() for path in SOURCES.rglob("*.[ch]"))
    constants = dict(re.findall(r'#define (\w+) ("[a-z-]+")', text))
    named = NAMING.findall(text) + [constants.get(name, "") for name in
                                    re.findall(r"LW_SEVERITY_\w+,\s*([A-Z_]+),", text)]
    return set(re.findall(r'"([a-z-]+)"', " ".join(named)))


@unittest.skipUnless(PAGES.exists(), "the editor is not built")
class Explained(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.manual = parse(PAGES).getroot()
        cls.places = {widget.get("id") for widget in cls.manual.iter("object")}

    def test_every_rule_has_an_explanation(self):
        records = [item.text.split("\t") for item in self.manual.iterfind("*[@id='rules']/*/item")]
        rules = rules_in_sources()
        self.assertLessEqual({"no-hints", "extra-start", "dungen-compatibility", "room-count",
                              "wrong-arguments", "artwork-size", "shortcut"}, rules)
        self.assertEqual(rules - {name for name, *_, place in records if place in self.places},
                         set())

    def test_every_passage_that_a_search_finds_has_its_place(self):
        records = [item.text.split("\t")
                   for item in self.manual.iterfind("*[@id='passages']/*/item")]
        self.assertEqual({len(record) for record in records}, {4})
        self.assertEqual({place for record in records for place in record[:2]} - self.places, set())

    def test_every_link_has_its_place(self):
        texts = " ".join(label.text or "" for label in self.manual.iter("property"))
        links = set(re.findall(r'<a href="(.*?)">', texts))
        self.assertIn("solver#proof-files", links)
        self.assertEqual(links - self.places, set())
