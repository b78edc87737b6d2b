#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes a picture of each page and dialog of the real editor, light and dark, to be looked at.

The editor fills a private desktop and works on copies of the examples. A window that does not fit
the screen is named, and makes the exit status 1.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOURS = ["welcome", "games", "advice", "dialogs", "sides", "adventure", "artwork", "studios",
         "folder"]
RESTING_LOOKS = 4  # in a row, a tenth of a second apart
MOST_LOOKS = 60  # An animated page never rests.

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path, help="where the pictures go")
parser.add_argument("--size", default="1024x600", metavar="WxH", help="of the screen")
parser.add_argument("--tour", choices=TOURS, action="append", help="take only these pictures")
parser.add_argument("--build", type=Path, default=ROOT / "_build/optimised",
                    help="the build folder, if not the one that scripts/test makes")
OPTIONS = parser.parse_args()

os.environ["LEVELWRIGHT_BUILD"] = str(OPTIONS.build.resolve())
sys.path.insert(0, str(ROOT / "tests/support"))
import desktop  # noqa: E402

desktop.WIDTH, desktop.HEIGHT = map(int, OPTIONS.size.split("x"))
CLI = OPTIONS.build.resolve() / "src/cli/levelwright-cli"


class Screenshots(desktop.WindowTest):
    def set_theme(self, theme):
        """The editor follows its settings file, so one launch serves for both themes."""
        path = Path(self.environment["HOME"], ".config/glib-2.0/settings/keyfile")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name("draft")
        draft.write_text(f"[org/levelwright/Levelwright]\ntheme='{theme}'\n")
        draft.replace(path)
        self.theme = theme

    def is_resting(self):
        threads = self.output("ps", "-L", "-o", "state=", "-p", str(self.editor.pid))
        return set(threads.split()) == {b"S"}

    def rest(self):
        """Waits until the editor has finished searching and drawing."""
        resting = 0
        for _ in range(MOST_LOOKS):
            time.sleep(0.1)
            resting = resting + 1 if self.is_resting() else 0
            if resting == RESTING_LOOKS:
                return

    def act(self, action, parameter=None):
        self.bus_call("Activate", action, f"[<{parameter}>]" if parameter else "[]", "{}")
        self.rest()

    def open(self, name):
        self.act("open-path", f"b'{self.folder / 'examples' / name}'")

    def close(self, tabs=1):
        for _ in range(tabs):
            self.act("close-tab")

    def cli(self, *arguments):
        subprocess.run([CLI, *arguments], cwd=self.folder / "examples", check=True,
                       stdout=subprocess.DEVNULL)

    def shoot(self, name):
        for theme in sorted(["light", "dark"], key=lambda theme: theme != self.theme):
            self.set_theme(theme)
            self.rest()
            self.output("import", "-window", "root", "-quality", "10",
                        f"png24:{OPTIONS.folder}/{name}-{OPTIONS.size}-{theme}.png")

        self.assertIsNone(self.editor.poll(), f"The editor died at {name}")
        geometry = self.output("xdotool", "getactivewindow", "getwindowgeometry").decode()
        width, height = map(int, re.search(r"(\d+)x(\d+)", geometry).groups())
        if width > desktop.WIDTH or height > desktop.HEIGHT:
            self.too_large.append(f"{name} is {width}x{height}")

    def shoot_dialog(self, name, action):
        self.act(action)
        self.shoot(name)
        self.keys("Escape")
        self.rest()

    def tour_welcome(self):
        self.shoot("welcome")

    def tour_games(self):
        self.cli("convert", "three-caves.maps", "three-caves.bd")
        for game, name in [("pyrunner", "gatehouse.lev"), ("anemone", "pearl-grotto.json"),
                           ("boulderdash", "three-caves.maps"), ("bdcff", "three-caves.bd")]:
            self.open(name)
            self.shoot(f"level-{game}")
            self.act("panes")
            self.shoot(f"level-{game}-panes")
            self.close()

    def tour_advice(self):
        (self.folder / "examples/walled.lev").write_text(
            desktop.lev(*[""] * 17, "......$", ".....%%%", "", ".@..$.....0", "%" * 40))
        self.open("walled.lev")
        self.act("go-to-mends")
        self.shoot("mends")
        self.close()

        self.open("ascent/02-the-geode.lev")
        self.act("study")
        self.shoot("study")
        self.act("study")
        self.shoot_dialog("runs", "list-runs")
        self.act("watch")
        self.act("pause")
        self.shoot("playtest")
        self.act("stop")
        self.close()

    def tour_dialogs(self):
        self.open("pearl-grotto.json")
        self.shoot_dialog("resize", "resize")
        self.close()

        self.open("lantern-mine.lev")
        for action in ["export", "preferences", "rename-file", "commands", "shortcuts",
                       "go-to-cell", "edit-note", "add-stamp", "new-artwork", "about"]:
            self.shoot_dialog(action, action)
        self.shoot_dialog("manual", "help")
        self.keys("F10")
        self.shoot("main-menu")
        self.keys("t")
        self.shoot("tab-menu")
        self.keys("Escape")
        self.rest()

        self.act("source")
        self.act("replace")
        self.type("hint")
        self.shoot("source-search")
        self.close()

    def tour_sides(self):
        self.open("gatehouse.lev")
        self.open("lantern-mine.lev")
        self.act("side-by-side")
        self.shoot("side-by-side")
        self.act("side-by-side")

        self.act("shift", "(1, 0)")
        self.shoot_dialog("compare-with-saved", "compare-with-saved")
        self.act("undo")
        self.close(2)

    def tour_adventure(self):
        self.open("ascent.gam")
        self.shoot("adventure")
        self.shoot_dialog("export-adventure", "export")
        self.close()

    def tour_artwork(self):
        self.cli("artwork", "export", "mines", "-o", "sheet.png")
        self.cli("artwork", "import", "sheet.png", "my-mines", "--no-link")
        self.open("my-mines")
        self.shoot("artwork")
        self.keys("alt+c")
        self.shoot("close-up")

        self.act("cut-sheet")
        self.choose_file("examples/sheet.png", lambda: "Cut Sheets" in self.title())
        self.shoot("slicer")
        self.keys("Escape")
        self.rest()
        self.close()

    def tour_studios(self):
        for game, name, views in [
                ("dungen", "drowned-chapel.txt",
                 ["map", "gallery", "spells", "sandbox", "balance"]),
                ("hworld", "thornmere/data/thornmere.props", ["map", "world"])]:
            self.open(name)
            for view in views:
                self.act("preview", f"'{view}'")
                self.shoot(f"{game}-{view}")
            self.act("source")
            self.shoot(f"{game}-form")
            self.act("play")
            self.shoot(f"{game}-playtest")
            self.act("stop")
            self.close()

    def tour_folder(self):
        self.open("")
        self.shoot("folder")
        self.open("gatehouse.lev")
        self.shoot("folder-sidebar")

        self.act("find-in-project")
        self.type("&\t\t$")
        self.shoot("find")
        self.keys("alt+a")
        self.shoot("find-preview")

    def test_everything_fits(self):
        OPTIONS.folder.mkdir(parents=True, exist_ok=True)
        shutil.copytree(ROOT / "data/examples", self.folder / "examples")
        self.too_large = []
        self.environment["GSETTINGS_BACKEND"] = "keyfile"
        self.set_theme("light")

        state = Path(self.environment["XDG_STATE_HOME"], "levelwright/state.ini")
        state.parent.mkdir(parents=True)
        state.write_text(f"[window]\nwidth={desktop.WIDTH}\nheight={desktop.HEIGHT}\n")
        self.launch()
        self.xdotool("mousemove", 0, 0)  # so that no tooltip shows

        for tour in TOURS:
            if tour in (OPTIONS.tour or TOURS):
                getattr(self, f"tour_{tour}")()
        self.assertFalse(self.too_large, "too large for the screen")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
