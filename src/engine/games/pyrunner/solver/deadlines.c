/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A stricter test of whether a position is lost, for the best-first search. The bounds count
 * every open hole as a way out. Here a hole counts only if the runner could get to it before it
 * closes. The ticks that he needs are found by a breadth-first search backwards from the hole,
 * which is done once for each hole and stage.
 *
 * The test only prunes the best-first search, so no refutation rests on it. */
#include "engine/games/pyrunner/solver/deadlines.h"

#include <string.h>

#define TOO_FAR (LW_PY_HOLE_TICKS + 2)

static gboolean might_leave(const LwPyTerrain *terrain, int cell, LwPyDirection direction) {
  if (direction == LW_PY_UP)
    return lw_py_cells_have(&terrain->ladders, cell);
  return direction == LW_PY_DOWN || lw_py_cells_have(&terrain->held, cell) ||
         lw_py_cells_have(&terrain->poles, cell);
}

/* Fills @ticks with the fewest ticks from each cell to @hole, or TOO_FAR if it would have
 * closed. */
static void measure(const LwPyReach *reach, int stage, int hole, guint8 *ticks) {
  static const LwPyDirection opposite[] = {LW_PY_RIGHT, LW_PY_LEFT, LW_PY_DOWN, LW_PY_UP};
  guint16 queue[LW_PY_CELLS] = {hole};
  memset(ticks, TOO_FAR, LW_PY_CELLS);
  ticks[hole] = 0;

  for (int done = 0, length = 1; done < length && ticks[queue[done]] + 1 < TOO_FAR; done++) {
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
      int from = reach->world->next[queue[done]][opposite[direction]];
      gboolean is_new =
          lw_py_cells_have(&reach->from_start[stage].cells, from) && ticks[from] == TOO_FAR;
      if (!is_new || !might_leave(&reach->terrain[stage], from, direction))
        continue;
      ticks[from] = ticks[queue[done]] + 1;
      queue[length++] = from;
    }
  }
}

void lw_py_deadlines_clear(LwPyDeadlines *deadlines) {
  for (int stage = 0; stage <= LW_PY_MAX_STAGES; stage++)
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      g_clear_pointer(&deadlines->ticks_to[stage][cell], g_free);
}

/* Whether a runner who can do no more than @spread in the stage of @board might go on to win. */
static gboolean might_get_out(const LwPySearch *search, const LwPyBoard *board,
                              LwPySpread *spread) {
  const LwPyReach *reach = search->reach;
  spread->cells = lw_py_cells_in_both(&board->gold, &search->finishers.gold[board->stage]);
  spread->gates_turn = reach->from_start[board->stage].gates_turn;
  return lw_py_spread_gets_out(reach, board->stage + 1, spread);
}

gboolean lw_py_is_too_late(LwPyDeadlines *deadlines, const LwPyPosition *position) {
  const LwPySearch *search = deadlines->search;
  const LwPyBoard *board = position->board;
  if (board->waiting != LW_PY_OUTSIDE)
    return FALSE;

  LwPySpread spread = {0};
  lw_py_cells_add(&spread.cells, position->cell);
  for (int i = 0; i < position->n_holes; i++) {
    LwPyOpenHole hole = position->holes[i];
    guint8 **ticks = &deadlines->ticks_to[board->stage][hole.cell];
    if (!*ticks) {
      *ticks = g_malloc(LW_PY_CELLS);
      measure(search->reach, board->stage, hole.cell, *ticks);
    }
    if ((*ticks)[position->cell] <= hole.ticks_left)
      lw_py_cells_add(&spread.holes, hole.cell);
  }

  lw_py_spread(search->reach, board->stage, &board->left_gates, &spread);
  if (lw_py_is_lost(search->reach, &search->finishers, board->stage, &board->gold, &spread))
    return TRUE;
  return deadlines->looks_ahead && board->stage < search->reach->world->stages &&
         !might_get_out(search, board, &spread);
}
