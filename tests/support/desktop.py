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

from wayland import (DRAG_ICON, MARGINS_AS_UNDER_X, MAXIMISE, SWITCH_WINDOW, WESTON_INI,
                     read_views, turn_animations_off)

WIDTH, HEIGHT = 1366, 768
FRAME = 5  # the border that GTK gives a window when X has no compositor
PATIENCE = int(os.environ.get("LEVELWRIGHT_PATIENCE", 30))
APP_ID = "org.levelwright.Levelwright"
EDITOR = Path(os.environ.get("LEVELWRIGHT_EDITOR")
              or Path(os.environ["LEVELWRIGHT_BUILD"], "src/editor/levelwright"))
ON_WAYLAND = os.environ.get("LEVELWRIGHT_DISPLAY") == "wayland"
ADWAITA = tuple(map(int, os.environ.get("LEVELWRIGHT_ADWAITA", "1.2").split(".")[:2]))
# A question is then drawn inside its window, and the desktop knows nothing of it.
HAS_INNER_DIALOGS = ADWAITA >= (1, 7)
WELL = bytes([223, 223, 229] if ADWAITA >= (1, 7) else [225] * 3)  # the colour round the level
HAND_PACE = 0.1  # seconds from one point of a drag to the next


def lev(*rows, options="numstages 1\nexitattop false\n"):
    """A complete level with these rows in its top left corner."""
    rows += ("",) * (22 - len(rows))
    return options + "".join(f"map  {row:.<40}\n" for row in rows)


def end(process):
    process.terminate()
    process.wait()


