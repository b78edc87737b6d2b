/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/mend/sketch.h"

#include <string.h>

static int tile_in_stage(const LwPyWorld *world, LwLevThing thing, int stage) {
  int after = lw_lev_appears_after(thing);
  gboolean is_there = thing.kind == LW_LEV_GOLD ? after == stage : after <= stage;
  if (!is_there || thing.variant == LW_LEV_FALSE || thing.kind == LW_LEV_ENEMY ||
      thing.kind == LW_LEV_REGEN)
    return LW_LEV_EMPTY;

  gboolean has_flipped = world->flip_gates && stage == world->stages && after < stage;
  return lw_py_is_gate(thing.kind) && has_flipped
             ? LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - thing.kind
             : thing.kind;
}

void lw_py_sketch_set(LwPySketch *sketch, int cell, LwLevThing thing) {
  sketch->things[cell] = thing;
  for (int stage = 0; stage <= sketch->world->stages; stage++) {
    sketch->tiles[stage][cell] = tile_in_stage(sketch->world, thing, stage);
    sketch->has_gold[stage] |= sketch->tiles[stage][cell] == LW_LEV_GOLD;
  }
}

LwPySketch *lw_py_sketch_new(const LwPyWorld *world) {
  LwPySketch *sketch = g_new0(LwPySketch, 1);
  sketch->world = world;
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    lw_py_sketch_set(sketch, cell, world->written[cell]);
  for (int stage = 0; stage < LW_PY_N_STAGES; stage++)
    sketch->tiles[stage][LW_PY_OUTSIDE] = LW_LEV_STONE;
  return sketch;
}

int lw_py_sketch_next_stage(const LwPySketch *sketch, int stage) {
  do
    stage++;
  while (stage < sketch->world->stages && !sketch->has_gold[stage]);
  return stage;
}

static gboolean can_stand(const LwPySketch *sketch, int stage, int cell) {
  int tile = sketch->tiles[stage][cell];
  gboolean has_room = lw_py_is_solid(tile) ? sketch->may_open[stage][cell] : tile != LW_LEV_SPIKES;
  return has_room && lw_py_sketch_holds(sketch, stage, cell);
}

/* Going down the map, a brick may be opened if there is a place to dig it from. */
static void find_openings(LwPySketch *sketch, int stage) {
  const LwPyWorld *world = sketch->world;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    int above = world->next[cell][LW_PY_UP];
    sketch->may_open[stage][cell] = sketch->tiles[stage][cell] == LW_LEV_BRICK &&
                                    lw_py_sketch_is_clear(sketch, stage, above) &&
                                    (can_stand(sketch, stage, world->next[above][LW_PY_LEFT]) ||
                                     can_stand(sketch, stage, world->next[above][LW_PY_RIGHT]));
  }
}

void lw_py_sketch_set_daring(LwPySketch *sketch, LwPyDaring daring) {
  sketch->daring = daring;
  sketch->gates_turn = FALSE;
  memset(sketch->may_open, 0, sizeof sketch->may_open);
  if (daring != LW_PY_BOLD || !lw_py_sketch_digs(sketch))
    return;

  for (int stage = 0; stage <= sketch->world->stages; stage++)
    find_openings(sketch, stage);
}
