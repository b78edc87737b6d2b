/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The boxes and arrows of a world map, for a scrolled window.
 *
 * Signals: "chosen", with a node; "joined", with the node that is to get an exit and the one that
 * it is to lead to; "joining", when lw_world_chart_get_origin() has changed; "menu-wanted",
 * for the box that has the focus. */
#pragma once

#include "editor/games/hworld/world-card.h"

#define LW_TYPE_WORLD_CHART (lw_world_chart_get_type())
G_DECLARE_FINAL_TYPE(LwWorldChart, lw_world_chart, LW, WORLD_CHART, GtkWidget)

LwWorldChart *lw_world_chart_new(LwStudio *studio);
void lw_world_chart_show(LwWorldChart *self, LwHwWorld *world);
/* No @steps fits it. */
void lw_world_chart_zoom(LwWorldChart *self, int steps);
/* The node from which an exit is being drawn, or -1. */
int lw_world_chart_get_origin(LwWorldChart *self);
/* Starts one at the box that has the focus, or else at the tab's own. */
void lw_world_chart_begin_exit(LwWorldChart *self);
void lw_world_chart_focus(LwWorldChart *self, guint node);
/* The node whose box has the focus, or else the tab's own. */
guint lw_world_chart_get_focus(LwWorldChart *self);
/* NULL for a node that a world too large has no box for. */
LwWorldCard *lw_world_chart_get_card(LwWorldChart *self, guint node);
