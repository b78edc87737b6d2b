/* SPDX-License-Identifier: GPL-3.0-or-later */
/* To dig the second layer of a thick floor, the runner stands in one hole and digs under the next,
 * so two holes must be open side by side. One of them was dug while the other was open, and then he
 * cannot have stood on the other. If neither has another place to be dug from, as on top of a
 * pillar that is two cells wide, they are never open together, and what lies under them is firm.
 * That in turn takes away places to dig from, so the reasoning is repeated. */
#include "engine/games/pyrunner/solver/firm-floor.h"

static gboolean may_stand_at(const LwPyReach *reach, int stage, int cell) {
  return lw_py_cells_have(&reach->from_start[stage].cells, cell) &&
         lw_py_cells_have(&reach->terrain[stage].held, cell);
}

/* Whether @hole might be dug while its neighbour on @side is open. */
static gboolean may_dig_beside_hole(const LwPyReach *reach, int hole, LwPyDirection side) {
  const LwPyWorld *world = reach->world;
  int above = world->next[hole][LW_PY_UP];
  int over_other = world->next[above][side];
  int far_side = world->next[above][LW_PY_LEFT + LW_PY_RIGHT - side];

  for (int stage = 0; stage <= world->stages; stage++) {
    const LwPyTerrain *terrain = &reach->terrain[stage];
    gboolean hangs = lw_py_cells_have(&terrain->ladders, over_other) ||
                     lw_py_cells_have(&terrain->bars, over_other);
    if (may_stand_at(reach, stage, far_side) || (hangs && may_stand_at(reach, stage, over_other)))
      return TRUE;
  }
  return FALSE;
}

static gboolean may_dig(const LwPyReach *reach, int stage, int hole) {
  const LwPyCells *solid = &reach->terrain[stage].solid;
  int above = reach->world->next[hole][LW_PY_UP];
  if (!lw_py_cells_have(solid, above))
    return TRUE;

  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    int place = reach->world->next[above][side];
    if (may_stand_at(reach, stage, place) &&
        (!lw_py_cells_have(solid, place) || may_dig_beside_hole(reach, above, side) ||
         may_dig_beside_hole(reach, place, LW_PY_LEFT + LW_PY_RIGHT - side)))
      return TRUE;
  }
  return FALSE;
}

/* Returns whether it has found any. */
static gboolean drop_firm_bricks(LwPyReach *reach, int stage) {
  LwPyCells *bricks = &reach->terrain[stage].bricks;
  LwPyCells dug = lw_py_cells_in_both(bricks, &reach->from_start[stage].holes);
  LwPyCells firm = {0};
  LW_PY_FOR_CELLS(hole, &dug) {
    if (!may_dig(reach, stage, hole))
      lw_py_cells_add(&firm, hole);
  }

  *bricks = lw_py_cells_without(bricks, &firm);
  return lw_py_cells_any(&firm);
}

void lw_py_find_firm_floor(LwPyReach *reach) {
  for (gboolean has_found = TRUE; has_found;) {
    LwPyCells cells[LW_PY_MAX_STAGES + 1];
    has_found = FALSE;
    for (int stage = 0; stage <= reach->world->stages; stage++) {
      has_found |= drop_firm_bricks(reach, stage);
      cells[stage] = reach->from_start[stage].cells;
    }
    if (has_found)
      lw_py_reach_narrow(reach, cells);
  }
}
