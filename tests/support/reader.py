# SPDX-License-Identifier: GPL-3.0-or-later
"""A private desktop with a screen reader's view of the editor, over AT-SPI."""

import re
from dataclasses import dataclass

from desktop import WindowTest
from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
REGISTRY = "org.a11y.atspi.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
FOCUSABLE, FOCUSED, SENSITIVE = 1 << 11, 1 << 12, 1 << 24
IN_WINDOW = 1
# GTK says that these can take the focus, but they hand it on.
CONTAINERS = {"group", "list", "window", "dialog", "menu"}
# What GTK says of a widget that has no name is its type.
NO_NAME = re.compile(r"\s*|(Gtk|Adw|Lw)[A-Z]\w+( .*)?")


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
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # The desktop's own bus serves for accessibility too, so no other is ever looked for.
        address = cls.environment["DBUS_SESSION_BUS_ADDRESS"]
        cls.environment["AT_SPI_BUS_ADDRESS"] = address
        del cls.environment["GTK_A11Y"]
        cls.serve("/usr/libexec/at-spi2-registryd")
        cls.serve("gdbus", "wait", "--session", "--timeout", "30", REGISTRY).wait()
        flags = Gio.DBusConnectionFlags
        cls.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)

    def ask(self, owner, paths, method, *arguments, interface=ACCESSIBLE):
        """Asks them all at once, which is far quicker. One that has gone answers None."""
        answers = {}

        def take(bus, result, path):
            try:
                answers[path] = bus.call_finish(result)[0]
            except GLib.Error:
                answers[path] = None

        packed = GLib.Variant(f"({'s' * len(arguments)})", arguments)
        for path in set(paths):
            self.bus.call(owner, path, interface, method, packed, None, 0, -1, None, take, path)
        while len(answers) < len(set(paths)):
            GLib.MainContext.default().iteration(True)
        return [answers[path] for path in paths]

    def owner(self):
        self.wait_for(lambda: len(self.ask(REGISTRY, [ROOT], "GetChildren")[0]), 1)
        return self.ask(REGISTRY, [ROOT], "GetChildren")[0][0][0]

    def read_window(self):
        """What can take the focus in the window that was opened last."""
        owner = self.owner()
        nodes, row = [], [Node(self.ask(owner, [ROOT], "GetChildren")[0][-1][1])]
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
        geometry = self.output("xdotool", "getactivewindow", "getwindowgeometry").decode()
        left, top = map(int, re.search(r"Position: (\S+),(\S+)", geometry).groups())
        return left + x + width // 2, top + y + height // 2

    def listen(self, signal, detail):
        """A function that gives the path, flag and value of each such event so far."""
        heard = []

        def hear(bus, sender, path, interface, name, event):
            heard.append((path, event[1], event[3]))

        def so_far():
            while GLib.MainContext.default().iteration(False):
                pass
            return heard

        self.addCleanup(self.bus.signal_unsubscribe, self.bus.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", signal, None, detail, 0, hear))
        return so_far
