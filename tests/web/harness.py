# SPDX-License-Identifier: GPL-3.0-or-later
"""The other tests of this suite can trust an empty list of requests or errors."""

from chromium import BrowserTest


class Harness(BrowserTest):
    def open(self, text):
        (self.folder / "page.html").write_text("<!doctype html>" + text)
        self.tab.open(self.folder / "page.html")

    def test_requests_and_errors_are_listed(self):
        (self.folder / "other.js").write_text("throw new Error('broken')")
        self.open("<script src=other.js></script>")

        self.assertEqual([url.split("/")[-1] for url in self.tab.requests],
                         ["page.html", "other.js"])
        self.assertIn("broken", self.tab.errors.pop())

    def test_keys_and_touches_are_real(self):
        self.tab.resize(390, 844, scale=2, touch=True)
        self.open("""<button>Tap</button><script>seen = [];
            onkeyup = onclick = event => seen.push([event.type, event.isTrusted]);</script>""")
        self.tab.press("KeyZ")
        self.tab.tap("button")

        self.assertEqual(self.tab.wait_for("seen.length == 2 && seen"),
                         [["keyup", True], ["click", True]])
