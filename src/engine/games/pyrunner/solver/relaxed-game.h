/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A closer bound than runner-reach.h, at some milliseconds a question. It plays an easier game
 * to its end, in which digging takes no time, a hole closes early whenever that suits the
 * runner, and only a few pieces of gold have to be taken. It still knows that a hole must have
 * been dug on the way here and within 80 ticks, that he cannot stand on one, and which way the
 * gates point. Whatever he can do in the real game he can do in this one. */
#pragma once

#include "engine/games/pyrunner/solver/search.h"

#define LW_PY_MAX_TRACKED 8

typedef struct {
  LwPyCells tracked; /* the gold that has to be taken; at most LW_PY_MAX_TRACKED pieces */

  /* By stage, where he gets to with all the tracked gold of that stage and those before. */
  LwPyCells cells[LW_PY_MAX_STAGES + 1];
  gboolean wins;
} LwPyRelaxedGame;

/* Fills in the rest of @relaxed from its `tracked`. A stage ends only at one of the search's
 * finishers. Returns FALSE if the turn or the memory ran out, and the results then mean nothing. */
gboolean lw_py_explore_relaxed_game(LwPySearch *search, LwPyRelaxedGame *relaxed);
