# SPDX-License-Identifier: GPL-3.0-or-later
"""The pictures of docs/screenshot.png and data/screenshots/. They are taken with --size 1440x860
and --theme light, and `mogrify -shave 5x5 -strip` takes the window's border off."""

from camera import Camera


class Showcase(Camera):
    def cut_ladder(self, name, column, rows):
        path = self.examples / name
        lines = path.read_text().splitlines(keepends=True)
        map_lines = [number for number, line in enumerate(lines) if line.startswith("map")]
        for row in rows:
            line = lines[map_lines[row]]
            at = len(line.rstrip()) - 40 + column
            lines[map_lines[row]] = f"{line[:at]}.{line[at + 1:]}"
        path.write_text("".join(lines))
        path.with_suffix(".proof").unlink()

    def shoot_mend(self, name, picture):
        self.open(name)
        self.wait_until_idle()
        self.act("go-to-mends")
        self.shoot(picture)

    def tour_showcase(self):
        for name, picture in [("tide-pools.json", "anemone"), ("clockwork-vaults.txt", "dungen")]:
            self.open(name)
            self.shoot(f"showcase-{picture}")
            self.close()

        for name in "ascent.gam", "pearl-grotto.json", "three-caves.maps":
            self.open(name)
        self.cut_ladder("ascent/04-pithead.lev", 20, range(5, 8))
        self.shoot_mend("ascent/04-pithead.lev", "showcase-readme")
        self.cut_ladder("ascent/07-the-works-clock.lev", 25, range(12, 15))
        self.shoot_mend("ascent/07-the-works-clock.lev", "showcase-pyrunner")
