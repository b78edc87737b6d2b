#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""A folder of thousands of levels: how soon it is on the screen, how it scrolls, how it grows."""
import shutil
import subprocess
from pathlib import Path

import maps
from measure import Bench, Cost, in_turn, set_up
from screen import HEIGHT, WIDTH, Program, Screen

LEVELS = 5000
MOST_MS_TO_SHOW = 1000
MOST_GROWTH = 12
SCROLL_SECONDS = 3
CLICKS_A_SECOND = 30
WHEEL_DOWN = "5"


def write_folder(folder: Path, count: int) -> None:
    """No two texts are alike, so nothing is cached. Each level has a saved win to be replayed."""
    folder.mkdir()
    originals = sorted(maps.EXAMPLES.glob("ascent/*.lev"))
    for i in range(count):
        original = originals[i % len(originals)]
        (folder / f"level{i}.lev").write_text(f"; Level {i}\n{original.read_text()}")
        shutil.copy(original.with_suffix(".proof"), folder / f"level{i}.proof")


def main_thread_ms(editor: Program) -> float:
    pid = editor.process.pid
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e6


def measure_scrolling(screen: Screen, editor: Program) -> str:
    before = main_thread_ms(editor)
    clicks = ["click", "--repeat", str(SCROLL_SECONDS * CLICKS_A_SECOND),
              "--delay", str(1000 // CLICKS_A_SECOND), WHEEL_DOWN]
    with subprocess.Popen(["xdotool", "mousemove", str(WIDTH // 2), str(HEIGHT // 2), *clicks],
                          env=screen.environment):
        rate = screen.frames_a_second(SCROLL_SECONDS)
        used = main_thread_ms(editor) - before
    screen.xdotool("mousemove", "0", "0")
    return (f"{rate:.0f} frames for {CLICKS_A_SECOND} clicks of the wheel a second, "
            f"{used / max(rate * SCROLL_SECONDS, 1):.1f} CPU ms a frame and "
            f"{used / (CLICKS_A_SECOND * SCROLL_SECONDS):.1f} a click")


def measure(bench: Bench, screen: Screen, picture: list[bytes], count: int) -> dict[str, Cost]:
    name = f"levels-{count}"
    write_folder(bench.folder / name, count)
    shown, checked = in_turn(bench.rounds,
                             lambda: screen.cost_to_show(picture, bench.editor, name),
                             lambda: bench.run(bench.cli, "check", name))

    with screen.launch(bench.editor, name) as editor:
        screen.wait_for(picture)
        editor.settle()
        finished = editor.cost()
        print(f"{count} levels, scrolling: {measure_scrolling(screen, editor)}")

    costs = {"pictures on the screen": shown, "all searches": finished, "check": checked}
    for title, cost in costs.items():
        print(f"{count} levels, {title}: {cost.elapsed:.0f} ms, {cost.processor:.0f} CPU ms, "
              f"{cost.memory:.0f} MiB")
    return costs


def main() -> None:
    with set_up(__doc__, rounds=3) as bench, Screen(bench) as screen:
        write_folder(bench.folder / "sample", 40)
        picture = screen.final_picture(bench.editor, "sample")
        few = measure(bench, screen, picture, LEVELS // 10)
        many = measure(bench, screen, picture, LEVELS)

    held = many["pictures on the screen"].processor < MOST_MS_TO_SHOW
    print(f"on the screen in {MOST_MS_TO_SHOW} CPU ms: {'holds' if held else 'MISSED'}")
    for title, cost in many.items():
        growth = cost.processor / few[title].processor
        print(f"ten times the levels, {title}: {growth:.1f} times the processor time: "
              f"{'holds' if growth <= MOST_GROWTH else 'MISSED'}")


if __name__ == "__main__":
    main()
