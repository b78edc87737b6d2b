/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the searches for one level share. They take turns, each with a number of nodes that grows
 * from round to round, and only one holds memory at a time. */
#pragma once

#include "engine/games/pyrunner/solver/tree.h"
#include "engine/search/solution.h"

/* Well under the limit, since a table that grows holds its old and its new memory at once. */
#define LW_PY_SEARCH_BYTES (LW_SOLVER_MAX_BYTES / 2)
#define LW_PY_MAX_LESSONS 32

/* An attempt was stuck in these cells, with this gold left. */
typedef struct {
  int stage;
  LwPyCells cells;
  LwPyCells gold;
  int last_taken; /* the gold that it had just taken, or LW_PY_OUTSIDE */
} LwPyLesson;

typedef struct {
  LwPyReach *reach;
  LwPyFinishers finishers;
  LwBudget *budget;
  guint64 turn_ends; /* The turn is over when the budget has spent this much. */

  gboolean won;
  LwPyRefutation refutation;
  GByteArray *inputs; /* the win, or else the attempt that took most gold */
  int most_taken;
  int total_gold;    /* the pieces that a win takes */
  int stage;         /* after `inputs` */
  LwPyCells missing; /* the gold left after `inputs`, or the exits if that is all */

  LwPyLesson lessons[LW_PY_MAX_LESSONS];
  int n_lessons;

  /* What lw_py_refute() has found out so far. */
  gboolean narrowed;
  LwPyCells studied;
  LwPyCells *onward; /* by the cell of a studied piece: where he might go once he has it */
  LwPyCells tracked_together;
} LwPySearch;

/* Charges @nodes to the budget. Returns FALSE once the turn or the budget is over. */
static inline gboolean lw_py_search_spend(LwPySearch *search, guint nodes) {
  return lw_budget_spend(search->budget, nodes) && search->budget->spent < search->turn_ends;
}

/* How many pieces that count are gone from @board, in this stage and those before. */
int lw_py_search_count_taken(const LwPySearch *search, const LwPyBoard *board);
/* Keeps the moves to @position if they take more gold than any before, and there is no win yet. */
void lw_py_search_keep_attempt(LwPySearch *search, const LwPyPosition *position);
/* Keeps the moves to @position, which has won, unless there is a win already. */
void lw_py_search_keep_win(LwPySearch *search, const LwPyPosition *position);

/* Looks for a win, and leaves a lesson if it fails. Each @round goes about it in its own way. */
void lw_py_search_best_first(LwPySearch *search, int round);

/* Tries every input in every position. Returns FALSE if a longer turn would not help. */
gboolean lw_py_exhaust(LwPySearch *search);

/* Looks for a refutation in the relaxed game, carrying on from its last turn. */
void lw_py_refute(LwPySearch *search);
