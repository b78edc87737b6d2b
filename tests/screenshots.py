#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes a picture of each page and dialog of the real editor, light and dark, to be looked at.

The editor fills a private desktop and works on copies of the examples. The tours that lead to the
pictures are in tests/tours. A window that does not fit the screen is named, and makes the exit
status 1.
"""

import argparse
import os
import sys
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parent

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path, help="where the pictures go")
parser.add_argument("--size", default="1024x600", metavar="WxH", help="of the screen")
parser.add_argument("--theme", choices=["light", "dark"], help="take only this one of the two")
parser.add_argument("--language", metavar="CODE", help="of a translation, such as de")
parser.add_argument("--tour", action="append", metavar="NAME",
                    help="take only the pictures of the method tour_NAME")
parser.add_argument("--build", type=Path, default=TESTS.parent / "_build/optimised",
                    help="the build folder, if not the one that scripts/test makes")
options = parser.parse_args()

os.environ["LEVELWRIGHT_BUILD"] = str(options.build.resolve())
sys.path += [str(TESTS / "support"), str(TESTS / "tours")]
import desktop  # noqa: E402
from camera import Camera  # noqa: E402
from dialogs import Dialogs  # noqa: E402
from levels import Levels  # noqa: E402
from notices import Notices  # noqa: E402
from pages import Pages  # noqa: E402
from showcase import Showcase  # noqa: E402

desktop.WIDTH, desktop.HEIGHT = map(int, options.size.split("x"))
Camera.options = options

tours = {method.removeprefix("tour_"): group(method)
         for group in (Levels, Pages, Dialogs, Notices, Showcase)
         for method in vars(group) if method.startswith("tour_")}
for name in options.tour or []:
    if name not in tours:
        parser.error(f"there is no tour “{name}”; choose from {', '.join(tours)}")

options.folder.mkdir(parents=True, exist_ok=True)
chosen = unittest.TestSuite(tours[name] for name in options.tour or tours)
sys.exit(not unittest.TextTestRunner().run(chosen).wasSuccessful())
