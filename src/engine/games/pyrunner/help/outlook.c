/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/help/outlook.h"

#include <string.h>

#define USUAL_WEIGHT 4
#define CARRIED_WEIGHT 5
#define HARD_WEIGHT 24 /* at first, of a piece that cannot be fetched without help */
#define LESSON_WEIGHT 24
#define LESSONS_REMEMBERED 4
#define OUT_OF_REACH_DOUBT 12
#define STRANDED_DOUBT 24
#define STAGE_WEIGHT 4

/* Where the runner might go from one cell. */
typedef struct {
  LwPyCells alone;
  LwPyCells helped;
  gboolean gets_out_alone;
  guint64 region;
} Prospect;

struct LwPyJudge {
  const LwPyJointReach *joint;
  LwPyReach *plain;
  Prospect *prospects[LW_PY_MAX_STAGES + 1][LW_PY_CELLS]; /* each worked out when first needed */
  int weights[LW_PY_MAX_STAGES + 1][LW_PY_CELLS];
  int later_work[LW_PY_MAX_STAGES + 1];
};

static const Prospect *find_prospect(LwPyJudge *judge, int stage, int cell) {
  if (judge->prospects[stage][cell])
    return judge->prospects[stage][cell];

  LwPyCells here = {0};
  lw_py_cells_add(&here, cell);
  Prospect *prospect = judge->prospects[stage][cell] = g_new(Prospect, 1);
  LwPySpread alone = lw_py_spread_at(judge->plain, stage, cell);
  alone.holes = (LwPyCells){0};
  lw_py_spread(judge->plain, stage, NULL, &alone);
  prospect->alone = alone.cells;
  prospect->helped = lw_py_joint_reach_from(&judge->joint->stages[stage], here);

  /* For a rough idea of the way out, the stages in between are left out. */
  LwPySpread later = alone;
  int last = judge->joint->world->stages;
  lw_py_spread(judge->plain, last, NULL, &later);
  prospect->gets_out_alone = lw_py_cells_meet(&later.cells, &judge->plain->terrain[last].exits);

  prospect->region = prospect->gets_out_alone;
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    prospect->region =
        lw_mix(lw_mix(prospect->region + prospect->alone.rows[y]) + prospect->helped.rows[y]);
  return prospect;
}

static void add_up_stages(LwPyJudge *judge) {
  for (int stage = judge->joint->world->stages - 1; stage >= 0; stage--) {
    judge->later_work[stage] = judge->later_work[stage + 1] + STAGE_WEIGHT;
    if (stage + 1 == judge->joint->world->stages)
      continue;
    LW_PY_FOR_CELLS(piece, &judge->joint->stages[stage + 1].gold) {
      judge->later_work[stage] += judge->weights[stage + 1][piece];
    }
  }
}

LwPyJudge *lw_py_judge_new(const LwPyJointReach *joint) {
  LwPyJudge *judge = g_new0(LwPyJudge, 1);
  judge->joint = joint;
  judge->plain = lw_py_reach_new(joint->world);

  for (int stage = 0; stage < joint->world->stages; stage++)
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      judge->weights[stage][cell] = lw_py_cells_have(&judge->plain->from_start[stage].cells, cell)
                                        ? USUAL_WEIGHT
                                        : HARD_WEIGHT;
  add_up_stages(judge);
  return judge;
}

void lw_py_judge_free(LwPyJudge *judge) {
  for (int stage = 0; stage <= LW_PY_MAX_STAGES; stage++)
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      g_free(judge->prospects[stage][cell]);
  g_free(judge->plain);
  g_free(judge);
}

void lw_py_list_gold(const LwPyState *state, LwPyGoldList *gold) {
  const guint8 *end = state->tiles + LW_PY_CELLS;
  gold->count = 0;
  for (const guint8 *at = state->tiles; (at = memchr(at, LW_LEV_GOLD, end - at)); at++)
    gold->cells[gold->count++] = at - state->tiles;
}

guint64 lw_py_judge_get_region(LwPyJudge *judge, const LwPyState *state) {
  return find_prospect(judge, state->stages_done, state->runner.cell)->region;
}

LwPyOutlook lw_py_judge_game(LwPyJudge *judge, const LwPyState *state, const LwPyGoldList *gold) {
  int stage = state->stages_done;
  const Prospect *prospect = find_prospect(judge, stage, state->runner.cell);
  LwPyOutlook outlook = {judge->later_work[stage],
                         .doubt = prospect->gets_out_alone ? 0 : STRANDED_DOUBT};
  if (!lw_py_stage_remains(judge->joint->world, state)) {
    outlook.is_lost = !lw_py_cells_meet(&prospect->helped, &judge->plain->terrain[stage].exits);
    return outlook;
  }

  const LwPyJointStage *joint = &judge->joint->stages[stage];
  outlook.work += (state->gold_left - gold->count) * CARRIED_WEIGHT;
  for (int i = 0; i < gold->count; i++) {
    int cell = gold->cells[i];
    outlook.work += judge->weights[stage][cell];
    if (lw_py_cells_have(&prospect->alone, cell))
      continue;
    outlook.doubt += OUT_OF_REACH_DOUBT;
    outlook.is_lost |=
        !lw_py_cells_have(&prospect->helped, cell) && !lw_py_cells_have(&joint->enemies, cell);
  }
  return outlook;
}

void lw_py_judge_learn(LwPyJudge *judge, const LwPyState *state) {
  int *weights = judge->weights[state->stages_done];
  LwPyGoldList gold;
  lw_py_list_gold(state, &gold);
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    weights[cell] -= (weights[cell] - USUAL_WEIGHT) / LESSONS_REMEMBERED;
  for (int i = 0; i < gold.count; i++)
    weights[gold.cells[i]] += LESSON_WEIGHT;
  add_up_stages(judge);
}
