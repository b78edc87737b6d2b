/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/solver/search.h"

int lw_py_search_count_taken(const LwPySearch *search, const LwPyBoard *board) {
  int stages = search->reach->world->stages;
  int taken = board->stage < stages ? -board->gold_left : 0;
  for (int stage = 0; stage <= board->stage && stage < stages; stage++)
    taken += lw_py_cells_count(&search->reach->terrain[stage].gold);
  return taken;
}

void lw_py_search_note(LwPySearch *search, const LwPyPosition *position, gboolean wins) {
  const LwPyBoard *board = position->board;
  int taken = lw_py_search_count_taken(search, board);
  if (search->won || (!wins && taken <= search->most_taken))
    return;
  search->won = wins;
  search->most_taken = taken;
  search->stage = board->stage;
  search->missing = board->stage < search->reach->world->stages
                        ? board->gold
                        : search->reach->terrain[board->stage].exits;
  lw_py_position_moves(position, search->inputs);
}
