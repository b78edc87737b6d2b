/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rough model of a PyRunner level, in which a change of terrain is judged in microseconds. It
 * knows the cells of each stage and the steps between them, but nothing of time. It proves nothing,
 * and only guides the mending. A "stage" is the number of stages that are finished. */
#pragma once

#include "engine/games/pyrunner/world/world.h"

#define LW_PY_N_STAGES (LW_PY_MAX_STAGES + 1)

/* How much the runner is trusted to do. What he can do in a later one, he nearly always can in the
 * real game. What he cannot do in the first, he never can. */
typedef enum {
  LW_PY_BOLD,    /* Any floor that could be dug is open when it suits him. */
  LW_PY_CAREFUL, /* He digs only a hole that he drops straight into. */
  LW_PY_WALKING, /* He does not dig, and no gate turns. */
  LW_PY_N_DARINGS,
} LwPyDaring;

typedef struct {
  const LwPyWorld *world; /* It is borrowed, and has a start. */
  LwLevThing things[LW_PY_CELLS];
  guint8 tiles[LW_PY_N_STAGES][LW_PY_CELLS + 1]; /* They are LwLevKinds, without the markers. */
  gboolean has_gold[LW_PY_N_STAGES];

  /* lw_py_plan_tour() sets these. */
  LwPyDaring daring;
  gboolean gates_turn;
  guint8 may_open[LW_PY_N_STAGES][LW_PY_CELLS + 1];
} LwPySketch;

/* Free it with g_free(). */
LwPySketch *lw_py_sketch_new(const LwPyWorld *world);
/* @thing is terrain, and so is what it replaces. */
void lw_py_sketch_set(LwPySketch *sketch, int cell, LwLevThing thing);
void lw_py_sketch_set_daring(LwPySketch *sketch, LwPyDaring daring);

/* The stage that is played after @stage, or first if that is -1. One without gold is skipped. */
int lw_py_sketch_next_stage(const LwPySketch *sketch, int stage);

static inline gboolean lw_py_sketch_holds(const LwPySketch *sketch, int stage, int cell) {
  const guint8 *tiles = sketch->tiles[stage];
  return lw_py_tiles_hold(tiles[cell], tiles[sketch->world->next[cell][LW_PY_DOWN]]);
}

/* Whether the runner can come into @cell, going in @direction, and live. */
static inline gboolean lw_py_sketch_admits(const LwPySketch *sketch, int stage, int cell,
                                           LwPyDirection direction) {
  int tile = sketch->tiles[stage][cell];
  if (lw_py_is_gate(tile))
    return direction <= LW_PY_RIGHT &&
           (sketch->gates_turn || (tile == LW_LEV_GATE_LEFT) == (direction == LW_PY_LEFT));
  return lw_py_is_solid(tile) ? sketch->may_open[stage][cell] : tile != LW_LEV_SPIKES;
}

/* Whether @cell leaves room to dig the floor under it. */
static inline gboolean lw_py_sketch_is_clear(const LwPySketch *sketch, int stage, int cell) {
  int tile = sketch->tiles[stage][cell];
  return tile == LW_LEV_EMPTY || tile == LW_LEV_GOLD ||
         (sketch->may_open[stage][cell] && sketch->world->dig_limit > 1);
}

static inline gboolean lw_py_sketch_digs(const LwPySketch *sketch) {
  return sketch->daring != LW_PY_WALKING && sketch->world->dig_limit > 0;
}

static inline gboolean lw_py_sketch_needs_gold(const LwPySketch *sketch, int stage, int cell) {
  return stage < sketch->world->stages && sketch->tiles[stage][cell] == LW_LEV_GOLD;
}

static inline gboolean lw_py_sketch_is_exit(const LwPySketch *sketch, int stage, int cell) {
  return stage == sketch->world->stages && (sketch->tiles[stage][cell] == LW_LEV_EXIT ||
                                            (sketch->world->exit_at_top && cell < LW_LEV_WIDTH));
}

/* A spot is a cell in a stage. One more spot stands for having got out. */
#define LW_PY_WAY_OUT (LW_PY_N_STAGES * LW_PY_CELLS)
#define LW_PY_N_SPOTS (LW_PY_WAY_OUT + 1)

static inline int lw_py_spot(int stage, int cell) {
  return stage * LW_PY_CELLS + cell;
}

static inline int lw_py_sketch_start(const LwPySketch *sketch) {
  return lw_py_spot(lw_py_sketch_next_stage(sketch, -1), sketch->world->start);
}
