# SPDX-License-Identifier: GPL-3.0-or-later
"""Tours of the bars and the questions that come unasked."""

import shutil
import subprocess
import time

from camera import EXAMPLES, Camera
from desktop import lev
from dialogs import DRAWN_CAVE

DRAFT_DELAY = 2  # seconds after an edit by which the editor has tried to write a recovery copy
PLAIN = lev(*[""] * 20, ".@..$.....0", "%" * 40)


class Notices(Camera):
    def tour_errors(self):
        self.open("nothing.lev")
        self.shoot("error-opening")
        self.click("Dismiss")

        self.open("broken.zip", "This is no archive.")
        self.shoot("error-archive")
        self.click("Dismiss")

        self.open("diagonal.bd", DRAWN_CAVE.replace("[cave]", "[cave]\nDiagonalMovement=true"))
        self.shoot("error-unplayable")
        self.close()

        self.open("huge.bd", DRAWN_CAVE.replace("[cave]", "[cave]\nSize=9000 9000"))
        self.shoot("error-skipped")
        self.close()

        self.open("broken.txt", (self.examples / "drowned-chapel.txt").read_text() + "\nmap {")
        self.shoot("error-studio")
        self.close()

        self.open("pearl-grotto.json")
        self.act("source")
        self.type("oops")
        self.shoot("error-source")
        self.act("source")
        self.shoot("error-map")

    def tour_disk(self):
        self.open("work.lev", PLAIN)
        self.press("Return")
        self.shoot_dialog("close-tab", "save-changes")
        self.put_on_clipboard("nothing")
        self.act("paste-run")
        self.shoot("not-a-run")
        self.click("Dismiss")

        (self.examples / "work.lev").write_text(PLAIN.replace("$", "&"))
        self.shoot("changed-on-disk")
        self.act("keep-mine")
        (self.examples / "work.lev").unlink()
        self.shoot("gone-from-disk")

    def tour_saving(self):
        self.open("ascent.gam")
        self.open("ascent/01-rock-bottom.lev")
        for name, typed in [("own-format", "picture.png"), ("replace", "gatehouse"),
                            ("relist", "ascent/first.lev")]:
            self.act("save-as")
            self.choose(typed)
            self.shoot_and_dismiss(name)

    def tour_moving(self):
        self.open("thornmere/data/beings.sects")
        self.act("rename-file")
        self.type("creatures")
        self.press("Return")
        self.shoot("move-breaks")

    def change_picture(self, name, change=("-modulate", "100,100,150")):
        subprocess.run(["mogrify", *change, name], cwd=self.examples, check=True)
        self.rest()

    def tour_artwork_faults(self):
        folder = shutil.copytree(EXAMPLES.parent / "artwork/mines", self.examples / "faulty")
        (folder / "pole.bmp").rename(folder / "xyz.bmp")
        self.change_picture("faulty/bar.bmp", ["-fill", "white", "-opaque", "magenta"])
        self.open("faulty")
        self.shoot("artwork-faults")

    def tour_sheets(self):
        self.cli("artwork", "export", "mines", "-o", "sheet.png")
        self.cli("artwork", "import", "sheet.png", "my-mines")
        self.change_picture("my-mines/brick.bmp")
        self.open("my-mines")
        self.change_picture("sheet.png")
        self.shoot("sheet-clash")

        self.act("cut-sheet")
        self.choose("sheet.png")
        self.click_at(self.corner()[0] + self.front_size()[0] - 60, self.corner()[1] + 22)  # Cut
        self.shoot("slicer-replace")

    def tour_recovery(self):
        self.open("work.lev", PLAIN)
        self.press("Return")
        self.wait_for(lambda: any(self.folder.glob(".state/**/*.draft")))
        self.editor.kill()
        self.editor.wait()
        self.wait_for(lambda: self.state("tool"), None)
        self.launch(title="work.lev")
        self.shoot("recovered")

        drafts = next(self.folder.glob(".state/**/*.draft")).parent
        shutil.rmtree(drafts)
        drafts.write_text("A file is in the way of the folder.")
        self.act("shift", "(1, 0)")
        time.sleep(DRAFT_DELAY)
        self.shoot("unprotected")
