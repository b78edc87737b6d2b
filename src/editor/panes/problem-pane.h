/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A list of problems, with their fixes.
 *
 * Signals: "chosen", with the LwProblem; "mend", with the LwProblem and the LwCommand that fixes or
 * silences it. */
#pragma once

#include <adwaita.h>

#include "engine/play/problem.h"

#define LW_TYPE_PROBLEM_PANE (lw_problem_pane_get_type())
G_DECLARE_FINAL_TYPE(LwProblemPane, lw_problem_pane, LW, PROBLEM_PANE, AdwBin)

LwProblemPane *lw_problem_pane_new(gboolean can_silence);
void lw_problem_pane_show(LwProblemPane *self, GPtrArray *problems);
/* Puts @advice under @problem from the next time that problems are shown. With a NULL @problem it
 * is nowhere. The caller keeps its reference. */
void lw_problem_pane_set_advice(LwProblemPane *self, const LwProblem *problem, GtkWidget *advice);

/* Adds a page that can be shown in the place of the problems. */
void lw_problem_pane_add_page(LwProblemPane *self, GtkWidget *page, const char *title);
/* With a NULL @page, it turns to the problems. */
void lw_problem_pane_turn_to(LwProblemPane *self, GtkWidget *page);
