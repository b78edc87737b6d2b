# SPDX-License-Identifier: GPL-3.0-or-later
"""Levels of any size and number for the benchmarks, the same on every run."""
import json
import random
import re
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "data/examples"
SMALL_LEVEL = EXAMPLES / "lantern-mine.lev"  # 40 × 22

# For each layer: its symbols, their share of the cells, the mean run, and its top left corner.
LAYERS = {
    "layout": ("#", 0.33, 12, "S......E"),
    "currents": ("abcd", 0.33, 12, "........"),
    "hazards": ("s", 0.05, 2, "........"),
    "entities": ("g", 0.05, 2, "........"),
}
LEGENDS = {
    "currentsLegend": {"a": {"dx": 5, "dy": 0}, "b": {"dx": -5, "dy": 0},
                       "c": {"dx": 0, "dy": 3}, "d": {"dx": 4, "dy": -4}},
    "hazardLegend": {"s": {"type": "spike"}},
    "entityLegend": {"g": {"type": "grass"}},
}
STRIP_RUNS = 20000


def sea_level(width: int, height: int, seed: int = 1) -> dict[str, object]:
    """Four layers, whose rows are cut at random from a long strip of runs."""
    dice = random.Random(seed)
    layers = {}
    for name, (symbols, share, run, corner) in LAYERS.items():
        strip = "".join(
            (dice.choice(symbols) if dice.random() < share else ".") * dice.randrange(1, 2 * run)
            for _ in range(min(STRIP_RUNS, width * height)))
        starts = (dice.randrange(len(strip) - width) for _ in range(height))
        layers[name] = [strip[start:start + width] for start in starts]
        layers[name][0] = corner + layers[name][0][len(corner):]
    return {"layers": layers, **LEGENDS}


def write_sea_level(path: Path, width: int, height: int) -> None:
    path.write_text(json.dumps(sea_level(width, height), indent=2))


def write_sea_pack(path: Path, levels: int) -> None:
    level = sea_level(40, 22)
    path.write_text(json.dumps({f"level{i}": level for i in range(levels)}, indent=2))


def write_caves(path: Path, levels: int) -> None:
    caves = re.findall(r"^LEVEL\n.*?^MAPEND\n", (EXAMPLES / "three-caves.maps").read_text(),
                       re.MULTILINE | re.DOTALL)
    path.write_text("".join(caves[i % len(caves)] for i in range(levels)) + "END\n")


def write_adventure(path: Path, levels: int) -> None:
    """Each level is a file of its own with no stored proof, so that each has to be solved."""
    texts = [level.read_text() for level in sorted(EXAMPLES.glob("ascent/*.lev"))]
    names = [f"{path.stem}/{i}.lev" for i in range(levels)]
    path.with_suffix("").mkdir()
    for i, name in enumerate(names):
        (path.parent / name).write_text(f"; Level {i + 1}\n{texts[i % len(texts)]}")
    path.write_text("".join(f"{name}\n" for name in names))


def write_long_legend(path: Path, entries: int) -> None:
    """Each cell is a current with a character and a force of its own."""
    width = 100
    symbols = "".join(chr(0x4E00 + i) for i in range(entries))
    currents = [symbols[start:start + width] for start in range(0, entries, width)]
    blank = ["." * width] * len(currents)
    layout = ["S".ljust(width, "."), blank[1], "E".ljust(width, "."), *blank[3:]]
    layers = {"layout": layout, "currents": currents,
              "hazards": blank, "entities": blank}
    legend = {symbol: {"dx": i / 1000, "dy": 1} for i, symbol in enumerate(symbols)}
    path.write_text(json.dumps(
        {"layers": layers, "currentsLegend": legend, "hazardLegend": {}, "entityLegend": {}}))
