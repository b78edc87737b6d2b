# SPDX-License-Identifier: GPL-3.0-or-later
"""Tours of the level page, with its panes, menus and popovers."""

import re

import desktop
from camera import Camera

PALETTE_WIDTH = 228
WALLED = desktop.lev(*[""] * 17, "......$", ".....%%%", "", ".@..$.....0", "%" * 40)


class Levels(Camera):
    def tour_games(self):
        self.cli("convert", "three-caves.maps", "three-caves.bd")
        for game, name in [("pyrunner", "gatehouse.lev"), ("anemone", "pearl-grotto.json"),
                           ("boulderdash", "three-caves.maps"), ("bdcff", "three-caves.bd"),
                           ("pack", "tide-pools.json"), ("layout", "thornmere/data/chapel.lvl")]:
            self.open(name)
            self.shoot(f"level-{game}")
            self.act("panes")
            self.shoot(f"level-{game}-panes")
            self.close()

    def tour_menus(self):
        self.open("lantern-mine.lev")
        self.press("F10")
        self.shoot("main-menu")
        self.press("Down", "Down", "Down", "Down", "Down", "Down", "Return")
        self.shoot_and_dismiss("tab-menu")
        for name, button in [("new-menu", "New File"), ("play-menu", "Ways to Play"),
                             ("recent-menu", "Recent Files"),
                             ("tool-menu", "Tool Options and the Selection"),
                             ("shown-menu", "All Shown"), ("zoom-menu", "%s%")]:
            self.shoot_popover(name, button)

    def tour_painting(self):
        self.open("lantern-mine.lev")
        self.press("Menu")
        self.shoot_and_dismiss("cell-menu")
        self.press("Right", "Down", "Return", "Delete", "alt+Right", "alt+Left")
        self.shoot_dialog("history")

        self.press("shift+f")
        middle = desktop.WIDTH // 2, desktop.HEIGHT // 2
        self.click("Spikes")
        self.drag_on_screen(middle)
        self.wait_until_idle()
        self.shoot("problem-while-painting")
        self.put_pointer_away()
        self.shoot("problem-after-painting")

    def tour_advice(self):
        self.open("walled.lev", WALLED)
        self.act("go-to-mends")
        self.shoot("mends")
        self.shoot_popover("verdict-lost", "Unwinnable")
        self.close()

        self.open("ascent/02-the-geode.lev")
        self.act("study")
        self.wait_until_idle()
        self.shoot("study")
        self.act("study")
        self.shoot_popover("verdict-won", "Winnable · best run %s")
        self.act("list-runs")
        self.shoot("runs")
        self.press("Tab", "Return")
        self.shoot_and_dismiss("run-name")
        self.press("Escape")
        self.act("watch")
        self.act("pause")
        self.shoot("playtest-watched")
        self.press("End")
        self.shoot("playtest-won")
        self.act("stop")
        self.act("play")
        self.shoot("playtest")

    def tour_unknown(self):
        caves = (self.examples / "three-caves.maps").read_text()
        self.open("hurried.maps", re.sub(r"TIME \d+", "TIME 6", caves, count=1))
        self.wait_until_idle()
        self.shoot("mends-unknown")
        self.shoot_popover("verdict-unknown", "Unknown")

    def tour_anemone(self):
        self.open("pearl-grotto.json")
        self.act("show-one-ways")
        self.shoot("anemone-no-return")
        self.act("show-one-ways")
        self.act("study")
        self.wait_until_idle()
        self.shoot("anemone-study")

    def tour_panels(self):
        self.open("pearl-grotto.json")
        edge = PALETTE_WIDTH + desktop.FRAME - 2, desktop.HEIGHT // 2
        self.drag_on_screen(edge, (edge[0] + 20, edge[1]), (edge[0] + 40, edge[1]))
        self.click("Current, %s, strength %g")
        self.shoot("anemone-brush")
        self.scroll_end_pane()
        self.click_at(desktop.WIDTH - 120, desktop.HEIGHT - 210)
        self.shoot("anemone-legend")
        self.close()

        self.open("three-caves.maps")
        self.scroll_end_pane()
        self.shoot("cave-colours")
        self.shoot_popover("colour-chip", "Dirt colour")

    def tour_finding(self):
        self.open("gatehouse.lev")
        self.act("find")
        self.type("$\t\t&")
        self.click("Rules")
        self.type("False spikes for gold")
        self.press("Return", "Tab", "Tab", "Tab", "space")
        self.shoot_and_dismiss("rules")
        self.shoot_popover("pattern-objects", "Choose What to Find")
        self.click("Close the Search")
        self.click("Gold")
        self.act("zoom", "100")
        self.xdotool("mousemove", desktop.WIDTH // 2, desktop.HEIGHT // 3, "click", 1)
        self.shoot("rule-painted")
        self.put_pointer_away()

        self.act("source")
        self.act("replace")
        self.type("hint")
        self.shoot("source-search")

    def tour_sides(self):
        self.open("gatehouse.lev")
        self.open("lantern-mine.lev")
        self.act("side-by-side")
        self.shoot("side-by-side")
        self.act("side-by-side")

        self.act("shift", "(1, 0)")
        self.shoot_dialog("compare-with-saved")
