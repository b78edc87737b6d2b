/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stays fixed while a PyRunner level is played. */
#include <glib/gi18n.h>

#include "engine/games/pyrunner/rules.h"
#include "formats/text/error.h"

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

LwPyWorld *lw_py_world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwPyWorld) world = g_new0(LwPyWorld, 1);
  world->stages = lw_py_option(level, "numstages");
  world->stages_skipped = CLAMP(setup->stage, 0, world->stages);
  world->dig_limit = lw_py_option(level, "diglimit");
  world->exit_at_top = lw_py_option(level, "exitattop");
  world->flip_gates = lw_py_option(level, "flipgates");
  world->title = lw_value_ref(lw_value_get(level->properties, "meta"));
  world->hints = lw_value_ref(lw_value_get(level->properties, "hint"));
  world->seed = setup->seed;
  world->carried = setup->carried;
  link_cells(world, lw_py_option(level, "horizwrap"), lw_py_option(level, "vertwrap"));

  gboolean with_enemies = lw_value_number(lw_value_get(setup->rules, "enemies"), 1) != 0;
  world->start = LW_PY_OUTSIDE;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = lw_py_thing_at(level, cell);
    if (thing.kind == LW_LEV_PLAYER && world->start == LW_PY_OUTSIDE)
      world->start = cell;
    if (thing.kind == LW_LEV_PLAYER || (thing.kind == LW_LEV_ENEMY && !with_enemies))
      thing = lw_lev_thing(lw_lev_symbol(LW_LEV_EMPTY, LW_LEV_REAL));
    world->max_enemies += thing.kind == LW_LEV_ENEMY;
    world->things[cell] = thing;
  }

  if (setup->from_cell && !start_from_cell(world, level, setup->cell, error))
    return NULL;
  if (world->start == LW_PY_OUTSIDE && !setup->picture_only) {
    lw_fail(error, LW_ERROR_INVALID, _("The level cannot be played: it has no player start"));
    return NULL;
  }
  return g_steal_pointer(&world);
}

void lw_py_world_free(LwPyWorld *world) {
  lw_value_unref(world->title);
  lw_value_unref(world->hints);
  g_free(world);
}

gsize lw_py_state_size(const LwPyWorld *world) {
  return sizeof(LwPyState) + world->max_enemies * sizeof(LwPyEnemy);
}
