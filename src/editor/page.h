/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tab of a level: a workspace with its canvas and panes. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/tab.h"
#include "editor/workspace/prover.h"

#define LW_TYPE_PAGE (lw_page_get_type())
G_DECLARE_FINAL_TYPE(LwPage, lw_page, LW, PAGE, LwTab)

LwPage *lw_page_new(LwProject *project, LwDocument *document);

LwWorkspace *lw_page_get_workspace(LwPage *self);
LwCanvas *lw_page_get_canvas(LwPage *self);
LwProver *lw_page_get_prover(LwPage *self);

/* Starts afresh, also if a playtest is on. If the level cannot start, the notice says why.
 * @script, unless it is NULL, is played until the designer takes over. */
void lw_page_play(LwPage *self, const LwSetup *setup, GByteArray *script);
/* Plays one of the games that the level holds, from 0, at that game's difficulty. */
void lw_page_play_recorded(LwPage *self, guint index);
/* Goes to its cells, its option or its line. */
void lw_page_show_problem(LwPage *self, const LwProblem *problem);
void lw_page_toggle_panes(LwPage *self);
