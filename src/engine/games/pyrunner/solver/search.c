/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the best result that any of the searches has had: the first win, or until there is one,
 * the attempt that took most gold. That attempt is what an unknown verdict shows, and what later
 * rounds of the best-first search resume. */
#include "engine/games/pyrunner/solver/search.h"

int lw_py_search_count_taken(const LwPySearch *search, const LwPyBoard *board) {
  int stages = search->reach->world->stages;
  int taken = board->stage < stages ? -board->gold_left : 0;
  for (int stage = 0; stage <= board->stage && stage < stages; stage++)
    taken += lw_py_cells_count(&search->reach->terrain[stage].gold);
  return taken;
}

void lw_py_search_keep_attempt(LwPySearch *search, const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  int taken = lw_py_search_count_taken(search, board);
  if (search->won || taken <= search->most_taken)
    return;

  search->most_taken = taken;
  search->stage = board->stage;
  search->missing = board->stage < search->reach->world->stages
                        ? board->gold
                        : search->reach->terrain[board->stage].exits;
  lw_py_position_moves(position, search->inputs);
}

void lw_py_search_keep_win(LwPySearch *search, const LwPyPosition *position) {
  if (!search->won)
    lw_py_position_moves(position, search->inputs);
  search->won = TRUE;
}
