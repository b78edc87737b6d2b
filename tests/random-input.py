#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Works the real editor with random keys, clicks and drags, failing on a warning, crash or hang.

The editor runs on a private desktop, on copies of a game's examples. Landlock (Linux 6.2) keeps it
from writing outside their temporary folder and from starting any program.
"""

import argparse
import ctypes
import os
import random
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = {
    "pyrunner": ["ascent.gam", "gatehouse.lev", "lantern-mine.lev"],
    "anemone": ["pearl-grotto.json", "tide-pools.json"],
    "boulderdash": ["three-caves.maps"],
    "dungen": ["clockwork-vaults.txt", "drowned-chapel.txt"],
    "hworld": ["thornmere/data/chapel.lvl", "thornmere/data/thornmere.props"],
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game", choices=EXAMPLES)
parser.add_argument("seconds", type=float)
parser.add_argument("--seed", type=int, default=random.randrange(1000000))
parser.add_argument("--build", type=Path, default=ROOT / "_build/optimised",
                    help="the build folder, if not the one that scripts/test makes")
parser.add_argument("--also", type=Path, action="append", default=[], metavar="FILE",
                    help="open a copy of this file too")
OPTIONS = parser.parse_args()

os.environ["LEVELWRIGHT_BUILD"] = str(OPTIONS.build.resolve())
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tests/support"))
import desktop  # noqa: E402

LETTERS = "abcdefghijklmnopqrstuvwxyz"
MOVES = "Left Right Up Down space Return Tab shift+Tab shift+Right shift+Down".split()
KEYS = [*LETTERS, *"0123456789", *"""
    Escape Escape Escape BackSpace Delete Insert Home End Prior Next Menu F2 F4 F5 F5 shift+F5
    ctrl+F5 F6 F7 F8 F9 F10 shift+f shift+m shift+w alt+Left alt+Right alt+Up alt+Down alt+Prior
    alt+Next alt+1 alt+2 ctrl+Tab ctrl+Tab ctrl+1 ctrl+2 ctrl+0 ctrl+plus ctrl+minus ctrl+a ctrl+c
    ctrl+d ctrl+e ctrl+g ctrl+h ctrl+n ctrl+r ctrl+s ctrl+u ctrl+v ctrl+w ctrl+x ctrl+y ctrl+z
    ctrl+z ctrl+shift+a ctrl+shift+c ctrl+f ctrl+shift+f ctrl+shift+h""".split()]
TEXTS = ["<b>&amp;", "%s%n", '"', "-1", "99999999999", "0", "7", "é", "{", "map ", "#"]
CHOOSER_TITLE = re.compile(r"^(Open .*|.* As|.* Folder|Add Levels|New Adventure|Choose .*)$")
# With no bindings, the window manager has no menu to start programs from.
OPENBOX_SETTINGS = ('<openbox_config xmlns="http://openbox.org/3.4/rc">'
                    "<keyboard/><mouse/></openbox_config>")
DIALOG_GESTURES = 12  # on average, before a dialog is sent away
# These two come from the toolkit's own widgets. The first follows a menu that opens as the right
# button is pressed, as on a title bar, and the second is from the label of a very narrow tab.
TOOLKIT_WARNINGS = re.compile("Broken accounting of active state|allocate AdwFadingLabel")
WARNING = re.compile(r"\b(G[dst]k|Adwaita|GtkSourceView|Pango|GLib-GObject|Levelwright)-WARNING")

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
PATH_BENEATH, NO_NEW_PRIVILEGES = 1, 38
EXECUTE, WRITE_FILE = 1, 2
CHANGE = 0x7ff2  # write, truncate, make, move and remove


class PathBeneath(ctypes.Structure):
    _pack_ = 1
    _fields_ = [("access", ctypes.c_uint64), ("descriptor", ctypes.c_int32)]


def confine(folder):
    """From now on this process can change only the folder, and run only the editor."""
    libc = ctypes.CDLL(None, use_errno=True)

    def checked(result):
        if result < 0:
            raise OSError(ctypes.get_errno(), "Landlock cannot confine the editor")
        return result

    handled = ctypes.c_uint64(CHANGE | EXECUTE)
    rules = checked(libc.syscall(CREATE_RULESET, ctypes.byref(handled), ctypes.sizeof(handled), 0))
    loader = re.search(r"/\S*/ld-\S*", Path("/proc/self/maps").read_text())[0]
    for path, access in [(folder, CHANGE), (os.devnull, WRITE_FILE), (desktop.EDITOR, EXECUTE),
                         (loader, EXECUTE)]:
        rule = PathBeneath(access, os.open(path, os.O_PATH))
        checked(libc.syscall(ADD_RULE, rules, PATH_BENEATH, ctypes.byref(rule), 0))
    checked(libc.prctl(NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    checked(libc.syscall(RESTRICT_SELF, rules, 0))


def is_on_screen(left, top, width, height):
    return 0 <= left <= desktop.WIDTH - width and 0 <= top <= desktop.HEIGHT - height


def choose_gesture(dice, left, top, width, height):
    """Something that a hand might do in this window, in xdotool's words."""
    def move():
        # The bars at the top hold many small controls.
        reach = dice.choice([height, height, height, min(height, 140)])
        return ["mousemove", left + dice.randrange(width), top + dice.randrange(reach),
                "sleep", 0.02]

    button = dice.choice([1, 1, 1, 1, 1, 2, 3])
    held = dice.choice(["shift", "ctrl", "alt"])
    key = dice.choice(KEYS)
    weighted = [
        (25, ["key", key]),
        (10, ["key", *dice.choices(MOVES, k=4)]),
        (25, [*move(), "click", button]),
        (4, [*move(), "click", "--repeat", 2, "--delay", 40, 1]),
        (10, [*move(), "mousedown", button, *move(), *move(), "mouseup", button]),
        (3, [*move(), "mousedown", 1, *move(), "key", key, *move(), "mouseup", 1]),
        (3, ["keydown", held, *move(), "click", dice.choice([1, 4, 5]), "keyup", held]),
        (4, [*move(), "click", "--repeat", 3, "--delay", 10, dice.choice([4, 5])]),
        (3, ["type", "--", dice.choice(TEXTS)]),
        (4, ["key", "ctrl+shift+p", "sleep", 0.3, "key", dice.choice(LETTERS),
             *["Down"] * dice.randrange(8), "Return"]),
    ]
    weights, gestures = zip(*weighted)
    return dice.choices(gestures, weights)[0]


