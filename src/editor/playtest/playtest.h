/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What takes the canvas's place while a level is played. It has a snapshot of the level and no way
 * to reach the document.
 *
 * Signal: "changed", when the outcome, or being paused, slowed or over, has changed, or the
 * tick of a paused run. */
#pragma once

#include <adwaita.h>

#include "editor/playtest/run.h"
#include "engine/render/painter.h"

#define LW_TYPE_PLAYTEST (lw_playtest_get_type())
G_DECLARE_FINAL_TYPE(LwPlaytest, lw_playtest, LW, PLAYTEST, AdwBin)

/* Takes @run, and borrows @painter. It plays whenever it can be seen. */
LwPlaytest *lw_playtest_new(LwRun *run, const LwLevel *level, LwPainter *painter);
/* For when the painter has other artwork, which a paused game would not show. */
void lw_playtest_redraw(LwPlaytest *self);

/* The run may be changed; call lw_playtest_refresh() afterwards. */
LwRun *lw_playtest_get_run(LwPlaytest *self);
void lw_playtest_refresh(LwPlaytest *self);
