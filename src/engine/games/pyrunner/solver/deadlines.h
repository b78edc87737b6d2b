/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bounds count every open hole as a way out. This leaves out those that will have closed by the
 * time that the runner can get to them. It only prunes the best-first search. */
#pragma once

#include "engine/games/pyrunner/solver/search.h"

/* Starts zeroed but for `search`. The distances are worked out as they are needed. */
typedef struct {
  const LwPySearch *search;
  guint8 *ticks_to[LW_PY_MAX_STAGES + 1][LW_PY_CELLS]; /* a hole, from each cell, at the least */
} LwPyDeadlines;

void lw_py_deadlines_clear(LwPyDeadlines *deadlines);

gboolean lw_py_is_too_late(LwPyDeadlines *deadlines, const LwPyPosition *position);
