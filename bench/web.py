#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: bench/web.py [BUILD_FOLDER]

Exports the example adventure as a web page, and measures it in headless Chromium without a GPU:
its size, how soon it can be played, and what a frame of play costs. Exits with 1 if a figure is
over its budget.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(PROJECT / "tests/support"))
from chromium import Chromium, Tab  # noqa: E402

LOADS = 5
FRAMES = 180
SCREENS = {"1280×720": (1280, 720, 1), "390×844 at 2×": (390, 844, 2)}

# The page is playable at the first frame that shows its title screen.
NOTE_READINESS = """window.readyAt = new Promise(resolve => {
    const look = () => document.body?.dataset.screen ? resolve(performance.now())
                                                     : requestAnimationFrame(look);
    look();
})"""
# However slow the machine is, the game moves on by a sixtieth of a second with each frame.
EVEN_CLOCK = """{
    const request = requestAnimationFrame;
    let last, frames = 0;
    window.requestAnimationFrame = callback => request(now => {
        frames += now !== last;
        last = now;
        callback(frames * 1000 / 60);
    });
}"""
AWAIT_FRAMES = """new Promise(resolve => {
    let left = %d;
    const count = () => left-- ? requestAnimationFrame(count) : resolve();
    count();
})"""


def time_loading(browser: Chromium, page: Path) -> float:
    """Milliseconds from the start of navigation, in a new profile."""
    tab = Tab(browser)
    tab.run_before_pages(NOTE_READINESS)
    tab.open(page)
    milliseconds = float(tab.evaluate("readyAt"))
    tab.close()
    return milliseconds


def count_busy_seconds(tab: Tab) -> float:
    metrics = tab.call("Performance.getMetrics")["metrics"]
    return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")


def time_frames(browser: Chromium, page: Path, width: int, height: int, scale: int) -> float:
    """Milliseconds of the page's thread for each frame of play. That includes the
    rules, the script, layout, and filling the canvas's pixels."""
    tab = Tab(browser)
    tab.resize(width, height, scale)
    tab.run_before_pages(EVEN_CLOCK)
    tab.call("Performance.enable", timeDomain="threadTicks")
    tab.open(page)
    tab.wait_for("document.body?.dataset.screen")
    tab.press("Enter")
    tab.key_down("ArrowLeft")
    tab.evaluate(AWAIT_FRAMES % 10)

    before = count_busy_seconds(tab)
    tab.evaluate(AWAIT_FRAMES % FRAMES)
    seconds = count_busy_seconds(tab) - before
    if tab.evaluate("document.querySelector('dialog[open]') !== null"):
        sys.exit("The game stopped while it was being measured")
    tab.close()
    return 1000 * seconds / FRAMES


def main(build: Path) -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page = Path(folder) / "ascent.html"
        subprocess.run([build / "src/cli/levelwright-cli", "convert",
                        PROJECT / "data/examples/ascent.gam", page], check=True)

        browser = Chromium(folder)
        loading = statistics.median(time_loading(browser, page) for _ in range(LOADS))
        rows = [("size", page.stat().st_size / 1000, 300, "KB"),
                ("playable after", loading, 500, "ms")]
        rows += [(f"a frame, {name}", time_frames(browser, page, *screen), 4, "ms")
                 for name, screen in SCREENS.items()]
        browser.close()

    for name, figure, budget, unit in rows:
        print(f"{name:24}{figure:7.1f} {unit}   (budget {budget})")
    return int(any(figure >= budget for _, figure, budget, _ in rows))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else PROJECT / "_build/optimised"))
