/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One tab: a workspace with its canvas and panes, or with a playtest in the canvas's place.
 *
 * Signal: "changed", when anything that the window shows of it may have. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/document/prover.h"
#include "editor/panes/panes.h"
#include "editor/playtest/playtest.h"
#include "editor/widgets/bar.h"

#define LW_TYPE_PAGE (lw_page_get_type())
G_DECLARE_FINAL_TYPE(LwPage, lw_page, LW, PAGE, AdwBin)

LwPage *lw_page_new(LwDocument *document);

LwWorkspace *lw_page_get_workspace(LwPage *self);
LwDocument *lw_page_get_document(LwPage *self);
LwCanvas *lw_page_get_canvas(LwPage *self);
LwProver *lw_page_get_prover(LwPage *self);
LwFileNotice *lw_page_get_notice(LwPage *self);
/* NULL unless the level is being played. */
LwPlaytest *lw_page_get_playtest(LwPage *self);

/* Starts afresh, also if a playtest is on. If the level cannot start, the notice says why.
 * @script, unless it is NULL, is played until the designer takes over. */
void lw_page_play(LwPage *self, const LwSetup *setup, GByteArray *script);
void lw_page_stop(LwPage *self);
gboolean lw_page_shows_source(LwPage *self);
void lw_page_show_source(LwPage *self, gboolean shown);
void lw_page_toggle_panes(LwPage *self);
