# SPDX-License-Identifier: GPL-3.0-or-later
"""Tours of the pages that show something other than a drawn level."""

from camera import Camera

START_OF_FORM = 10  # pixels from the left


class Pages(Camera):
    def tour_welcome(self):
        self.shoot("welcome")
        self.act("first-level")
        for _ in range(3):
            self.click("Next Step")
        self.shoot("guide")

    def tour_adventure(self):
        self.open("ascent.gam")
        self.shoot("adventure")
        self.click("Level %u, %s", button=3)
        self.shoot_and_dismiss("adventure-menu")
        self.shoot_dialog("set-in-selected", "set-option")
        self.press("alt+r")
        self.scroll_end_pane()
        self.shoot("adventure-readme")
        self.close()

        levels = self.examples / "ascent"
        (levels / "01-rock-bottom.lev").rename(self.examples / "01-rock-bottom.lev")
        self.open("ascent.gam")
        self.shoot("adventure-missing")
        self.shoot_dialog("locate-listed-level", "locate")
        self.close()

        self.act("new-adventure", "'adventure'")
        self.shoot("new-adventure")
        self.choose("new.gam")
        self.shoot("adventure-empty")

    def tour_artwork(self):
        self.cli("artwork", "export", "mines", "-o", "sheet.png")
        self.cli("artwork", "import", "sheet.png", "my-mines", "--no-link")
        self.open("my-mines")
        self.shoot("artwork")
        for name, view in [("close-up", "_Close-Up"), ("floors", "_Floors"),
                           ("on-a-level", "On a _Level")]:
            self.click(view)
            self.shoot(name)
        self.shoot_popover("artwork-compare", "Show Another Set Beside This One")
        self.shoot_popover("artwork-sheets", "Sheets")
        self.shoot_dialog("rescale-artwork")
        self.shoot_dialog("export", "export-artwork")

        self.act("cut-sheet")
        self.choose("sheet.png")
        self.shoot("slicer")

    def shoot_studio(self, game, views):
        for view in views:
            self.act("preview", f"'{view}'")
            self.shoot(f"{game}-{view}")
        self.act("source")
        self.shoot(f"{game}-form")
        self.act("play")
        self.shoot(f"{game}-playtest")
        self.act("stop")

    def tour_dungen(self):
        self.open("drowned-chapel.txt")
        self.shoot_studio("dungen", ["map", "gallery", "spells", "sandbox", "balance"])

    def tour_hworld(self):
        self.open("thornmere/data/thornmere.props")
        self.shoot_studio("hworld", ["map", "gallery", "world"])
        self.shoot_popover("hworld-menu", "More for This Level")
        self.shoot_dialog("new-linked-level")
        self.shoot_dialog("keep-map")
        self.close()

        self.open("thornmere/data/beings.sects")
        self.shoot("hworld-beings")
        self.close()

        self.open("ascent/README.txt")
        self.shoot("text")

    def tour_fields(self):
        self.open("drowned-chapel.txt")
        self.press("ctrl+End", "Return")
        self.type("wal")
        self.shoot_and_dismiss("completion")
        self.act("source")
        self.shoot_popover("dungen-colours", "Wall colour")
        self.click("monster")
        self.scroll_at(START_OF_FORM, 5)
        self.shoot("dungen-monster")

    def tour_template_fields(self):
        self.open("thornmere/data/abbey.props")
        self.act("source")
        self.click("Title")
        self.press(*["Tab"] * 4, "Return")
        self.shoot_and_dismiss("hworld-tiles")
        self.scroll_at(START_OF_FORM, 30)
        self.shoot("hworld-lists")

    def tour_folder(self):
        self.open("")
        self.shoot("folder")
        self.click("Dripstone")
        self.shoot_popover("folder-menu", "Selected Files")
        self.open("gatehouse.lev")
        self.shoot("folder-sidebar")
        self.shoot_dialog("find-level")

        self.act("find-in-project")
        self.type("&\t\t$")
        self.shoot("find")
        self.click("Replace _All…")
        self.shoot("find-preview")
