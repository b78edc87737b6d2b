/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the runner might get to, without enemies and without searching: a few microseconds a
 * question. It errs on the player's side, so "no" is certain and "yes" is only a hope. Any
 * floor that he could dig counts as open or closed, whichever suits him, and once he could have
 * touched a switch every gate points both ways.
 *
 * A "stage" here is the number of stages that are finished, from 0 to the world's `stages`. */
#pragma once

#include "engine/games/pyrunner/solver/cells.h"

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
} LwPyReach;

/* @world must have a start. Free with g_free(). */
LwPyReach *lw_py_reach_new(const LwPyWorld *world);

/* Tells @reach that in each stage the runner never leaves @cells[stage]. */
void lw_py_reach_narrow(LwPyReach *reach, const LwPyCells *cells);

/* Returns the cells that the runner might reach from @cell before @stage ends, whatever he has
 * done before. */
LwPyCells lw_py_reach_from(const LwPyReach *reach, int stage, int cell);

/* Whether to allow for holes that the runner may have opened on his way to a cell. */
typedef enum { LW_PY_FLOOR_INTACT, LW_PY_FLOOR_MAYBE_DUG } LwPyFloor;

/* Whether the runner might still get out from @cell, if the only gold that is left lies where it
 * suits him. */
gboolean lw_py_reach_can_exit(const LwPyReach *reach, int stage, int cell, LwPyFloor floor);

/* Grows @spread to all that may follow from it within @stage. @left_gates are the gates that point
 * left to begin with, or NULL for the terrain's. */
void lw_py_spread(const LwPyReach *reach, int stage, const LwPyCells *left_gates,
                  LwPySpread *spread);

/* A runner at @cell, with whatever he may have done to the floor and the gates by then. */
LwPySpread lw_py_spread_at(const LwPyReach *reach, int stage, int cell);
