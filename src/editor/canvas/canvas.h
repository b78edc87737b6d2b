/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level, to look at and to draw on. It scrolls inside a GtkScrolledWindow.
 *
 * Signal: "zoomed", after the size of a cell has changed; "stroke-ended". */
#pragma once

#include <gtk/gtk.h>

#include "editor/workspace/workspace.h"

#define LW_TYPE_CANVAS (lw_canvas_get_type())
G_DECLARE_FINAL_TYPE(LwCanvas, lw_canvas, LW, CANVAS, GtkWidget)

LwCanvas *lw_canvas_new(LwWorkspace *workspace);

/* 1 is the artwork's own size. */
double lw_canvas_get_zoom(LwCanvas *self);
void lw_canvas_set_zoom(LwCanvas *self, double zoom);
void lw_canvas_zoom_by(LwCanvas *self, int steps);
/* Shows the whole level, now and whenever the room for it changes. */
void lw_canvas_fit(LwCanvas *self);
void lw_canvas_reveal_cell(LwCanvas *self, LwPoint cell);
/* The canvas may soon lose @height pixels at its bottom. A level that would still fit is put where
 * it will be then, so that it does not move. */
void lw_canvas_set_borrowed_height(LwCanvas *self, int height);
/* Whether all of the level would then stay in view, at its size and in its place. */
gboolean lw_canvas_can_spare_borrowed_height(LwCanvas *self);
gboolean lw_canvas_has_stroke(LwCanvas *self);
/* Keeps what a stroke under way has drawn, and lets it draw no more. */
void lw_canvas_end_stroke(LwCanvas *self);
