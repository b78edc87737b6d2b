# SPDX-License-Identifier: GPL-3.0-or-later
"""Users' text and users' locale, in the real window."""

import json
import shutil
import subprocess

from desktop import EDITOR, WindowTest, end, lev

CLI = EDITOR.parents[1] / "cli/levelwright-cli"
# Broken as markup, so GTK warns wherever it is taken for that; and a crash as a format.
ODD = "<b>R&D_1 %s%n \"q\""
WORD = "<b>&_%s%n"
SEA = {"name": ODD, "layers": {"layout": ["#####", "#S.E#", "#####"], "currents": ["", "..&"]},
       "currentsLegend": {"&": {"dx": 1.5, "dy": 0}}}
FILES = {
    f"{ODD}.lev": lev("@.$=", "####",
                      options=f"meta {ODD}\nhint {ODD}\nartwork {WORD}\n{WORD} 1\n"),
    f"{ODD}.gam": f"{ODD}.lev\n{WORD}.lev\n",
    f"{ODD}.json": json.dumps({ODD: SEA, WORD: SEA}),
    f"{ODD}.maps": f"LEVEL\nNAME {ODD}\nWIDTH 4\nHEIGHT 3\nMAPSTART\nWWWW\nWPXW\nWWWW\nMAPEND\n",
    f"{ODD}.bd": f"[BDCFF]\n[game]\n[cave]\nName={ODD}\nAuthor={ODD}\nInitialFill={WORD}\n"
                 "[/cave]\n",
    f"{ODD}.txt": f"name : {ODD}\nplayer : {ODD}\nrooms : 4\n{WORD} : 2\ndefine player\nhp : 9\n"
                  f"define monster {WORD}\nchar : &\ndefine spell &\nname : {ODD}\nhealth = 1;\n",
    f"{ODD}.props": f"type = cave\ntitle = {ODD}\nunseen = 0\nfloor = 10\nexits = 1\n"
                    f"exit[0].level = {ODD}.props\nmonsters = 1\nmonster[0].type = {WORD}\n"
                    "monster[0].chance = 300\n",
    "beings.sects": f"begin section {WORD}\nname = {ODD}\nalive = 1\nend section\n",
}


class Text(WindowTest):
    def test_is_never_markup_or_a_format(self):
        for name, text in FILES.items():
            (self.folder / name).write_text(text)
        with open(self.folder / ".log", "w") as log:
            editor = subprocess.Popen([EDITOR, *FILES], env=self.environment, cwd=self.folder,
                                      stderr=log)
        self.addCleanup(end, editor)
        for name in reversed(FILES):
            self.wait_for_title(name)
            self.keys("ctrl+w")
        self.wait_for(self.title, "Levelwright")
        self.assertNotIn("markup", (self.folder / ".log").read_text())

    def test_survives_json_and_tiled_maps(self):
        (self.folder / "a.lev").write_text(FILES[f"{ODD}.lev"])
        for name in "a.tmx", "a.tmj":
            self.output(CLI, "convert", self.folder / "a.lev", self.folder / name)
            told = json.loads(self.output(CLI, "info", "--json", self.folder / name))
            options = told["levels"][0]["options"]
            self.assertEqual((options["meta"], options["hint"]), (ODD, [ODD]))


class DecimalComma(WindowTest):
    def setUp(self):
        super().setUp()
        if shutil.which("localedef"):
            self.output("localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE")
        self.environment |= {"LOCPATH": str(self.folder), "LC_NUMERIC": "de_DE"}
        if self.output("locale", "decimal_point").strip() != b",":
            self.skipTest("no locale with a decimal comma can be made here")

    def test_changes_no_number_in_a_file(self):
        text = json.dumps(SEA | {"name": "Cove"}, indent=2)
        path = self.edit("a.json", text)
        self.keys("ctrl+shift+c")
        self.wait_for(lambda: b'"dx": 1.5' in self.clipboard())
        self.output(CLI, "edit", path, "--option", "currentsLegend.&.dx=2.25")
        self.assertEqual(path.read_text(), text.replace("1.5", "2.25"))
        self.wait_for(lambda: self.keys("ctrl+shift+c") or b'"dx": 2.25' in self.clipboard())
        run = json.loads(self.output(CLI, "play", path, "--moves", "", "--json"))
        self.assertEqual(run["x"], 1.5)


class SourceLimits(WindowTest):
    """The source view takes typing up to its limits, and past them leaves the file alone."""

    def type_in_source(self):
        self.keys("ctrl+u")
        self.wait_for_state("view", "source")
        self.keys("semicolon")

    def assert_only_painted(self, name, text, painted):
        path = self.edit(name, text)
        self.type_in_source()
        self.keys("ctrl+u", "Delete")
        self.save_and_expect(path, painted)

    def test_a_line_at_the_limit_can_be_typed_in(self):
        text = lev("#") + ";" * 50_000 + "\n"
        path = self.edit("a.lev", text)
        self.type_in_source()
        self.save_and_expect(path, ";" + text)

    def test_a_longer_line_is_not_shown(self):
        comment = ";" * 50_001 + "\n"
        self.assert_only_painted("a.lev", lev("#") + comment, lev(".") + comment)

    def test_a_larger_file_is_not_shown(self):
        text = json.dumps({"layers": {"layout": ["#####", "#S.E#", "#####"]}})
        padding = (" " * 1023 + "\n") * 24 * 1024
        text += padding[len(text) - 1:]
        self.assert_only_painted("a.json", text, text.replace("#", ".", 1))
