/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the cells are on the canvas: scrolling and zooming. */
#include <math.h>

#include "editor/canvas/canvas-private.h"
#include "editor/widgets/parts.h"
#include "engine/play/editing.h"

#define LARGEST_FITTED_TILE 64
#define MARGIN 8

static const double zoom_tiles[] = {0.125, 0.25, 0.5, 1,  2,  3,  4,  6,  8,  12,
                                    16,    20,   24,  32, 40, 48, 64, 96, 128};

static int scale_of(LwCanvas *self) {
  return gtk_widget_get_scale_factor(GTK_WIDGET(self));
}

void lw_canvas_redraw(LwCanvas *self) {
  g_clear_object(&self->picture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

int lw_canvas_wrapped_cells(LwCanvas *self, GtkOrientation axis) {
  const LwFileKind *kind = self->workspace->kind;
  return kind->editing->wraps && kind->editing->wraps(lw_workspace_level(self->workspace),
                                                      axis == GTK_ORIENTATION_VERTICAL);
}

/* This and the next two are logical, like the adjustments. */
static double margin(LwCanvas *self, GtkOrientation axis) {
  return MARGIN + lw_canvas_wrapped_cells(self, axis) * self->tile / scale_of(self);
}

static double level_length(LwCanvas *self, GtkOrientation axis) {
  const LwLevel *level = lw_workspace_level(self->workspace);
  return (axis == GTK_ORIENTATION_HORIZONTAL ? level->width : level->height) * self->tile /
         scale_of(self);
}

static double level_start(LwCanvas *self, GtkOrientation axis) {
  double spare = gtk_widget_get_size(GTK_WIDGET(self), axis) - level_length(self, axis);
  if (spare < 2 * margin(self, axis))
    return margin(self, axis) - gtk_adjustment_get_value(self->adjustments[axis]);

  int borrowed = axis == GTK_ORIENTATION_VERTICAL ? self->borrowed_height : 0;
  return MAX((spare - borrowed) / 2, margin(self, axis));
}

void lw_canvas_set_borrowed_height(LwCanvas *self, int height) {
  self->borrowed_height = height;
  lw_canvas_redraw(self);
}

gboolean lw_canvas_can_spare_borrowed_height(LwCanvas *self) {
  double needed =
      level_length(self, GTK_ORIENTATION_VERTICAL) + 2 * margin(self, GTK_ORIENTATION_VERTICAL);
  return gtk_widget_get_height(GTK_WIDGET(self)) - self->borrowed_height >= needed;
}

LwPoint lw_canvas_origin(LwCanvas *self) {
  return (LwPoint){(int)floor(level_start(self, GTK_ORIENTATION_HORIZONTAL) * scale_of(self)),
                   (int)floor(level_start(self, GTK_ORIENTATION_VERTICAL) * scale_of(self))};
}

LwPoint lw_canvas_cell_at(LwCanvas *self, double x, double y) {
  LwPoint origin = lw_canvas_origin(self);
  return (LwPoint){(int)floor((x * scale_of(self) - origin.x) / self->tile),
                   (int)floor((y * scale_of(self) - origin.y) / self->tile)};
}

static void configure(LwCanvas *self, GtkOrientation axis, double value) {
  double page = gtk_widget_get_size(GTK_WIDGET(self), axis);
  gtk_adjustment_configure(self->adjustments[axis], value, 0,
                           MAX(floor(level_length(self, axis) + 2 * margin(self, axis)), page),
                           page / 10, page * 0.9, page);
}

static void use_tile(LwCanvas *self, double tile) {
  lw_canvas_redraw(self);
  if (tile == self->tile)
    return;
  self->tile = tile;
  g_clear_object(&self->ghost);
  g_signal_emit_by_name(self, "zoomed");
}

static double fitting_tile(LwCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  int scale = scale_of(self);
  LwRect cells = lw_workspace_bounds(self->workspace);
  double room[2];
  for (int axis = 0; axis < 2; axis++) {
    double count = MAX(axis ? cells.height : cells.width, 1);
    room[axis] = (gtk_widget_get_size(widget, axis) - 2 * MARGIN) * scale * count /
                 (count + 2 * lw_canvas_wrapped_cells(self, axis));
  }
  double tile = lw_tile_to_fit(lw_workspace_level(self->workspace), room[0], room[1]);
  return MIN(tile, LARGEST_FITTED_TILE * scale);
}

void lw_canvas_lay_out(LwCanvas *self) {
  use_tile(self, self->fits ? fitting_tile(self) : self->tile);
  for (int axis = 0; axis < 2; axis++)
    configure(self, axis, gtk_adjustment_get_value(self->adjustments[axis]));
}

void lw_canvas_set_tile(LwCanvas *self, double tile, double x, double y) {
  tile = CLAMP(tile, MIN(fitting_tile(self), 8),
               zoom_tiles[G_N_ELEMENTS(zoom_tiles) - 1] * scale_of(self));
  tile = tile >= 1 ? round(tile) : tile;
  double point[2] = {x, y};
  double into[2];
  for (int axis = 0; axis < 2; axis++)
    into[axis] = (point[axis] - level_start(self, axis)) * tile / self->tile;
  self->fits = FALSE;
  use_tile(self, tile);
  for (int axis = 0; axis < 2; axis++)
    configure(self, axis, margin(self, axis) + into[axis] - point[axis]);
}

void lw_canvas_zoom_at(LwCanvas *self, int steps, double x, double y) {
  double tile = self->tile / scale_of(self);
  int last = G_N_ELEMENTS(zoom_tiles) - 1;
  int index = 0;
  while (index < last && zoom_tiles[index] < tile)
    index++;
  /* From between two sizes, the first step up is to the larger of them. */
  index += steps - (steps > 0 && zoom_tiles[index] > tile);
  lw_canvas_set_tile(self, zoom_tiles[CLAMP(index, 0, last)] * scale_of(self), x, y);
}

void lw_canvas_zoom_by(LwCanvas *self, int steps) {
  lw_canvas_zoom_at(self, steps, gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                    gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

double lw_canvas_get_zoom(LwCanvas *self) {
  return self->tile / scale_of(self) / LW_NATURAL_TILE;
}

void lw_canvas_set_zoom(LwCanvas *self, double zoom) {
  lw_canvas_set_tile(self, zoom * LW_NATURAL_TILE * scale_of(self),
                     gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                     gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

/* The scroll bars may come or go, so the scrolled window must be laid out along with the canvas. */
void lw_canvas_fit(LwCanvas *self) {
  self->fits = TRUE;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void lw_canvas_reveal_cell(LwCanvas *self, LwPoint cell) {
  double side = self->tile / scale_of(self);
  for (int axis = 0; axis < 2; axis++) {
    double start =
        margin(self, axis) + (axis == GTK_ORIENTATION_HORIZONTAL ? cell.x : cell.y) * side;
    gtk_adjustment_clamp_page(self->adjustments[axis], start - 2 * side - MARGIN,
                              start + 3 * side + MARGIN);
  }
}
