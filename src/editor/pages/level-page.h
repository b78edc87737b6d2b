/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of a level: a workspace with its canvas and panes. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/panes/run-list.h"
#include "editor/tab/tab.h"
#include "editor/workspace/prover.h"
#include "engine/analysis/replay.h"

#define LW_TYPE_LEVEL_PAGE (lw_level_page_get_type())
G_DECLARE_FINAL_TYPE(LwLevelPage, lw_level_page, LW, LEVEL_PAGE, AdwBin)

/* The page goes into @tab, which owns it. */
LwLevelPage *lw_level_page_new(LwTab *tab, LwProject *project);

LwCanvas *lw_level_page_get_canvas(LwLevelPage *self);
LwProver *lw_level_page_get_prover(LwLevelPage *self);
LwRunList *lw_level_page_get_run_list(LwLevelPage *self);

/* Plays one of the games that the level holds, from 0, at that game's difficulty. */
void lw_level_page_play_recorded(LwLevelPage *self, guint index);
/* Turns to level @index and the difficulty of @replay, and plays that. */
void lw_level_page_play_pasted(LwLevelPage *self, guint index, const LwReplay *replay);
/* Gives the focus to the first mend. */
void lw_level_page_go_to_mends(LwLevelPage *self);
/* Turns from the problems to the study, or back. */
void lw_level_page_toggle_study(LwLevelPage *self);
gboolean lw_level_page_shows_study(LwLevelPage *self);
void lw_level_page_toggle_panes(LwLevelPage *self);
void lw_level_page_show_stamps(LwLevelPage *self);
