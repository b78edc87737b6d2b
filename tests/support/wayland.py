# SPDX-License-Identifier: GPL-3.0-or-later
"""What is on a Wayland desktop. The protocol tells no program about another's windows, so this
reads what `weston-debug scene-graph` prints."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

# Weston lets a menu open only in answer to the very last key event, so a test holds the key until
# the menu is there. The key must not repeat meanwhile.
WESTON_INI = """
[core]
idle-time=0
[keyboard]
repeat-delay=600000
[shell]
panel-position=none
background-color=0xff000000
startup-animation=none
close-animation=none
"""
# Some tests click at fixed places, which allow for the frame that the window has under X.
MARGINS_AS_UNDER_X = "window.maximized > contents, window.maximized > box { margin: 9px 8px; }"
MAXIMISE = "super+shift+58"  # M, by its place, so that any layout has it
SWITCH_WINDOW = "super+Tab"

DRAG_ICON = "wl_data_device-icon"
VIEW = re.compile(rf"View \d+ \(role (xdg_\w+|{DRAG_ICON}), (PID \d+, surface ID \d+), "
                  r"(.*)\n((?:\t\t.*\n)*)")
TITLE = re.compile(r"window '(.*)'")
BOX = r"\((-?\d+), (-?\d+)\) -> \((-?\d+), (-?\d+)\)"


@dataclass
class View:
    role: str
    name: str
    title: str | None  # None for a menu or the like
    box: tuple[int, ...]  # left, top, right and bottom, without the shadow


def read_views(scene_graph):
    """The windows, the menus and what is being dragged, from the front to the back."""
    views = []
    for role, name, label, details in VIEW.findall(scene_graph):
        title = TITLE.search(label) if role == "xdg_toplevel" else None
        box = re.search("opaque: " + BOX, details) or re.search(BOX, details)
        views.append(View(role, name, title and title[1], tuple(map(int, box.groups()))))
    return views


def turn_animations_off(folder):
    """Under Wayland, GTK prefers GNOME's settings to its own settings.ini wherever their schema is
    installed. Makes a folder of schemas with another default, and returns its path."""
    folder.mkdir()
    for name in "enums.xml", "interface.gschema.xml":
        for path in Path("/usr/share/glib-2.0/schemas").glob(f"org.gnome.desktop.{name}"):
            shutil.copy(path, folder)
    (folder / "still.gschema.override").write_text(
        "[org.gnome.desktop.interface]\nenable-animations=false\n")
    subprocess.run(["glib-compile-schemas", folder], check=True, stdout=subprocess.DEVNULL)
    return str(folder)
