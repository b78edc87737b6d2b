# SPDX-License-Identifier: GPL-3.0-or-later
"""Tours of the dialogs that a command opens."""

from camera import Camera

DRAWN_CAVE = """[BDCFF]
[game]
[cave]
[objects]
Point=1 1 INBOX
Point=9 9 OUTBOX
[/objects]
[/cave]
[/game]
[/BDCFF]
"""


class Dialogs(Camera):
    def tour_dialogs(self):
        self.open("lantern-mine.lev")
        for action in ["rename-file", "commands", "shortcuts", "go-to-cell", "edit-note",
                       "new-artwork", "help", "about"]:
            self.shoot_dialog(action)

        self.act("shortcuts")
        self.type(self.translate("Stamp"))
        self.shoot_and_dismiss("shortcuts-search")

        self.act("preferences")
        self.shoot("preferences")
        self.click("_Playtest")
        self.shoot_and_dismiss("preferences-playtest")

        self.act("add-stamp")
        self.shoot("add-stamp")
        self.press("Return")
        self.act("stamps")
        self.click("Stamp %d")
        self.shoot("stamps")
        self.shoot_popover("delete-stamp", "Delete the Stamp")

    def tour_packs(self):
        self.open("tide-pools.json")
        self.shoot_dialog("resize")
        self.shoot_dialog("rename-level")
        self.close()

        self.cli("convert", "tide-pools.json", "levels.json")
        self.open("pearl-grotto.json")
        self.act("put-into-pack")
        self.choose("levels.json")
        self.shoot_and_dismiss("slot")

        self.open("drawn.bd", DRAWN_CAVE)
        self.shoot_dialog("make-map")

    def shoot_targets(self, name, subject):
        """Takes a picture of each target that Export offers for this file."""
        self.open(name)
        self.act("export")
        targets = [node for node in self.read_window() if node.role == "list item"
                   and node.parent.name == self.translate("What to write")]
        for number in range(len(targets)):
            self.shoot(f"export-{subject}-{number + 1}")
            self.press("Down")
        self.press("Escape")
        self.close()

    def tour_export(self):
        self.shoot_targets("lantern-mine.lev", "level")

    def tour_export_others(self):
        self.shoot_targets("tide-pools.json", "pack")
        for game, name in [("adventure", "ascent.gam"), ("caves", "three-caves.maps"),
                           ("dungen", "drowned-chapel.txt"),
                           ("hworld", "thornmere/data/thornmere.props")]:
            self.open(name)
            self.shoot_dialog("export", f"export-{game}")
            self.close()

    def tour_sharing(self):
        self.open("gatehouse.lev")
        self.act("add-to-game", "'kgoldrunner'")
        self.shoot_and_dismiss("add-to-game")

        self.cli("pack", "ascent.gam", "-o", "sent.zip")
        (self.examples / "sent").mkdir()
        (self.examples / "sent/ascent.gam").write_text("mine.lev\n")
        self.open("sent.zip")
        self.shoot("install")
        self.click("_Install")
        self.shoot("install-replace")
