#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Draw the built-in artwork and write it as OUT_DIR/SET/NAME.bmp."""

import argparse
from collections.abc import Callable
from pathlib import Path

import cavern
import hworld
import mines
import reef
import skyworks
from pixels import Canvas, Palette

DEFAULT_OUT_DIR = Path(__file__).resolve().parents[2] / "data" / "artwork"

SETS: dict[str, tuple[Palette, Callable[[], dict[str, Canvas]]]] = {
    "cavern": (cavern.PALETTE, cavern.sprites),
    "hworld": (hworld.PALETTE, hworld.sprites),
    "mines": (mines.PALETTE, mines.sprites),
    "reef": (reef.PALETTE, reef.sprites),
    "skyworks": (skyworks.PALETTE, skyworks.sprites),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", metavar="OUT_DIR", nargs="?", type=Path,
                        default=DEFAULT_OUT_DIR, help="default: data/artwork")
    out_dir: Path = parser.parse_args().out_dir
    for set_name, (palette, sprites) in SETS.items():
        directory = out_dir / set_name
        directory.mkdir(parents=True, exist_ok=True)
        for name, sprite in sprites().items():
            (directory / f"{name}.bmp").write_bytes(sprite.to_bmp(palette))


if __name__ == "__main__":
    main()