class RandomInput(desktop.WindowTest):
    @classmethod
    def serve(cls, *command):
        if command[0] == "openbox":
            settings = Path(cls.environment["HOME"], "openbox.xml")
            settings.write_text(OPENBOX_SETTINGS)
            command += ("--config-file", settings)
        return super().serve(*command)

    def setUp(self):
        self.folder = Path(self.environment["HOME"])
        shutil.copytree(ROOT / "data/examples", self.folder / "levels")
        self.files = [self.folder / "levels" / name for name in EXAMPLES[OPTIONS.game]]
        self.files += [shutil.copy(path, self.folder / "levels") for path in OPTIONS.also]
        self.log = self.enterContext(open(self.folder / "errors.log", "ab"))
        self.unread = self.enterContext(open(self.log.name, errors="replace"))
        # A bus would start programs on the editor's behalf.
        self.environment = self.environment | {"DBUS_SESSION_BUS_ADDRESS": "disabled:",
                                               "TMPDIR": str(self.folder)}
        # Freed memory is spoilt, so that using it crashes.
        self.environment |= {"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "85"}
        # Some faults need a widget that is still moving, and others one that has moved at once.
        if OPTIONS.seed % 2:
            settings = self.folder / ".config/gtk-4.0/settings.ini"
            settings.write_text(settings.read_text().replace("animations=false", "animations=true"))

    def start(self):
        self.editor = subprocess.Popen([desktop.EDITOR, *self.files], env=self.environment,
                                       cwd=self.folder, stderr=self.log,
                                       preexec_fn=lambda: confine(self.folder))
        self.addCleanup(desktop.end, self.editor)
        self.wait_for(lambda: bool(self.title()) or self.editor.poll() is not None)

    def front_window(self):
        """Its title and its rectangle, or None between two windows."""
        lines = self.output("xdotool", "getactivewindow", "getwindowname", "getwindowgeometry",
                            "--shell").decode(errors="replace")
        found = re.search(r"(?s)(.*)\nWINDOW=.*X=(\S+)\nY=(\S+)\nWIDTH=(\d+)\nHEIGHT=(\d+)", lines)
        return found and (found[1], [int(number) for number in found.groups()[1:]])

    def new_warnings(self, done):
        """Passes on what the editor has written since, and returns the warnings that count."""
        lines = self.unread.readlines()
        sys.stderr.writelines(lines)
        return ["\n".join([*done[-3:], line]) for line in lines
                if WARNING.search(line) and not TOOLKIT_WARNINGS.search(line)]

    def is_at_rest(self):
        """Whether the editor has ended, or is waiting for more input."""
        if self.editor.poll() is not None:
            return True
        return "State:\tS" in Path(f"/proc/{self.editor.pid}/status").read_text()

    def test_survives(self):
        dice = random.Random(OPTIONS.seed)
        done, warnings = [], []
        self.start()
        deadline = time.monotonic() + OPTIONS.seconds
        while time.monotonic() < deadline and not self.editor.poll():
            if self.editor.returncode == 0:
                self.start()
            if not (front := self.front_window()):
                # It may have been minimised.
                self.output("xdotool", "search", "--pid", str(self.editor.pid), "--all", "--name",
                            "Levelwright", "windowactivate", "%@")
                time.sleep(0.1)
                continue
            title, rectangle = front
            # GTK 4.8 itself has a critical for a menu that opens from beyond the screen's edge.
            if not is_on_screen(*rectangle):
                self.output("xdotool", "getactivewindow", "windowmove", "0", "0")
                rectangle[:2] = 0, 0
            gesture = choose_gesture(dice, *rectangle)
            is_dialog = "Levelwright" not in title
            if CHOOSER_TITLE.match(title) or (is_dialog and dice.randrange(DIALOG_GESTURES) == 0):
                gesture = ["key", "Escape"]
            done.append(f"{title}: {' '.join(map(str, gesture))}")
            self.xdotool(*gesture)
            time.sleep(0.03)
            warnings += self.new_warnings(done)
        self.wait_for(self.is_at_rest)
        warnings += self.new_warnings(done)
        print(f"{OPTIONS.game}, seed {OPTIONS.seed}: {len(done)} gestures")
        self.assertFalse(self.editor.poll(), "The editor died after\n" + "\n".join(done[-25:]))
        self.assertFalse(len(warnings), "warnings\n" + "\n".join(warnings))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
