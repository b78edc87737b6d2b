/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The views in which a designer tries out spells, behaviours and numbers, and their common parts.
 */
#pragma once

#include "editor/studio/extra-view.h"
#include "editor/widgets/item-list.h"
#include "engine/games/dungen/trial.h"

GtkWidget *lw_spell_view_new(LwStudio *studio);
GtkWidget *lw_sandbox_view_new(LwStudio *studio);
GtkWidget *lw_balance_view_new(LwStudio *studio);

extern const LwExtraView lw_dg_views[];

/* trial-parts.c */

/* Calls `void refresh(GtkWidget *view)` when @view is shown, and on each edit while it is. */
void lw_dg_view_follow(GtkWidget *view, LwStudio *studio, GCallback refresh);

/* Calls `void chosen(gpointer object)` when the user picks another. */
GtkDropDown *lw_dg_chooser_new(const char *name, GCallback chosen, gpointer object);
/* Keeps the choice by its name, or else by its place. */
void lw_dg_chooser_fill(GtkDropDown *chooser, GPtrArray *names, guint at_first);

typedef void (*LwDgPaint)(LwPainter *painter, gpointer data);
/* Fits the squares @shown into @area, whose draw function calls this. */
void lw_dg_area_paint(GtkWidget *area, cairo_t *cr, LwPainter *painter, LwRect shown,
                      LwDgPaint paint, gpointer data);
LwPoint lw_dg_area_square(GtkWidget *area, LwRect shown, double x, double y);

/* turn-log.c */

/* What a monster did in its last turns, newest first. A row leads to its line in the source. */
LwItemList *lw_turn_log_new(LwStudio *studio);
void lw_turn_log_add(LwItemList *log, const LwDgSandbox *sandbox);
void lw_turn_log_clear(LwItemList *log);
