/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long a frame of a cave takes to compose in play, at 1280 by 704 pixels. */
#include <stdio.h>

#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/rules/picture.h"
#include "engine/render/painter.h"
#include "formats/boulderdash/maps.h"
#include "processor-time.h"

#define COLUMNS 40
#define ROWS 22
#define TILE 32
#define FRAMES 600

int main(void) {
  /* Half of it is dirt and the rest anything at all, with a third of that gliding. */
  g_autoptr(LwCave) cave = lw_cave_new(COLUMNS, ROWS, 1);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  guint8 came[COLUMNS * ROWS] = {0};
  cave->look = lw_usual_look;
  for (int i = 0; i < COLUMNS * ROWS; i++) {
    cave->cells[i] =
        g_rand_boolean(random) ? LW_BD_DIRT : g_rand_int_range(random, 0, LW_BD_N_ELEMENTS);
    came[i] = cave->cells[i] != LW_BD_DIRT && i % 3 == 0;
  }

  g_autoptr(LwPainter) painter = lw_painter_new(lw_artwork_new(lw_maps_file_kind.game, NULL));
  gint64 total = 0;
  gint64 longest = 0;
  for (int frame = 0; frame < FRAMES; frame++) {
    LwCaveScene scene = {cave,
                         cave->cells,
                         cave->cells,
                         came,
                         .seconds = frame / 60.0,
                         .gate_seconds = frame / 60.0 - 5};
    gint64 start = lw_processor_time();
    lw_painter_begin(painter, COLUMNS * TILE, ROWS * TILE, TILE, (LwPoint){0, 0});
    lw_cave_draw_scene(&scene, frame % 9 / 9.0, lw_painter_drawing(painter));
    cairo_surface_destroy(lw_painter_finish(painter));
    gint64 taken = lw_processor_time() - start;
    total += taken;
    longest = MAX(longest, taken);
  }
  printf("mean %.1f ms, longest %.1f ms\n", (double)total / FRAMES / 1000, (double)longest / 1000);
  return 0;
}
