/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How far a game with enemies seems to be from a win. Each piece of gold that is left counts by a
 * weight, and the pieces that a search fails to take grow heavier, so that the next search goes for
 * them first. */
#pragma once

#include "engine/games/pyrunner/help/joint-reach.h"

typedef struct {
  int work;  /* the weight of the gold that is left, in this stage and those to come */
  int doubt; /* more for whatever the runner cannot get to unless he is helped */
  gboolean is_lost;
} LwPyOutlook;

/* The gold of one game. */
typedef struct {
  int count;
  guint16 cells[LW_PY_CELLS]; /* of the pieces that no enemy carries */
} LwPyGoldList;

typedef struct LwPyJudge LwPyJudge;

/* It borrows @joint. */
LwPyJudge *lw_py_judge_new(const LwPyJointReach *joint);
void lw_py_judge_free(LwPyJudge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyJudge, lw_py_judge_free)

void lw_py_list_gold(const LwPyState *state, LwPyGoldList *gold);

/* Cells of one region have the same outlook, if the gold is the same. */
guint64 lw_py_judge_get_region(LwPyJudge *judge, const LwPyState *state);
LwPyOutlook lw_py_judge_game(LwPyJudge *judge, const LwPyState *state, const LwPyGoldList *gold);

/* Tells @judge that a search got no further than @state. */
void lw_py_judge_learn(LwPyJudge *judge, const LwPyState *state);
