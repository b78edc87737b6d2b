#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""The real window: a playtest's frame rate, the cost of idling, and a long adventure."""
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

import maps
from measure import Bench, Cost, in_turn, set_up
from screen import QUIET, Program, Screen

SECONDS = 2
ANIMATION_SECONDS = 5  # for which tiles go on moving after a key
BLINK_SECONDS = 10  # for which GTK blinks a text cursor
PLAY_WINDOW = ("1800", "900")  # leaves 1280 × 704 pixels for 40 × 22 cells
LEVELS = 500

PLAYED = ["lantern-mine.lev", "three-caves.maps", "sea.json"]
IDLE: list[tuple[str, list[str]]] = [
    ("welcome page", []), ("PyRunner level", ["lantern-mine.lev"]), ("adventure", ["ascent.gam"]),
    ("JSON pack", ["tide-pools.json"]), ("caves", ["three-caves.maps"]),
    ("DunGen studio", ["drowned-chapel.txt"]), ("H-World studio", ["thornmere/data/abbey.props"]),
    ("artwork", ["artwork"]),
]


@contextmanager
def editing(bench: Bench, screen: Screen, *files: str) -> Iterator[Program]:
    shutil.rmtree(bench.folder / ".local", ignore_errors=True)
    with screen.launch(bench.editor, *files) as editor:
        screen.wait_for(screen.empty, shown=False)
        editor.settle()
        yield editor


def measure_play(bench: Bench, screen: Screen) -> None:
    for name in PLAYED:
        with editing(bench, screen, name) as editor:
            screen.xdotool("getactivewindow", "windowmove", "0", "0", "windowsize", *PLAY_WINDOW)
            screen.xdotool("key", "F5", "sleep", "0.7", "key", "Left", "space", "sleep", "0.3")
            before = editor.cost()
            rate = screen.frames_a_second(SECONDS)
            each = (editor.cost().processor - before.processor) / max(rate * SECONDS, 1)
            print(f"playing {name:20} {rate:5.1f} frames a second, {each:.1f} CPU ms each")


def measure_idling(bench: Bench, screen: Screen) -> None:
    for title, files in IDLE:
        with editing(bench, screen, *files) as editor:
            time.sleep(ANIMATION_SECONDS)
            print(f"idle {title:23} {editor.load(SECONDS):6.2%} of a core")
    with editing(bench, screen, "drowned-chapel.txt") as editor:
        screen.xdotool("key", "F5", "sleep", "1", "key", "Left")
        time.sleep(BLINK_SECONDS + 1)
        print(f"idle {'playtest in turns':23} {editor.load(SECONDS):6.2%} of a core")


def measure_adventures(bench: Bench, screen: Screen) -> None:
    for levels in (LEVELS // 10, LEVELS):
        name = f"levels-{levels}.gam"
        maps.write_adventure(bench.folder / name, levels)
        (first,) = in_turn(bench.rounds, lambda: first_frame(bench, screen, name))
        with editing(bench, screen, name) as editor:
            last = editor.cost()
        print(f"adventure of {levels}: shown after {first.elapsed:.0f} ms "
              f"({first.processor:.0f} CPU ms), finished after {last.elapsed / 1000 - QUIET:.1f} s "
              f"({last.processor / 1000:.1f} CPU s), {last.memory:.0f} MiB")


def first_frame(bench: Bench, screen: Screen, name: str) -> Cost:
    with screen.launch(bench.editor, name) as editor:
        screen.wait_for(screen.empty, shown=False)
        return editor.cost()


def main() -> None:
    with set_up(__doc__, rounds=3) as bench, Screen(bench) as screen:
        shutil.copytree(maps.EXAMPLES, bench.folder, dirs_exist_ok=True)
        maps.write_sea_level(bench.folder / "sea.json", 40, 22)
        bench.run(bench.cli, "artwork", "new", "artwork")
        measure_play(bench, screen)
        measure_idling(bench, screen)
        measure_adventures(bench, screen)


if __name__ == "__main__":
    main()
