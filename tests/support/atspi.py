# SPDX-License-Identifier: GPL-3.0-or-later
"""Asking a program about its widgets over AT-SPI, as a screen reader does."""

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
REGISTRY = "org.a11y.atspi.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
INNER_DIALOG_DEPTH = 3


class Widgets:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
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

    def programs(self):
        return [owner for owner, _ in self.ask(REGISTRY, [ROOT], "GetChildren")[0] or []]

    def children(self, owner, paths):
        return [path for family in self.ask(owner, paths, "GetChildren")
                for _, path in family or []]

    def inner_dialog(self, owner):
        """The path of the dialog that is drawn inside the window that was opened last, if any."""
        row = self.children(owner, [ROOT])[-1:]
        for _ in range(INNER_DIALOG_DEPTH):
            row = self.children(owner, row)
            roles = self.ask(owner, row, "GetRoleName")
            dialogs = [path for path, role in zip(row, roles)
                       if role in ("alert", "alert dialog", "dialog")]
            if dialogs:
                return dialogs[-1]
        return None

    def inner_dialog_title(self):
        for owner in self.programs():
            if dialog := self.inner_dialog(owner):
                return self.ask(owner, [dialog], "Get", ACCESSIBLE, "Name",
                                interface="org.freedesktop.DBus.Properties")[0]
        return None
