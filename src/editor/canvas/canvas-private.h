/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the canvas's geometry, drawing and input share. Lengths are in device pixels unless they
 * are called logical, so that cells fall on whole pixels at any scale. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/workspace/stroke.h"

#define LW_NATURAL_TILE 32

struct _LwCanvas {
  GtkWidget parent_instance;
  LwWorkspace *workspace;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation; in logical pixels */
  double tile;
  gboolean fits;
  int borrowed_height; /* logical */

  GdkTexture *picture; /* the part of the level in view; NULL when that must be drawn again */
  LwRect picture_place;
  gboolean picture_moves;
  guint beat;
  GdkTexture *ghost;    /* the brush, for under the cursor */
  GdkTexture *wraps[4]; /* the cells beyond each edge that wraps; drawn anew with the picture */
  LwRect wrap_places[4];

  GtkWidget *menu; /* NULL until it is first shown */

  LwStroke stroke;
  gboolean by_keys;   /* the stroke was begun with Enter, and the arrows drag it */
  gboolean selecting; /* with Shift and the arrows, from `anchor` */
  LwPoint anchor;
  gboolean hovering;
  double pointer[2]; /* logical */
  gboolean space_held;
  gboolean panning;
  double pan_from[2];
  double wheel;
  double pinch_from;
};

/* Has the level drawn again, and not just the cursor. */
void lw_canvas_redraw(LwCanvas *self);
/* Fits the zoom and the scroll bars to the room that the canvas has been given. */
void lw_canvas_lay_out(LwCanvas *self);
/* How many cells from the opposite edge are shown beyond each end of @axis. */
int lw_canvas_wrapped_cells(LwCanvas *self, GtkOrientation axis);
/* Where the corner of cell 0,0 is in the widget. */
LwPoint lw_canvas_origin(LwCanvas *self);
/* The cell at a logical point, which may lie outside the level. */
LwPoint lw_canvas_cell_at(LwCanvas *self, double x, double y);
/* Both keep what is at the logical point @x, @y in its place. */
void lw_canvas_set_tile(LwCanvas *self, double tile, double x, double y);
void lw_canvas_zoom_at(LwCanvas *self, int steps, double x, double y);

/* Opens the context menu of the cell at the cursor. */
void lw_canvas_show_menu(LwCanvas *self);
gboolean lw_canvas_shows_menu(LwCanvas *self);
/* The note and the mark of @cell in words, or NULL if it has neither. */
char *lw_canvas_describe_design(LwCanvas *self, LwPoint cell);
/* Returns whether there is a tooltip to show for @cell. */
gboolean lw_canvas_fill_tooltip(LwCanvas *self, LwPoint cell, GtkTooltip *tooltip);

void lw_canvas_draw(LwCanvas *self, GtkSnapshot *snapshot);
void lw_canvas_add_controllers(LwCanvas *self);
