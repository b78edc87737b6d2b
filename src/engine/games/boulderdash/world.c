/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/world.h"

#include <glib/gi18n.h>

#include "engine/play/world-builder.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"
#include "formats/text/error.h"

#define SECOND_MS 1000
#define PAL_SECOND_MS 1200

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

/* @recipe may be NULL. */
static LwCaveWorld *lay_out(const LwCave *cave, const LwSetup *setup, const char *title,
                            GBytes *recipe) {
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
  start.end_scanned = n_cells - start.first_scanned;
  start.state_size = start.awake_offset + (n_cells / 64 + 1) * word;
  start.title = lw_world_reserve_text(&start.header, title);
  start.neighbours = lw_world_reserve(&start.header, n_cells, sizeof(LwCaveNeighbours));
  if (recipe)
    start.recipe = lw_world_reserve(&start.header, g_bytes_get_size(recipe), 1);

  LwCaveWorld *world = lw_world_allocate(&start, sizeof start);
  memcpy(&world->cave, cave, sizeof *cave + n_cells);
  lw_world_write(world, world->title, title, 1);
  if (recipe)
    lw_world_write(world, world->recipe, g_bytes_get_data(recipe, NULL), 1);
  world->animation_work = lw_cave_count_animation_work(world);

  LwCaveNeighbours *neighbours = lw_world_items(world, world->neighbours);
  for (int cell = 0; cell < n_cells; cell++)
    neighbours[cell] =
        (LwCaveNeighbours){{neighbour(world, cell, 0, -1), neighbour(world, cell, 1, 0),
                            neighbour(world, cell, 0, 1), neighbour(world, cell, -1, 0)}};
  return world;
}

LwCaveWorld *lw_cave_world_new(LwCave *cave) {
  LwCaveWorld *world = lay_out(cave, &(LwSetup){0}, "", NULL);
  g_free(cave);
  return world;
}

static gboolean move_start(LwCave *cave, LwPoint to, GError **error) {
  guint8 *cell = lw_rect_contains((LwRect){0, 0, cave->width, cave->height}, to)
                     ? &cave->cells[to.y * cave->width + to.x]
                     : NULL;
  if (!cell || (*cell >= LW_BD_BRICK && *cell <= LW_BD_BLACKNESS) || *cell == LW_BD_EXIT ||
      *cell == LW_BD_HIDDEN_EXIT)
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

  /* Drawing the cave anew would take the player back to its own start. */
  gboolean needs_recipe = lw_cave_varies_with_seed(cave) && !setup->from_cell;
  g_autoptr(GBytes) recipe = needs_recipe ? lw_bdcff_write_recipe(level) : NULL;
  LwCaveWorld *world = lay_out(cave, setup, level->title, recipe);
  world->number = (int)g_ascii_strtoll(level->id, NULL, 10);
  world->says_firefly = lw_cave_dialect(level) == LW_DIALECT_BDCFF;
  return world;
}
