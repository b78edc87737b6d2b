# SPDX-License-Identifier: GPL-3.0-or-later
"""Designing for another game in the real window. A script stands in for the game."""

from desktop import WindowTest

GAME = '#!/bin/sh\ncp "$XDG_DATA_HOME"/kgoldrunner/game_* "$HOME/played.txt"\n'


class OtherGames(WindowTest):
    def activate(self, action, target):
        self.bus_call("Activate", action, f"[<{target}>]", "{}")

    def test_an_unsaved_level_is_played_installed_and_opened_again(self):
        game = self.folder / "kgoldrunner"
        game.write_text(GAME)
        game.chmod(0o700)
        self.environment |= {"PATH": f"{self.folder}:{self.environment['PATH']}",
                             "HOME": str(self.folder),
                             "XDG_CONFIG_HOME": self.environment["HOME"] + "/.config"}
        self.launch()
        self.activate("new-for-game", "'kgoldrunner'")
        self.wait_for_state("design-for", "kgoldrunner")
        self.wait_for(lambda: self.find_level() is not None)
        self.drag((0, 0), (2, 0))
        self.wait_until_modified()

        played = self.folder / "played.txt"
        self.keys("F4")
        self.wait_for(lambda: played.exists() and "\n//  MMM " in played.read_text())
        games = self.folder / ".local/share/kgoldrunner/games.dat"
        self.assertFalse(games.parent.exists())

        copy = self.folder / "copy.lev"
        self.activate("play-in-command", f"('Copy', 'cp %f {copy}')")
        self.wait_for(lambda: copy.exists() and "map  ###." in copy.read_text())

        self.activate("add-to-game", "'kgoldrunner'")
        self.wait_for_title("Add to Your Games")
        self.wait_for(self.has_keyboard)
        self.keys("Return")
        self.wait_for(lambda: games.exists() and games.read_text(), "1 T untit Untitled level\n")

        self.activate("open-path", f"b'{games}'")
        self.wait_for_title("Untitled level.gam")
