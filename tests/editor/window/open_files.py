# SPDX-License-Identifier: GPL-3.0-or-later
"""Every tab and dialog of the real window sees each file as it is now, saved or not."""

import shutil
import subprocess
from pathlib import Path

from desktop import end, lev
from reader import ReaderTest

EXAMPLES = Path(__file__).resolve().parents[3] / "data/examples"
WINNABLE = lev("@.$0", "%%%%")
# No check can tell that this is lost: each piece of gold can be reached, but not both.
TWO_PITS = lev("..@..", ".%%%.", "$0%0$", "%%%%%")
# The search of this takes longer than the pauses in the log that is written beside it.
HARD = lev("@............=%", "#######.#####=%", "##########$.#=%", "#####.#.###..=%",
           "#.#######$###=%", "######$######=%", "...##$.##$##$=%", "###$#.##$##$#=%",
           "............0=%", "%%%%%%%%%%%%%%%")


class OpenFiles(ReaderTest):
    def says(self, words):
        return any(words in node.name for node in self.read_window())

    def write_adventure(self, level):
        (self.folder / "a.lev").write_text(level)
        (self.folder / "all.gam").write_text("a.lev\n")

    def expect_export_to_object(self):
        self.keys("ctrl+e")
        self.wait_for(self.title, "Export")
        self.click_at(*self.middle_of("Bundle"))
        self.wait_for_control("Export Anyway…")

    def test_an_unsaved_text_that_does_not_parse_shows_on_the_card_and_in_the_export(self):
        self.write_adventure(WINNABLE)
        self.launch("all.gam", "a.lev", title="a.lev")
        self.wait_for_state("verdict", "winnable")
        self.keys("ctrl+u")
        self.wait_for_state("view", "source")
        self.keys("ctrl+a")
        self.type("oops")
        self.keys("ctrl+Tab")
        self.wait_for_title("all.gam")
        self.wait_for(lambda: self.says(": Cannot be read"))
        self.expect_export_to_object()

    def test_the_export_agrees_with_the_status_bar(self):
        self.edit("pits.lev", TWO_PITS)
        self.wait_for_state("verdict", "unwinnable")
        self.expect_export_to_object()

    def test_a_layout_hears_of_unsaved_changes_to_its_beings(self):
        data = shutil.copytree(EXAMPLES / "thornmere", self.folder / "thornmere") / "data"
        beings = (data / "beings.sects").read_text()
        self.launch(data / "shrine.lvl", data / "beings.sects", title="beings.sects")
        self.keys("ctrl+Home")
        line = beings.splitlines().index("begin section drake")
        self.keys(*["Down"] * line, "End", "s")
        self.wait_until_modified()
        self.keys("ctrl+Tab")
        self.wait_for_title("shrine.lvl")
        self.wait_for(lambda: self.says("“drake”"))

    def test_a_busy_folder_does_not_starve_the_verdicts(self):
        self.write_adventure(HARD)
        build = subprocess.Popen("while :; do echo busy >> build.log; sleep 0.2; done", shell=True,
                                 cwd=self.folder)
        self.addCleanup(end, build)
        self.launch("all.gam", title="all.gam")
        verdicts = (": Winnable", ": Unwinnable", ": Unknown")
        self.wait_for(lambda: any(map(self.says, verdicts)))

    def test_a_tab_follows_its_folder_when_that_is_renamed(self):
        (self.folder / "old").mkdir()
        (self.folder / "old/a.lev").write_text(WINNABLE)
        self.launch("old/a.lev", title="a.lev")
        self.wait_for_state("verdict", "winnable")
        (self.folder / "old").rename(self.folder / "new")

        remembered = self.folder / ".state/levelwright/state.ini"
        self.wait_for(lambda: "/new/a.lev" in remembered.read_text())
        (self.folder / "new/a.lev").write_text(TWO_PITS)
        self.wait_for_state("verdict", "unwinnable")
