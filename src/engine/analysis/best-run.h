/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for a level's best run, which is the shortest win under the plain rules that it finds.
 *
 * More effort nearly always finds a shorter run. So that a level has the same best run wherever one
 * is shown, the effort is counted in nodes, and the search starts from a win of its own rather than
 * from whichever one the caller happens to know. It may run on any thread. */
#pragma once

#include "engine/analysis/subject.h"

/* The effort that goes with the @budget of a verdict or a study. It is the same for all the usual
 * ones, and about a second at the most. */
LwBudget lw_best_run_effort(LwBudget budget);

/* Puts the best run in the place of @win, which wins @subject, if it is shorter. Returns whether
 * it is proved that no win is shorter. */
gboolean lw_find_best_run(const LwSubject *subject, LwBudget effort, GByteArray *win);
