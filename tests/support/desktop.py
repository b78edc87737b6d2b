# SPDX-License-Identifier: GPL-3.0-or-later
"""A private desktop, and the real editor on it, worked with real keys and a real pointer."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

WIDTH, HEIGHT = 1366, 768
PATIENCE = int(os.environ.get("LEVELWRIGHT_PATIENCE", 30))
HAND_PACE = 0.1  # seconds from one point of a drag to the next
APP_ID = "org.levelwright.Levelwright"
EDITOR = Path(os.environ["LEVELWRIGHT_BUILD"]) / "src/editor/levelwright"
WELL = bytes([225, 225, 225])  # the colour round the level


def lev(*rows, options="numstages 1\nexitattop false\n"):
    """A complete level with these rows in its top left corner."""
    rows += ("",) * (22 - len(rows))
    return options + "".join(f"map  {row:.<40}\n" for row in rows)


def end(process):
    process.terminate()
    process.wait()


class WindowTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        home = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.environment = {
            "PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8",
            "G_DEBUG": "fatal-criticals", "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local", "GTK_A11Y": "none", "SDL_AUDIODRIVER": "dummy",
            "ADW_DISABLE_PORTAL": "1",
        }
        settings = Path(home, ".config/gtk-4.0/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\ngtk-enable-animations=false\n")
        server = cls.serve("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                           "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
        cls.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        bus = cls.serve("dbus-daemon", "--session", "--nofork", "--print-address")
        cls.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        cls.serve("openbox", "--startup", "echo ready").stdout.readline()

    @classmethod
    def serve(cls, *command):
        process = cls.enterClassContext(subprocess.Popen(
            command, env=cls.environment, text=True, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL))
        cls.addClassCleanup(end, process)
        return process

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = self.environment | {"XDG_STATE_HOME": str(self.folder / ".state")}

    def output(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True).stdout

    def wait_for(self, probe, expected=True):
        deadline = time.monotonic() + PATIENCE
        while (found := probe()) != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(found, expected)

    def launch(self, *arguments, title="Levelwright"):
        self.editor = subprocess.Popen([EDITOR, *arguments], env=self.environment, cwd=self.folder)
        self.addCleanup(end, self.editor)
        self.wait_for_title(title)
        self.wait_for(self.has_keyboard)

    def has_keyboard(self):
        """Openbox goes on naming a window that has gone as the active one, and the next editor's
        window gets the same number. So its title can be read before it is on the screen."""
        focused = self.output("xdotool", "getwindowfocus")
        return focused != b"" and focused == self.output("xdotool", "getactivewindow")

    def edit(self, name, text):
        """Opens a new file with this text, and returns its path."""
        path = self.folder / name
        path.write_bytes(text.encode())
        self.launch(name, title=name)
        self.wait_for(lambda: self.find_level() is not None)
        return path

    def title(self):
        return self.output("xdotool", "getactivewindow", "getwindowname").decode().strip()

    def wait_for_title(self, part):
        self.wait_for(lambda: part if part in (title := self.title()) else title, part)

    def wait_until_modified(self, modified=True):
        self.wait_for(lambda: self.title().startswith("•"), modified)

    def bus_call(self, method, *arguments):
        return self.output("gdbus", "call", "--session", "--dest", APP_ID, "--object-path",
                           "/org/levelwright/Levelwright/window/1",
                           "--method", f"org.gtk.Actions.{method}", *arguments).decode()

    def state(self, action):
        found = re.search(r"\[<'?(.*?)'?>\]", self.bus_call("Describe", action))
        return found and found[1]

    def wait_for_state(self, action, expected):
        self.wait_for(lambda: self.state(action), expected)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def keys(self, *keys):
        self.xdotool("key", "--delay", 30, *keys)

    def type(self, text):
        self.xdotool("type", "--delay", 30, "--", text)

    def click_at(self, x, y, button=1):
        self.xdotool("mousemove", x, y, "click", button)

    def windows(self):
        """The number, place and size of each window on the screen, menus and the like too."""
        listed = self.output("xdotool", "search", "--onlyvisible", "--name", "",
                             "getwindowgeometry", "%@")
        return set(listed.split(b"Window "))

    def open_popup(self, key):
        """Presses a key that opens a menu or a submenu, and waits until that has its place."""
        before = self.windows()
        self.keys(key)
        self.wait_for(lambda: bool(self.windows() - before))

    @contextlib.contextmanager
    def stalled(self):
        """As on a busy machine, the editor gets all the input of the block at once, at its end."""
        self.editor.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.editor.send_signal(signal.SIGCONT)

    def pixels(self):
        return self.output("import", "-window", "root", "-depth", "8", "rgb:-")

    def pixel(self, x, y):
        start = 3 * (y * WIDTH + x)
        return tuple(self.pixels()[start:start + 3])

    def find_level(self):
        """The level's left, top and width on the screen, told by the plain well round it."""
        pixels = self.pixels()

        def span(indices):
            line = "".join("w" if pixels[3 * i:3 * i + 3] == WELL else "." for i in indices)
            found = re.search(r"w{4}(\.{100,})w{4}", line)
            return found and (found.start(1) + 1, len(found[1]) - 2)

        across = span(range(350 * WIDTH, 351 * WIDTH))
        down = span(range(WIDTH // 2, WIDTH * HEIGHT, WIDTH))
        return (across[0], down[0], across[1]) if across and down else None

    def places(self, cells, columns):
        left, top, width = self.find_level()
        tile = width / columns
        return [(round(left + (x + 0.5) * tile), round(top + (y + 0.5) * tile)) for x, y in cells]

    def drag(self, *cells, button=1, columns=40):
        """Presses on the first cell, goes through the others and lets go. One cell is a click."""
        self.drag_on_screen(*self.places(cells, columns), button=button)

    def drag_on_screen(self, first, *rest, button=1):
        """At a hand's pace, since GTK merges the motions of one frame."""
        words = ["mousemove", *first, "mousedown", button]
        for place in rest:
            words += ["sleep", HAND_PACE, "mousemove", *place]
        self.xdotool(*words, "sleep", HAND_PACE, "mouseup", button)

    def clipboard(self):
        return self.output("xclip", "-selection", "clipboard", "-out")

    def put_on_clipboard(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(),
                       env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.wait_for(self.clipboard, text.encode())

    def choose_file(self, name, until):
        self.keys("ctrl+a")
        self.type(f"{self.folder}/{name}")
        self.keys("Return")
        self.wait_for(until)

    def save_and_expect(self, path, text):
        self.keys("ctrl+s")
        self.wait_for(lambda: path.read_bytes().decode(), text)
        self.wait_until_modified(False)
