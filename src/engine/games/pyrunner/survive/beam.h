/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A beam search through the real rules: many games are played side by side, and after each tick
 * those that look closest to a win go on, only a few to a cell so that they stay unlike each other.
 */
#pragma once

#include "engine/games/pyrunner/survive/heuristic.h"
#include "engine/search/solution.h"

typedef enum {
  LW_PY_GO_STRAIGHT_ON,
  LW_PY_LURE_FIRST, /* The runner goes somewhere at random, to draw the enemies after him. */
} LwPyBeamOpening;

typedef struct {
  const LwPyWorld *world;
  const LwPyRoute *route;
  LwPyHeuristic *heuristic;
  LwBudget *budget; /* a node is one tick of one game */
  int width;        /* how many games go on */
  LwPyBeamOpening opening;
  LwPyChaseCache *chases;
  LwRandom random; /* settles close calls, so that no two searches go the same way */
} LwPyBeam;

/* Plays on from the end of @inputs until a game is won, all have died or stopped getting anywhere,
 * or the budget runs out. Extends @inputs to the best position seen, and returns its cost, which is
 * LW_PY_BEAM_WON for a win. */
int lw_py_beam_search(LwPyBeam *beam, GByteArray *inputs);

#define LW_PY_BEAM_WON (-1)
