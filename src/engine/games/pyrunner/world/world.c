/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/world/world.h"

#include <glib/gi18n.h>

#include "engine/play/world-builder.h"
#include "formats/text/error.h"

const LwProperty lw_py_switches[] = {
    {"enemies", LW_PROPERTY_BOOLEAN, "true", N_("Enemies"),
     .help = N_("Without them, a level shows whether it can be won on its own")},
    {NULL},
};

static void link_cells(LwPyWorld *world, gboolean wraps_sideways, gboolean wraps_vertically) {
  static const LwPoint steps[LW_PY_N_DIRECTIONS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  for (int cell = 0; cell <= LW_PY_CELLS; cell++) {
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
      int x = lw_py_point(cell).x + steps[direction].x;
      int y = lw_py_point(cell).y + steps[direction].y;
      if (wraps_sideways)
        x = (x + LW_LEV_WIDTH) % LW_LEV_WIDTH;
      if (wraps_vertically)
        y = (y + LW_LEV_HEIGHT) % LW_LEV_HEIGHT;
      gboolean inside =
          cell != LW_PY_OUTSIDE && x >= 0 && x < LW_LEV_WIDTH && y >= 0 && y < LW_LEV_HEIGHT;
      world->next[cell][direction] = inside ? y * LW_LEV_WIDTH + x : LW_PY_OUTSIDE;
    }
  }
}

static gboolean start_from_cell(LwPyWorld *world, const LwLevel *level, LwPoint place,
                                GError **error) {
  if (!lw_level_contains(level, place.x, place.y))
    return lw_fail(error, LW_ERROR_INVALID, _("Cell %d,%d is outside the level"), place.x, place.y);
  world->start = place.y * LW_LEV_WIDTH + place.x;
  LwLevThing thing = world->things[world->start];
  gboolean there =
      thing.variant != LW_LEV_FALSE && lw_lev_appears_after(thing) <= world->stages_skipped;
  if (there && (lw_py_is_solid(thing.kind) || thing.kind == LW_LEV_SPIKES))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The runner cannot start inside floor or spikes, at %d,%d"), place.x, place.y);
  return TRUE;
}

static const char *hint_text(const LwValue *hints, guint index) {
  return lw_value_string(lw_value_at(hints, index), "");
}

/* The world is empty but for its header and its texts. */
static LwPyWorld *lay_out(const LwLevel *level, const LwSetup *setup) {
  const char *title = lw_value_string(lw_value_get(level->properties, "meta"), "");
  const LwValue *hints = lw_value_get(level->properties, "hint");
  guint n_hints = lw_value_count(hints);

  LwPyWorld start = {.header = lw_world_header(sizeof start, setup, lw_py_switches)};
  start.title = lw_world_reserve_text(&start.header, title);
  start.hints = lw_world_reserve(&start.header, n_hints, sizeof(LwWorldArray));
  g_autofree LwWorldArray *texts = g_new(LwWorldArray, n_hints);
  for (guint i = 0; i < n_hints; i++)
    texts[i] = lw_world_reserve_text(&start.header, hint_text(hints, i));

  LwPyWorld *world = lw_world_allocate(&start, sizeof start);
  lw_world_write(world, world->title, title, 1);
  lw_world_write(world, world->hints, texts, sizeof *texts);
  for (guint i = 0; i < n_hints; i++)
    lw_world_write(world, texts[i], hint_text(hints, i), 1);
  return world;
}

LwPyWorld *lw_py_world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwPyWorld) world = lay_out(level, setup);
  world->stages = lw_py_option(level, "numstages");
  world->dig_limit = lw_py_option(level, "diglimit");
  world->exit_at_top = lw_py_option(level, "exitattop");
  world->flip_gates = lw_py_option(level, "flipgates");
  link_cells(world, lw_py_option(level, "horizwrap"), lw_py_option(level, "vertwrap"));

  world->start = LW_PY_OUTSIDE;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = lw_py_thing_at(level, cell);
    if (thing.kind == LW_LEV_PLAYER && world->start == LW_PY_OUTSIDE)
      world->start = cell;
    world->written[cell] = thing.kind == LW_LEV_PLAYER ? LW_PY_NOTHING : thing;
  }
  lw_py_prepare(world);

  if (setup->from_cell && !start_from_cell(world, level, setup->cell, error))
    return NULL;
  if (world->start == LW_PY_OUTSIDE && !setup->picture_only) {
    lw_fail(error, LW_ERROR_INVALID, _("The level cannot be played: it has no player start"));
    return NULL;
  }
  return g_steal_pointer(&world);
}

gboolean lw_py_has_enemies_after(const LwLevel *level, int stages) {
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = lw_py_thing_at(level, cell);
    if (thing.kind == LW_LEV_ENEMY && lw_lev_appears_after(thing) <= stages)
      return TRUE;
  }
  return FALSE;
}
