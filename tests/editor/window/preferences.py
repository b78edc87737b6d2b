# SPDX-License-Identifier: GPL-3.0-or-later
"""Preferences are set with the keyboard, apply at once, and are there the next time."""

from desktop import WELL, WindowTest, end, lev


class Preferences(WindowTest):
    def stored(self):
        path = self.folder / "glib-2.0/settings/keyfile"
        return set(path.read_text().splitlines()[1:]) if path.exists() else set()

    def is_light(self):
        return WELL * 100 in self.pixels()

    def test_theme_solver_and_keys(self):
        self.environment |= {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(self.folder)}
        (self.folder / "gtk-4.0").symlink_to(self.environment["HOME"] + "/.config/gtk-4.0")
        self.edit("map.lev", lev("@$0", "###"))
        self.keys("ctrl+comma")
        self.wait_for_title("Preferences")
        self.keys("alt+g", "alt+s", "Up")
        self.open_popup("alt+t")
        self.keys("End", "Return")
        self.wait_for(self.stored, {"grid=false", "solver-seconds=3", "theme='dark'"})
        self.wait_for(self.is_light, False)

        # F5 is refused for Move Right. X is taken, and Dig Right gets the arrow in exchange.
        self.keys("alt+p", "alt+s", *["Down"] * 3, "End", *["Up"] * 4, "Return", "F5", "x")
        swapped = "playtest-keys={'right': 'x', 'dig-right': 'Right'}"
        self.wait_for(lambda: swapped in self.stored())
        end(self.editor)

        self.launch("map.lev", title="map.lev")
        self.wait_for_state("grid", "false")
        self.wait_for_state("mute", "true")
        self.keys("F5")
        self.wait_for_state("outcome", "playing")
        self.xdotool("keydown", "x")
        self.wait_for_state("outcome", "won")
        self.xdotool("keyup", "x")

        self.keys("ctrl+comma")
        self.wait_for_title("Preferences")
        self.keys("alt+p", "alt+r")
        self.wait_for(lambda: swapped in self.stored(), False)
