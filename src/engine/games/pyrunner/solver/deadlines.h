/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a position is lost once holes that will close too soon are left out of account. */
#pragma once

#include "engine/games/pyrunner/solver/search.h"

/* Starts zeroed but for its first two members. The distances are worked out as they are needed. */
typedef struct {
  const LwPySearch *search;
  gboolean looks_ahead; /* to the exit, and not only to the end of this stage */
  guint8 *ticks_to[LW_PY_MAX_STAGES + 1][LW_PY_CELLS]; /* by stage and hole, then by cell */
} LwPyDeadlines;

void lw_py_deadlines_clear(LwPyDeadlines *deadlines);

gboolean lw_py_is_too_late(LwPyDeadlines *deadlines, const LwPyPosition *position);
