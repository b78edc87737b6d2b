# SPDX-License-Identifier: GPL-3.0-or-later
"""Exported web pages, seen as a player sees them."""

import json
import os
import subprocess
from pathlib import Path

from chromium import BrowserTest

CLI = Path(os.environ["LEVELWRIGHT_BUILD"]) / "src/cli/levelwright-cli"
EXAMPLES = Path(__file__).resolve().parents[2] / "data/examples"

# Takes the place of the screen's refresh, so that a test says how much time passes.
STILL_CLOCK = """{
    let waiting = [], now = 0;
    window.requestAnimationFrame = callback => waiting.push(callback);
    window.passTime = (seconds, rate) => {
        for (let frame = 0; frame < Math.round(seconds * rate); frame++) {
            now += 1000 / rate;
            for (const callback of waiting.splice(0)) callback(now);
        }
    };
}"""


def corridor(row, options="meta Corridor\n"):
    """A PyRunner level that is one row above a floor which can be dug."""
    rows = [""] * 19 + [row, "#" * 40, "%" * 40]
    return options + "exitattop false\n" + "".join(f"map  {each:.<40}\n" for each in rows)


class PlayerTest(BrowserTest):
    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def adventure(self, *rows):
        names = [f"{number}.lev" for number in range(1, len(rows) + 1)]
        for name, row in zip(names, rows):
            self.write(name, corridor(row, f"meta Hall {name[0]}\nhint Go right.\n"))
        return self.write("halls.gam", "\n".join(names) + "\n")

    def export(self, source, *options):
        self.page = self.folder / "game.html"
        subprocess.run([CLI, "convert", source, self.page, *options], check=True,
                       stdout=subprocess.DEVNULL)

    def open(self, source, *options, fragment=""):
        self.export(source, *options)
        self.tab.open(self.page, fragment)
        self.wait_until_loaded()

    def reload(self):
        self.tab.reload()
        self.wait_until_loaded()

    def wait_until_loaded(self):
        self.tab.wait_for("document.body?.dataset.screen")

    def stop_clock(self):
        self.tab.run_before_pages(STILL_CLOCK)

    def pass_time(self, seconds, rate=20):
        self.tab.evaluate(f"passTime({seconds}, {rate})")

    def begin(self):
        """Starts from the title screen, with the clock stopped."""
        self.tab.press("Enter")
        self.pass_time(0.1)

    def hold(self, code, seconds):
        self.tab.key_down(code)
        self.pass_time(seconds)
        self.tab.key_up(code)

    def text(self, selector):
        return self.tab.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")

    def is_shown(self, selector):
        return self.tab.evaluate(
            f"document.querySelector({json.dumps(selector)})?.checkVisibility() ?? false")

    def menu_title(self):
        """Waits for the menu to open."""
        return self.tab.wait_for("document.querySelector('#menu[open] h2')?.textContent")

    def choose(self, action):
        self.tab.click(f"#menu [data-action={action}]")

    def counters(self):
        return self.tab.evaluate("""Object.fromEntries([...document.querySelectorAll("dt")].map(
            title => [title.textContent, title.nextSibling.textContent]))""")

    def results(self):
        """What each level's card says of it."""
        return self.tab.evaluate(
            "[...document.querySelectorAll('.result')].map(result => result.textContent)")

    def run_so_far(self):
        """The text of Copy Run. The menu is left open."""
        if not self.is_shown("#menu"):
            self.tab.press("Escape")
        self.choose("copy")
        text = self.tab.evaluate("document.querySelector('#share-text').value")
        self.tab.press("Escape")
        return text
