/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which of a level's problems its mends belong to, and where that level breaks. */
#pragma once

#include "editor/workspace/findings.h"

/* Returns the one of @problems that the mends of @findings would solve, or NULL. If the level
 * cannot be won, that problem is replaced by one whose first cells are those at which it breaks.
 * If no problem says what the mends are for, a note without a rule is added that does. */
const LwProblem *lw_choose_mended_problem(GPtrArray *problems, const LwFindings *findings);

/* The mend whose cells are where the level breaks, or NULL. */
const LwMend *lw_findings_get_break(const LwFindings *findings);
