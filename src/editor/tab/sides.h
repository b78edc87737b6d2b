/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's two tab views. The right one is empty unless tabs stand side by side. One side is
 * active: its selected tab is the tab in front, and new tabs open in it. These functions take
 * either view for the pair. */
#pragma once

#include <adwaita.h>

typedef enum { LW_LEFT_SIDE, LW_RIGHT_SIDE } LwWindowSide;

void lw_sides_join(AdwTabView *left, AdwTabView *right);
AdwTabView *lw_sides_get(AdwTabView *either, LwWindowSide side);
AdwTabView *lw_sides_get_other(AdwTabView *view);
/* A side without tabs is never the active one, unless neither has any. */
AdwTabView *lw_sides_get_active(AdwTabView *either);
void lw_sides_set_active(AdwTabView *view);

gboolean lw_sides_are_split(AdwTabView *either);
/* Moves the selected tab of @view to the other side, which becomes the active one. */
void lw_sides_move_across(AdwTabView *view);
/* Moves all tabs to the left. The tab in front stays in front. */
void lw_sides_merge(AdwTabView *either);

/* For a tab that is in a view. */
AdwTabView *lw_tab_get_view(gpointer tab);
void lw_tab_bring_to_front(gpointer tab);
/* Asks first if it has unsaved changes. */
void lw_tab_close(gpointer tab);
