# SPDX-License-Identifier: GPL-3.0-or-later
"""The options of the Export dialog, and runs that are pasted, in the real window."""

import json
import subprocess
import zipfile
from pathlib import Path

from desktop import EDITOR, lev
from reader import ReaderTest

CLI = EDITOR.parents[1] / "cli/levelwright-cli"
SECRETIVE = lev("@.$.0.+L", "########")
BLOCKED = lev("@%$0", "####")
SPIKED = lev("@.^.$0", "######")


class Exports(ReaderTest):
    def pick(self, target):
        self.keys("ctrl+e")
        self.wait_for(self.title, "Export")
        self.click_at(*self.middle_of(target))

    def choose(self, mnemonic, steps_down):
        self.open_popup(mnemonic)
        self.keys(*["Down"] * steps_down, "Return")

    def fill_in(self, mnemonic, text):
        self.keys(mnemonic)
        self.type(text)

    def export_as(self, name):
        self.keys("alt+e")
        self.wait_for(self.title, "Export As")
        self.choose_file(name, until=(self.folder / name).exists)
        return (self.folder / name).read_bytes()

    def made_by_cli(self, name, *arguments):
        subprocess.run([CLI, *arguments, name], cwd=self.folder, check=True)
        return (self.folder / name).read_bytes()

    def test_a_picture_starts_in_the_players_view(self):
        self.edit("a.lev", SECRETIVE)
        self.pick("PNG Picture")
        self.assertEqual(self.export_as("out.png"),
                         self.made_by_cli("cli.png", "render", "a.lev", "--player", "-o"))

    def test_a_sheet_takes_the_view_the_size_and_the_title(self):
        self.edit("a.lev", SECRETIVE)
        self.pick("Contact Sheet")
        self.choose("alt+v", 1)
        self.choose("alt+s", 1)
        self.fill_in("alt+t", "Mine")
        self.assertEqual(self.export_as("out.png"), self.made_by_cli(
            "cli.png", "render", "a.lev", "--sheet", "--tile", "8", "--title", "Mine", "-o"))

    def test_an_animation_shows_the_saved_run_that_is_chosen(self):
        runs = [{"format": "pyrunner", "level": "1", "by": "designer", "rules": "real", "seed": 1,
                 "moves": moves} for moves in ("r l r4", "r4")]
        (self.folder / "a.proof").write_text(json.dumps({"levelwright-proof": 2, "proofs": runs}))
        self.edit("a.lev", SECRETIVE)
        self.pick("Animation")
        self.choose("alt+r", 1)
        self.assertEqual(self.export_as("out.gif"),
                         self.made_by_cli("cli.gif", "render", "a.lev", "--moves", "r l r4", "-o"))

    def test_a_web_page_takes_its_options(self):
        self.edit("a.lev", SECRETIVE)
        self.pick("Web Page")
        self.fill_in("alt+t", "Mine")
        self.fill_in("alt+n", "Ann")
        self.keys("alt+z")
        self.export_as("out.zip")
        with zipfile.ZipFile(self.folder / "out.zip") as archive:
            self.assertEqual(archive.read("index.html"), self.made_by_cli(
                "cli.html", "convert", "a.lev", "--title", "Mine", "--author", "Ann"))

    def test_open_in_browser_hands_over_the_page(self):
        opened = self.folder / "opened.html"
        home = Path(self.environment["HOME"])
        (home / ".local/share/applications").mkdir(parents=True)
        (home / ".local/share/applications/copier.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Copier\nExec=cp %f {opened}\n")
        (home / ".config/mimeapps.list").write_text(
            "[Default Applications]\ntext/html=copier.desktop\n")
        self.edit("a.lev", SECRETIVE)
        self.pick("Web Page")
        self.wait_for_control("Open in Browser")
        self.keys("alt+b")
        page = self.made_by_cli("cli.html", "convert", "a.lev")
        self.wait_for(lambda: opened.exists() and opened.read_bytes() == page)


class PastedRuns(ReaderTest):
    def paste(self, text):
        self.put_on_clipboard(text)
        self.keys("ctrl+v")

    def test_a_win_is_kept_only_when_asked(self):
        path = self.edit("a.lev", SECRETIVE)
        self.paste("I won! game.html#level=1&seed=5&moves=.2+r4.")
        self.wait_for_state("outcome", "won")
        self.assertFalse(path.with_suffix(".proof").exists())
        self.click_at(*self.middle_of("Keep This Win"))
        self.wait_for(path.with_suffix(".proof").exists)
        kept, = json.loads(path.with_suffix(".proof").read_text())["proofs"]
        self.assertEqual((kept["moves"], kept["seed"]), (".2 r4", 5))

    def test_an_adventure_opens_the_level_and_the_death_stays_on_show(self):
        (self.folder / "one.lev").write_text(BLOCKED)
        (self.folder / "two.lev").write_text(SPIKED)
        (self.folder / "all.gam").write_text("one.lev\ntwo.lev\n")
        self.launch("all.gam", title="all.gam")
        self.paste("level=1&id=two.lev&seed=1&moves=r5")
        self.wait_for_title("two.lev")
        self.wait_for_state("outcome", "died")

    def test_a_pack_turns_to_the_level(self):
        pack = {name: {"layers": {"layout": ["#S#", f"#{gap}#", "#E#", "###"]}}
                for name, gap in (("shut", "#"), ("open", "."))}
        self.edit("pack.json", json.dumps(pack))
        self.paste("level=2&seed=1&moves=d60&rules=calm:true")
        self.wait_for_state("outcome", "won")

    def test_a_cave_is_played_at_the_runs_difficulty(self):
        (self.folder / "a.bd").write_text(
            "[BDCFF]\n[cave]\nSize=6 4\nDiamondsRequired=0\n[objects]\nPoint=1 1 INBOX\n"
            "[Level=2]\nPoint=2 1 OUTBOX\n[/Level]\n[/objects]\n[/cave]\n[/BDCFF]\n")
        self.launch("a.bd", title="a.bd")
        self.paste("level=1&id=1&seed=1&moves=r40&rules=difficulty:2")
        self.wait_for_state("outcome", "won")

    def test_a_damaged_run_changes_no_cell(self):
        self.edit("a.lev", SECRETIVE)
        before = self.find_level()
        self.paste("level=1&seed=1&moves=r4+q")
        self.wait_for(lambda: self.find_level() not in (None, before))  # the bar has pushed it down
        self.assertEqual((self.state("outcome"), self.title()[0]), ("", "a"))
