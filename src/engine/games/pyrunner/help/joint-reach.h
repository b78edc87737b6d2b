/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the runner, the enemies and the gold might get to if the enemies did all that they could
 * to help him. It errs on the player's side, so "no" is certain for every seed and "yes" is only a
 * hope. A "stage" is the number of stages that are finished, as in runner-reach.h. */
#pragma once

#include "engine/games/pyrunner/solver/bounds.h"

/* All that may be true at some time during one stage, though not all at once. */
typedef struct {
  const LwPyWorld *world;
  guint8 tiles[LW_PY_CELLS + 1]; /* without gold or holes, and with no switch touched */
  LwPyCells gold;                /* as the stage begins */
  LwPyCells delayed;             /* a figure or gold may keep this cell's object from appearing */
  LwPyCells holes;
  LwPyCells runner;
  LwPyCells enemies;
  LwPyCells gold_places; /* where the runner may find gold, wherever it was carried from */
  LwPyCells lost_gold;   /* those of `gold` that he can never take */
  int n_enemies;
  gboolean gates_turn;
} LwPyJointStage;

typedef struct {
  const LwPyWorld *world; /* borrowed */
  LwPyJointStage stages[LW_PY_MAX_STAGES + 1];
  /* Unless this is set, no enemy can ever hold the runner up, move gold or delay an object. Then
   * whatever wins with the enemies has a counterpart that wins without them. */
  gboolean enemies_matter;
} LwPyJointReach;

/* @world has its enemies, and a start. Free with g_free(). */
LwPyJointReach *lw_py_joint_reach_new(const LwPyWorld *world);

/* Returns the cells that the runner might reach from @cells before @stage ends. */
LwPyCells lw_py_joint_reach_from(const LwPyJointStage *stage, LwPyCells cells);

/* The cells in which the runner wins once the last stage is finished. */
LwPyCells lw_py_find_exits(const LwPyWorld *world);

/* Each gives LW_PY_NOT_REFUTED if it finds none. The first looks only for gold or an exit that is
 * out of reach, and costs next to nothing. */
LwPyRefutation lw_py_joint_reach_find_unreachable(const LwPyJointReach *reach);
LwPyRefutation lw_py_joint_reach_refute(const LwPyJointReach *reach);
