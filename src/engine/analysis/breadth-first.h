/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shortest win in a game whose solver has no way of its own to find it. */
#pragma once

#include "engine/analysis/subject.h"

/* Tries every run that is shorter than @win, and puts the shortest that wins in its place. Returns
 * FALSE if there are too many of them, as in all but very small levels. @budget is started. */
gboolean lw_try_all_shorter_runs(const LwSubject *subject, LwBudget *budget, GByteArray *win);