class WindowTest(unittest.TestCase):
    layouts = None  # of the keyboard, as setxkbmap names them
    reads_widgets = HAS_INNER_DIALOGS

    @classmethod
    def setUpClass(cls):
        home = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.environment = {
            "PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8",
            "G_DEBUG": "fatal-criticals", "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local", "GTK_A11Y": "none", "SDL_AUDIODRIVER": "dummy",
            "ADW_DISABLE_PORTAL": "1",
            "XDG_DATA_DIRS": os.environ.get("XDG_DATA_DIRS", "/usr/local/share:/usr/share"),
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

        if cls.layouts:
            subprocess.run(["setxkbmap", cls.layouts], env=cls.environment, check=True)
        if cls.reads_widgets:
            cls.start_accessibility()
        if ON_WAYLAND:
            cls.start_compositor(Path(home))

    @classmethod
    def start_accessibility(cls):
        """The desktop's own bus serves for this too, so no other is ever looked for."""
        from atspi import REGISTRY, Widgets  # Only the system's own Python has what this needs.

        address = cls.environment["DBUS_SESSION_BUS_ADDRESS"]
        cls.environment["AT_SPI_BUS_ADDRESS"] = address
        del cls.environment["GTK_A11Y"]
        cls.serve("/usr/libexec/at-spi2-registryd")
        cls.serve("gdbus", "wait", "--session", "--timeout", "30", REGISTRY).wait()
        cls.widgets = Widgets(address)

    @classmethod
    def start_compositor(cls, home):
        """Weston fills the X screen, so keys, pointer and pictures pass through it."""
        (home / ".config/weston.ini").write_text(WESTON_INI)
        (home / ".config/gtk-4.0/gtk.css").write_text(MARGINS_AS_UNDER_X)
        cls.environment["GSETTINGS_SCHEMA_DIR"] = turn_animations_off(home / "schemas")
        cls.serve("weston", "--backend=x11-backend.so", "--use-pixman", "--debug", "--fullscreen",
                  f"--width={WIDTH}", f"--height={HEIGHT}", "--socket=weston")
        cls.environment |= {"WAYLAND_DISPLAY": "weston", "GDK_BACKEND": "wayland"}
        cls().wait_for((home / "weston").exists)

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
        if ON_WAYLAND:
            self.settle_in_weston()

    def settle_in_weston(self):
        """Weston places a window at random, and follows only the pointer's motions. Maximising the
        one and pushing the other into a corner puts them where they would be under X."""
        self.xdotool("mousemove", WIDTH, HEIGHT, "mousemove", 0, 0)
        if len(self.views()) == 1 and self.front_view().box != (0, 0, WIDTH, HEIGHT):
            self.keys(MAXIMISE)
            self.wait_for(lambda: self.front_view().box, (0, 0, WIDTH, HEIGHT))

    def views(self):
        return read_views(self.output("weston-debug", "scene-graph").decode())

    def front_view(self):
        return next((view for view in self.views() if view.title is not None), None)

    def has_keyboard(self):
        """Openbox goes on naming a window that has gone as the active one, and the next editor's
        window gets the same number. So its title can be read before it is on the screen."""
        if ON_WAYLAND:
            return self.front_view() is not None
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
        """Of the window or the dialog in front."""
        if HAS_INNER_DIALOGS and (title := self.widgets.inner_dialog_title()):
            return title
        if ON_WAYLAND:
            return view.title if (view := self.front_view()) else ""
        return self.output("xdotool", "getactivewindow", "getwindowname").decode().strip()

    def corner(self):
        """Where on the screen the contents of the window in front have their top left corner."""
        if ON_WAYLAND:
            return self.front_view().box[:2]
        geometry = self.output("xdotool", "getactivewindow", "getwindowgeometry").decode()
        return [int(n) + FRAME for n in re.search(r"Position: (\S+),(\S+)", geometry).groups()]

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
        if ON_WAYLAND:
            return {(view.name, view.box) for view in self.views()}
        listed = self.output("xdotool", "search", "--onlyvisible", "--name", "",
                             "getwindowgeometry", "%@")
        return set(listed.split(b"Window "))

    def open_popup(self, key):
        """Presses a key that opens a menu or a submenu, and waits until that has its place."""
        before = self.windows()
        self.xdotool("keydown" if ON_WAYLAND else "key", "--delay", 30, key)
        try:
            self.wait_for(lambda: bool(self.windows() - before))
        finally:
            if ON_WAYLAND:
                self.xdotool("keyup", key)

    def stop_editor(self):
        """GTK grabs the X server for moments. If it is stopped in one, every other client hangs."""
        self.editor.send_signal(signal.SIGSTOP)
        try:
            subprocess.run(["xdotool", "getmouselocation"], env=self.environment,
                           capture_output=True, timeout=PATIENCE / 6)
        except subprocess.TimeoutExpired:
            self.editor.send_signal(signal.SIGCONT)
            return False
        return True

    @contextlib.contextmanager
    def stalled(self):
        """As on a busy machine, the editor gets all the input of the block at once, at its end."""
        self.wait_for(self.stop_editor)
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

    def drag_and_drop(self, first, *rest):
        """The hand waits until the thing hangs on the pointer, and until its target has seen it."""
        before = self.windows()
        self.xdotool("mousemove", *first, "mousedown", 1)
        self.addCleanup(self.xdotool, "mouseup", 1)
        for number, place in enumerate([*rest, (rest[-1][0] + 6, rest[-1][1])]):
            self.state("view")  # The editor answers once it has dealt with the motion before.
            self.xdotool("sleep", HAND_PACE * 2, "mousemove", *place)
            if number == 1:
                self.wait_for(lambda: bool(self.windows() - before))
        self.state("view")
        self.xdotool("sleep", HAND_PACE, "mouseup", 1)
        if ON_WAYLAND:
            # Weston 10 takes the keyboard from a window that starts a drag, and keeps it.
            self.wait_for(lambda: all(view.role != DRAG_ICON for view in self.views()))
            self.keys(SWITCH_WINDOW)

    def clipboard(self):
        if ON_WAYLAND:
            return self.output("wl-paste", "--no-newline")
        return self.output("xclip", "-selection", "clipboard", "-out")

    def put_on_clipboard(self, text):
        subprocess.run(["wl-copy"] if ON_WAYLAND else ["xclip", "-selection", "clipboard"],
                       input=text.encode(), env=self.environment, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)
        self.wait_for(self.clipboard, text.encode())

    def choose_file(self, name, until):
        """A mark after the cursor keeps the chooser from completing the name as it is typed."""
        self.keys("ctrl+a", "slash", "numbersign", "Left")
        self.type(f"{self.folder}/{name}".removeprefix("/"))
        self.keys("Delete", "Return")
        self.wait_for(until)

    def save_and_expect(self, path, text):
        self.keys("ctrl+s")
        self.wait_for(lambda: path.read_bytes().decode(), text)
        self.wait_until_modified(False)
