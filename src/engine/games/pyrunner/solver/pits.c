/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/solver/pits.h"

static LwPyCells find_rim(const LwPyReach *reach, int stage, int piece) {
  LwPySpread inside = {.gates_turn = reach->from_start[stage].gates_turn};
  lw_py_cells_add(&inside.cells, piece);
  lw_py_spread(reach, stage, NULL, &inside);

  LwPyCells rim = {0};
  LW_PY_FOR_CELLS(cell, &inside.cells) {
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++)
      lw_py_cells_add(&rim, reach->world->next[cell][direction]);
  }
  return lw_py_cells_without(&rim, &inside.cells);
}

void lw_py_find_pits(const LwPyReach *reach, LwPyPits *pits) {
  pits->count = 0;
  for (int stage = 0; stage < reach->world->stages; stage++) {
    LW_PY_FOR_CELLS(piece, &reach->terrain[stage].gold) {
      if (pits->count == LW_PY_MAX_PITS ||
          lw_py_reach_can_exit(reach, stage, piece, LW_PY_FLOOR_INTACT))
        continue;
      pits->pits[pits->count].stage = stage;
      pits->pits[pits->count].piece = piece;
      pits->pits[pits->count++].rim = find_rim(reach, stage, piece);
    }
  }
}

static gboolean has_hole_in(const LwPyPosition *position, const LwPyCells *cells) {
  for (int i = 0; i < position->n_holes; i++)
    if (lw_py_cells_have(cells, position->holes[i].cell))
      return TRUE;
  return FALSE;
}

gboolean lw_py_opens_a_pit(const LwPyReach *reach, const LwPyPits *pits,
                           const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  for (int i = 0; i < pits->count; i++) {
    int piece = pits->pits[i].piece;
    if (pits->pits[i].stage != board->stage || !lw_py_cells_have(&board->gold, piece) ||
        !has_hole_in(position, &pits->pits[i].rim))
      continue;

    LwPySpread spread = {0};
    lw_py_cells_add(&spread.cells, piece);
    for (int hole = 0; hole < position->n_holes; hole++)
      lw_py_cells_add(&spread.holes, position->holes[hole].cell);
    lw_py_spread(reach, board->stage, &board->left_gates, &spread);
    if (lw_py_cells_have(&spread.cells, position->cell))
      return TRUE;
  }
  return FALSE;
}
