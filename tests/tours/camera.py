# SPDX-License-Identifier: GPL-3.0-or-later
"""What every tour has: a new editor that fills the screen, the examples, and a way to take
pictures. Tours name controls in English, whatever language the editor speaks."""

import gettext
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import desktop
from reader import ReaderTest

EXAMPLES = Path(__file__).resolve().parents[2] / "data/examples"
BUILD = Path(os.environ["LEVELWRIGHT_BUILD"])
PLAIN_LOCALE = Path("/usr/lib/locale/C.utf8")
RESTING_LOOKS = 4  # in a row, a tenth of a second apart
MOST_LOOKS = 60  # An animated page never rests.
LONG_RESTS = 20
WIDTH_FOR_BOTH_PANES = 1210
WHEEL_DOWN = 5


class Camera(ReaderTest):
    options = None  # those of screenshots.py

    def setUp(self):
        super().setUp()
        self.examples = shutil.copytree(EXAMPLES, self.folder / "examples")
        self.environment |= {"GSETTINGS_BACKEND": "keyfile",
                             "XDG_DATA_HOME": str(self.folder / ".data")}
        self.themes = [self.options.theme] if self.options.theme else ["light", "dark"]
        self.set_theme(self.themes[0])
        self.set_language(self.options.language)

        state = Path(self.environment["XDG_STATE_HOME"], "levelwright/state.ini")
        state.parent.mkdir(parents=True)
        state.write_text(f"[window]\nwidth={desktop.WIDTH}\nheight={desktop.HEIGHT}\n")
        self.launch()
        self.put_pointer_away()

    def set_theme(self, theme):
        """The editor follows its settings file, so one launch serves for both themes."""
        path = Path(self.environment["HOME"], ".config/glib-2.0/settings/keyfile")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name("draft")
        draft.write_text(f"[org/levelwright/Levelwright]\ntheme='{theme}'\n")
        draft.replace(path)
        self.theme = theme

    def set_language(self, language):
        """Only the locale's name picks the catalogue, so no such locale need be installed."""
        self.translate = str
        if language:
            locale = f"{language}.UTF-8"
            (self.folder / ".locales").mkdir()
            (self.folder / ".locales" / locale).symlink_to(PLAIN_LOCALE)
            self.environment |= {"LOCPATH": str(self.folder / ".locales"), "LANG": locale}
            self.translate = gettext.translation("levelwright", BUILD / "po", [language]).gettext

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

    def wait_until_idle(self):
        """Waits for work that takes longer than rest() allows, such as a study."""
        for _ in range(LONG_RESTS):
            self.rest()
            if self.is_resting():
                return

    def put_pointer_away(self):
        """Then no tooltip shows."""
        self.xdotool("mousemove", 0, 0)

    def act(self, action, parameter=None):
        self.bus_call("Activate", action, f"[<{parameter}>]" if parameter else "[]", "{}")
        self.rest()

    def press(self, *keys):
        self.keys(*keys)
        self.rest()

    def click(self, name, button=1):
        """Clicks the first control whose name starts like this. %s stands for any text, and %d
        for any number."""
        start = re.escape(self.translate(name).replace("_", "")).replace("%s", ".*")
        start = re.sub("%[dug]", r"\\d+", start)

        def find():
            return next((node.name for node in self.read_window()
                         if re.match(start, node.name.replace("_", ""))), None)

        self.wait_for(lambda: name if find() else None, name)
        self.click_at(*self.middle_of(find()), button)
        self.rest()
        self.put_pointer_away()

    def scroll_at(self, x, notches):
        self.xdotool("mousemove", x, desktop.HEIGHT // 2,
                     "click", "--repeat", notches, "--delay", 20, WHEEL_DOWN)
        self.put_pointer_away()
        self.rest()

    def scroll_end_pane(self):
        if desktop.WIDTH < WIDTH_FOR_BOTH_PANES:
            self.act("panes")
        self.scroll_at(desktop.WIDTH - 120, 30)

    def choose(self, name):
        """Answers the file chooser."""
        title = self.title()
        self.choose_file(f"examples/{name}", lambda: self.title() != title)
        self.rest()

    def open(self, name, text=None):
        """Opens an example, or a new file with this text."""
        if text is not None:
            (self.examples / name).write_text(text)
        self.act("open-path", f"b'{self.examples / name}'")

    def close(self, tabs=1):
        for _ in range(tabs):
            self.act("close-tab")

    def cli(self, *arguments):
        subprocess.run([BUILD / "src/cli/levelwright-cli", *arguments], cwd=self.examples,
                       check=True, stdout=subprocess.DEVNULL)

    def front_size(self):
        geometry = self.output("xdotool", "getactivewindow", "getwindowgeometry").decode()
        return [int(length) for length in re.search(r"(\d+)x(\d+)", geometry).groups()]

    def shoot(self, name):
        stem = "-".join(filter(None, [name, self.options.language, self.options.size]))
        for theme in sorted(self.themes, key=lambda theme: theme != self.theme):
            self.set_theme(theme)
            self.rest()
            self.output("import", "-window", "root", "-quality", "10",
                        f"png24:{self.options.folder}/{stem}-{theme}.png")

        self.assertIsNone(self.editor.poll(), f"The editor died at {name}")
        width, height = self.front_size()
        with self.subTest(name):
            self.assertTrue(width <= desktop.WIDTH and height <= desktop.HEIGHT,
                            f"{width}x{height} is too large for the screen")

    def shoot_and_dismiss(self, name):
        self.shoot(name)
        self.press("Escape")

    def shoot_dialog(self, action, name=None):
        self.act(action)
        self.shoot_and_dismiss(name or action)

    def shoot_popover(self, name, button):
        self.click(button)
        self.shoot_and_dismiss(name)
