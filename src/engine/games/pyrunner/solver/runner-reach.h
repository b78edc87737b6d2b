/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the runner might get to, without enemies and without searching: a few microseconds a
 * question. It errs on the player's side, so "no" is certain and "yes" is only a hope. Any
 * floor that he could dig counts as open or closed, whichever suits him, and once he could have
 * touched a switch every gate points both ways.
 *
 * A "stage" here is the number of stages that are finished, from 0 to the world's `stages`. */
#pragma once

#include "engine/games/pyrunner/solver/cells.h"
#include "engine/search/restrictions.h"

/* The map as it is while one stage is played. */
typedef struct {
  LwPyCells solid;
  LwPyCells bricks;
  LwPyCells ladders;
  LwPyCells bars;
  LwPyCells poles;
  LwPyCells spikes; /* and any other cell that he is known never to enter */
  LwPyCells switches;
  LwPyCells gates;
  LwPyCells left_gates; /* as they point if no switch has been touched */
  LwPyCells gold;       /* what the end of the stage before brought; a bonus in the last */
  LwPyCells blank;      /* gold too, since it can be taken */
  LwPyCells held;       /* with every hole closed */
  LwPyCells exits;      /* those that work, and the top row if it is one */
} LwPyTerrain;

/* The state of a flood fill: everything that may be true at some time, though not all at once. */
typedef struct {
  LwPyCells cells; /* the runner is there */
  LwPyCells holes; /* the floor is open */
  gboolean gates_turn;
  /* Errs the other way instead, and proves nothing: a new hole is only for dropping straight in. */
  gboolean cautious;
} LwPySpread;

typedef struct {
  const LwPyWorld *world; /* borrowed */
  LwPyTerrain terrain[LW_PY_MAX_STAGES + 1];
  /* From the start. A stage begins at any gold of the one before that can be reached, or, if none
   * can, anywhere that could. */
  LwPySpread from_start[LW_PY_MAX_STAGES + 1];

  /* What he may not do. The cells that he may not enter are among each terrain's spikes too. */
  LwMechanicSet without;
  LwPyCells avoided;
} LwPyReach;

/* @world must have a start. Free with g_free(). */
LwPyReach *lw_py_reach_new(const LwPyWorld *world);
/* The same for a runner who obeys @restrictions. What he may not enter still bears his weight. */
LwPyReach *lw_py_reach_new_restricted(const LwPyWorld *world, const LwRestrictions *restrictions);

/* How many holes he may have open at once. */
int lw_py_reach_dig_limit(const LwPyReach *reach);
/* Whether a step between these neighbours crosses an edge, and he may not. */
gboolean lw_py_reach_bars_edge(const LwPyReach *reach, int from, int to);

/* Tells @reach that in each stage the runner never leaves @cells[stage]. */
void lw_py_reach_narrow(LwPyReach *reach, const LwPyCells *cells);

/* Returns the cells that the runner might reach from @cell before @stage ends, whatever he has
 * done before. */
LwPyCells lw_py_reach_from(const LwPyReach *reach, int stage, int cell);

/* Whether the runner might ever move from @cell to its neighbour in @direction during @stage. */
gboolean lw_py_reach_may_step(const LwPyReach *reach, int stage, int cell, LwPyDirection direction);

/* Whether to allow for holes that the runner may have opened on his way to a cell. */
typedef enum { LW_PY_FLOOR_INTACT, LW_PY_FLOOR_MAYBE_DUG } LwPyFloor;

/* Whether the runner might still get out from @cell, if the only gold that is left lies where it
 * suits him. */
gboolean lw_py_reach_can_exit(const LwPyReach *reach, int stage, int cell, LwPyFloor floor);

/* The same for a runner who begins @stage somewhere in @spread, which it changes. */
gboolean lw_py_spread_gets_out(const LwPyReach *reach, int stage, LwPySpread *spread);

/* Grows @spread to all that may follow from it within @stage. @left_gates are the gates that point
 * left to begin with, or NULL for the terrain's. */
void lw_py_spread(const LwPyReach *reach, int stage, const LwPyCells *left_gates,
                  LwPySpread *spread);

/* A runner at @cell, with whatever he may have done to the floor and the gates by then. */
LwPySpread lw_py_spread_at(const LwPyReach *reach, int stage, int cell);
