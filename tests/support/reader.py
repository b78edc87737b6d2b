# SPDX-License-Identifier: GPL-3.0-or-later
"""A private desktop with a screen reader's view of the editor, over AT-SPI."""

import re
from dataclasses import dataclass

from atspi import ACCESSIBLE, REGISTRY, ROOT
from desktop import ADWAITA, HAS_INNER_DIALOGS, WindowTest
from gi.repository import GLib

FOCUSABLE, FOCUSED, SENSITIVE = 1 << 11, 1 << 12, 1 << 24
IN_WINDOW = 1
# GTK says that these can take the focus, but they hand it on.
CONTAINERS = {"generic", "group", "list", "window", "dialog", "menu"}
# What GTK says of a widget that has no name is its type.
NO_NAME = re.compile(r"\s*|(Gtk|Adw|Lw)[A-Z]\w+( .*)?")

# GTK 4.22 leaves out the padding of a widget's ancestors when it tells where the widget is, so the
# widget lies further down and to the right by up to about twice this.
DRIFT = 8 if ADWAITA >= (1, 7) else 0
QUESTION_DRIFT = 20  # further down still, since a question has wide padding


def middle(size):
    """Allows for the drift, but not so far as to miss a widget that has none."""
    return size // 2 + min(size // 4, DRIFT)


@dataclass
class Node:
    path: str
    parent: "Node | None" = None
    role: str = ""
    name: str = ""
    state: int = 0

    def lineage(self):
        return (self.parent.lineage() if self.parent else []) + [self]

    def is_named(self):
        return not NO_NAME.fullmatch(self.name)

    def __str__(self):
        return " > ".join(f"{node.role} “{node.name}”" for node in self.lineage()
                          if node is self or node.is_named() or node.name.startswith("Lw"))


class ReaderTest(WindowTest):
    reads_widgets = True

    @property
    def bus(self):
        return self.widgets.bus

    def ask(self, *question, **options):
        return self.widgets.ask(*question, **options)

    def owner(self):
        self.wait_for(lambda: len(self.widgets.programs()), 1)
        return self.widgets.programs()[0]

    def read_window(self):
        """What can take the focus in the window or the dialog that was opened last."""
        owner = self.owner()
        front = self.widgets.inner_dialog(owner) if HAS_INNER_DIALOGS else None
        nodes, row = [], [Node(front or self.widgets.children(owner, [ROOT])[-1])]
        while row:
            nodes += row
            families = self.ask(owner, [node.path for node in row], "GetChildren")
            row = [Node(path, parent) for parent, children in zip(row, families)
                   for _, path in children or []]
        for node, state in zip(nodes, self.ask(owner, [node.path for node in nodes], "GetState")):
            node.state = state[0] if state else 0
        stops = [node for node in nodes if node.state & FOCUSABLE]
        told = {each.path: each for node in stops for each in node.lineage()}
        roles = self.ask(owner, told, "GetRoleName")
        names = self.ask(owner, told, "Get", ACCESSIBLE, "Name",
                         interface="org.freedesktop.DBus.Properties")
        for node, role, name in zip(told.values(), roles, names):
            node.role, node.name = role, name or ""
        return [node for node in stops if node.role]

    def focus(self):
        return next((node.name for node in self.read_window() if node.state & FOCUSED), None)

    def wait_for_control(self, name):
        self.wait_for(lambda: any(node.name.endswith(name) and node.state & SENSITIVE
                                  for node in self.read_window()))

    def middle_of(self, name, role=None):
        """Where on the screen the first control with this name is, once it has been laid out."""
        def extents():
            path = next((node.path for node in self.read_window()
                         if node.name == name and role in (None, node.role)), None)
            return path and self.bus.call_sync(
                self.owner(), path, "org.a11y.atspi.Component", "GetExtents",
                GLib.Variant("(u)", (IN_WINDOW,)), None, 0, -1, None)[0]

        self.wait_for(lambda: bool(found := extents()) and found[2] > 0)
        x, y, width, height = extents()
        left, top = self.corner()
        if HAS_INNER_DIALOGS and self.read_window()[0].lineage()[0].role.startswith("alert"):
            top += QUESTION_DRIFT
        return left + x + middle(width), top + y + middle(height)

    def listen(self, signal, detail):
        """A function that gives the path, flag and value of each such event so far."""
        heard = []

        def hear(bus, sender, path, interface, name, event):
            heard.append((path, event[1], event[3]))

        def so_far():
            while GLib.MainContext.default().iteration(False):
                pass
            return heard

        # Newer GTK sends events only while the registry knows of a listener.
        self.bus.call_sync(REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "RegisterEvent",
                           GLib.Variant("(sass)", (f"Object:{signal}", [], "")), None, 0, -1, None)
        self.addCleanup(self.bus.signal_unsubscribe, self.bus.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", signal, None, detail, 0, hear))
        return so_far
