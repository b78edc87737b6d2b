/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A list of problems, with their fixes. It is the end child of a GtkPaned, and while it has nothing
 * to show it folds away to its heading.
 *
 * Signals: "chosen", with the LwProblem; "mend", with the LwProblem and the LwCommand that fixes or
 * silences it; "folded", after it has folded or unfolded. */
#pragma once

#include <adwaita.h>

#include "engine/play/problem.h"

#define LW_TYPE_PROBLEM_PANE (lw_problem_pane_get_type())
G_DECLARE_FINAL_TYPE(LwProblemPane, lw_problem_pane, LW, PROBLEM_PANE, AdwBin)

/* Folding and unfolding resize what is above the pane, which is not always welcome. */
typedef enum {
  LW_FOLDING_FREE,
  LW_FOLDING_ONLY_OPENS,
  LW_FOLDING_HELD,
} LwFolding;

LwProblemPane *lw_problem_pane_new(gboolean can_silence);
void lw_problem_pane_show(LwProblemPane *self, GPtrArray *problems);
/* Puts @advice under @problem from the next time that problems are shown. With a NULL @problem it
 * is nowhere. The caller keeps its reference. */
void lw_problem_pane_set_advice(LwProblemPane *self, const LwProblem *problem, GtkWidget *advice);

void lw_problem_pane_set_folding(LwProblemPane *self, LwFolding folding);
/* How much higher the pane would be with a problem in it. It is 0 unless the pane is folded. */
int lw_problem_pane_get_folded_height(LwProblemPane *self);

/* Adds a page that can be shown in the place of the problems. */
void lw_problem_pane_add_page(LwProblemPane *self, GtkWidget *page, const char *title);
/* With a NULL @page, it turns to the problems. */
void lw_problem_pane_turn_to(LwProblemPane *self, GtkWidget *page);
