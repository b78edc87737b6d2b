/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the rest of the game asks of PyRunner's solver. */
#pragma once

#include "engine/play/problem.h"
#include "engine/search/solver.h"

void lw_py_solve(const LwSearchRequest *request, LwSolution *solution);
gboolean lw_py_find_shortest(const LwSearchRequest *request, GByteArray *win);
void lw_py_survey(const LwLevel *level, LwSurvey *survey);
/* The part of lw_py_check() that finds gold and exits out of reach. */
void lw_py_check_reach(const LwLevel *level, GPtrArray *problems);
