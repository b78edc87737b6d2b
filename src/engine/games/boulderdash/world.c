/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/world.h"

#include <glib/gi18n.h>

#include "engine/play/world-builder.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"
#include "formats/text/error.h"

#define SECOND_MS 1000
#define PAL_SECOND_MS 1200
#define ANIMATION_WORK 2600

LwDialect lw_cave_dialect(const LwLevel *level) {
  return level->difficulty > 0 ? LW_DIALECT_BDCFF : LW_DIALECT_MAPS;
}

gboolean lw_cave_varies_with_seed(const LwCave *cave) {
  LwTwister unused;
  lw_twister_start(&unused, cave->random.words[0]);
  return memcmp(&unused, &cave->random, sizeof unused) != 0;
}

LwCave *lw_cave_build(const LwLevel *level, guint32 seed, GError **error) {
  return lw_cave_dialect(level) == LW_DIALECT_BDCFF ? lw_bdcff_build(level, seed, error)
                                                    : lw_maps_build(level, seed);
}

static int neighbour(const LwCaveWorld *world, int cell, int dx, int dy) {
  int width = world->cave.width;
  int x = cell % width;
  int step = world->cave.rules.line_shift ? dx : (x + dx + width) % width - x;
  return (cell + step + dy * width + world->n_cells) % world->n_cells;
}

static int animation_work(const LwCaveWorld *world) {
  gboolean firefly = FALSE;
  gboolean butterfly = FALSE;
  gboolean amoeba = FALSE;
  for (int cell = 0; cell < world->n_cells; cell++) {
    int element = world->cave.cells[cell];
    firefly |= lw_cave_is_fly(element) && !lw_cave_is_butterfly(element);
    butterfly |= lw_cave_is_butterfly(element);
    amoeba |= element == LW_BD_AMOEBA;
  }
  return ANIMATION_WORK * (firefly + butterfly + 2 * amoeba);
}

static LwCaveWorld *lay_out(const LwCave *cave, const LwSetup *setup, const char *title) {
  int n_cells = cave->width * cave->height;
  gsize word = sizeof(guint64);
  LwCaveWorld start = {
      .header = lw_world_header(sizeof start + n_cells, setup, NULL),
      .needs_player = !setup->picture_only,
      .n_cells = n_cells,
      .first_scanned = cave->rules.scans_border ? 0 : cave->width,
      .second_ms = cave->rules.pal_timing ? PAL_SECOND_MS : SECOND_MS,
      .awake_offset = (sizeof(LwCaveState) + n_cells + word - 1) / word * word,
  };
  start.header.seed_is_built_in = lw_cave_varies_with_seed(cave);
  start.end_scanned = n_cells - start.first_scanned;
  start.state_size = start.awake_offset + (n_cells / 64 + 1) * word;
  start.title = lw_world_reserve_text(&start.header, title);
  start.neighbours = lw_world_reserve(&start.header, n_cells, sizeof(LwCaveNeighbours));

  LwCaveWorld *world = lw_world_allocate(&start, sizeof start);
  memcpy(&world->cave, cave, sizeof *cave + n_cells);
  lw_world_write(world, world->title, title, 1);
  world->animation_work = animation_work(world);

  LwCaveNeighbours *neighbours = lw_world_items(world, world->neighbours);
  for (int cell = 0; cell < n_cells; cell++)
    neighbours[cell] =
        (LwCaveNeighbours){{neighbour(world, cell, 0, -1), neighbour(world, cell, 1, 0),
                            neighbour(world, cell, 0, 1), neighbour(world, cell, -1, 0)}};
  return world;
}

LwCaveWorld *lw_cave_world_new(LwCave *cave) {
  LwCaveWorld *world = lay_out(cave, &(LwSetup){0}, "");
  g_free(cave);
  return world;
}

static gboolean move_start(LwCave *cave, LwPoint to, GError **error) {
  guint8 *cell = lw_rect_contains((LwRect){0, 0, cave->width, cave->height}, to)
                     ? &cave->cells[to.y * cave->width + to.x]
                     : NULL;
  if (!cell || (*cell >= LW_BD_BRICK && *cell <= LW_BD_BLACKNESS) || *cell == LW_BD_EXIT)
    return lw_fail(error, LW_ERROR_INVALID, _("The player cannot start in a wall or in the exit"));
  for (int i = 0; i < cave->width * cave->height; i++)
    if (cave->cells[i] == LW_BD_START)
      cave->cells[i] = LW_BD_EMPTY;
  *cell = LW_BD_START;
  return TRUE;
}

gpointer lw_cave_world_for_level(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwCave) cave = lw_cave_build(level, setup->seed, error);
  if (!cave || (setup->from_cell && !move_start(cave, setup->cell, error)))
    return NULL;
  if (!setup->picture_only &&
      !memchr(cave->cells, LW_BD_START, (gsize)cave->width * cave->height)) {
    lw_fail(error, LW_ERROR_INVALID, _("The cave has no player start"));
    return NULL;
  }

  LwCaveWorld *world = lay_out(cave, setup, level->title);
  world->number = (int)g_ascii_strtoll(level->id, NULL, 10);
  return world;
}
