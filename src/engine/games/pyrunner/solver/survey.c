/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out the editor's overlays: the cells that the runner may reach in each stage, and the
 * points of no return. It floods from every reachable cell (runner-reach.h), and marks a step as
 * one-way if the flood from where it ends does not include where it began.
 *
 * The flood errs on the player's side. So a step that is marked has no way back for certain,
 * while some that have none go unmarked. */
#include "engine/games/pyrunner/solver/runner-reach.h"
#include "engine/games/pyrunner/solver/solve.h"

/* For each cell, a bit for each direction. */
typedef struct {
  guint8 one_way[LW_PY_CELLS]; /* in some stage */
  guint8 hopeful[LW_PY_CELLS]; /* in some stage, he might still win after it */
} Moves;

/* Whether the runner can choose to go from @cell in @direction. A fall counts once, at the step
 * that starts it. A hole counts only if he drops right through: that he can bury himself in any
 * floor is no news. */
static gboolean is_choice(const LwPyReach *reach, int stage, int cell, LwPyDirection direction) {
  const LwPyTerrain *terrain = &reach->terrain[stage];
  int to = reach->world->next[cell][direction];
  if (!lw_py_reach_may_step(reach, stage, cell, direction) ||
      lw_py_cells_have(&terrain->solid, cell))
    return FALSE;

  if (lw_py_cells_have(&terrain->solid, to))
    return direction == LW_PY_DOWN &&
           !lw_py_cells_have(&terrain->solid, reach->world->next[to][LW_PY_DOWN]);
  if (direction == LW_PY_UP)
    return lw_py_cells_have(&terrain->ladders, cell);
  return lw_py_cells_have(&terrain->held, cell) || lw_py_cells_have(&terrain->poles, cell);
}

static void survey_stage(const LwPyReach *reach, int stage, Moves *moves) {
  const LwPyCells *cells = &reach->from_start[stage].cells;
  const LwPyCells *exits = &reach->terrain[stage].exits;
  g_autofree LwPyCells *onward = g_new0(LwPyCells, LW_PY_CELLS);
  LwPyCells hopeful = {0};

  LW_PY_FOR_CELLS(cell, cells) {
    onward[cell] = lw_py_reach_from(reach, stage, cell);
    if (lw_py_reach_can_exit(reach, stage, cell, LW_PY_FLOOR_MAYBE_DUG))
      lw_py_cells_add(&hopeful, cell);
  }

  LW_PY_FOR_CELLS(cell, cells) {
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
      int to = reach->world->next[cell][direction];
      if (lw_py_cells_have(exits, cell) || !is_choice(reach, stage, cell, direction))
        continue;
      moves->one_way[cell] |= !lw_py_cells_have(&onward[to], cell) << direction;
      moves->hopeful[cell] |= lw_py_cells_have(&hopeful, to) << direction;
    }
  }
}

void lw_py_survey(const LwLevel *level, LwSurvey *survey) {
  g_autoptr(LwPyWorld) world = lw_py_world_new(level, &(LwSetup){0}, NULL);
  if (!world)
    return;

  g_autofree LwPyReach *reach = lw_py_reach_new(world);
  Moves moves = {0};
  for (int stage = 0; stage <= world->stages; stage++) {
    LW_PY_FOR_CELLS(cell, &reach->from_start[stage].cells) {
      LwPoint place = lw_py_point(cell);
      if (place.x < survey->width && place.y < survey->height)
        survey->reachable[place.y * survey->width + place.x] |= 1U << stage;
    }
    if (stage == world->stages || lw_py_cells_any(&reach->terrain[stage].gold))
      survey_stage(reach, stage, &moves);
  }

  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
      if (!(moves.one_way[cell] >> direction & 1))
        continue;
      LwOneWay move = {lw_py_point(cell), lw_py_point(world->next[cell][direction]),
                       !(moves.hopeful[cell] >> direction & 1)};
      g_array_append_val(survey->one_ways, move);
    }
  }
}
