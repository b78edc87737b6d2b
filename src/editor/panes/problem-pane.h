/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A list of problems, with their fixes.
 *
 * Signals: "chosen", with the LwProblem; "mend", with the LwProblem and the LwCommand that fixes or
 * silences it. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_PROBLEM_PANE (lw_problem_pane_get_type())
G_DECLARE_FINAL_TYPE(LwProblemPane, lw_problem_pane, LW, PROBLEM_PANE, AdwBin)

LwProblemPane *lw_problem_pane_new(gboolean can_silence);
void lw_problem_pane_show(LwProblemPane *self, GPtrArray *problems);
