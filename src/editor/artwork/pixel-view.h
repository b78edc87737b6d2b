/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bitmaps side by side, large enough to see each pixel. The wheel zooms, and dragging pans.
 *
 * Signal: "changed", when the zoom or the pixel under the pointer has. */
#pragma once

#include "editor/artwork/bitmap-view.h"

#define LW_TYPE_PIXEL_VIEW (lw_pixel_view_get_type())
G_DECLARE_FINAL_TYPE(LwPixelView, lw_pixel_view, LW, PIXEL_VIEW, GtkDrawingArea)

/* The view keeps its own copy of all this. */
typedef struct {
  cairo_surface_t *bitmap;
  cairo_surface_t *ghost; /* Optional: another frame, which shows faintly behind it. */
  const guint8 *marks;    /* Optional: a byte for each pixel, set for those to outline. */
  gboolean is_tiled;      /* It is shown two by two. */
  const char *caption;    /* Optional. */
} LwPixelPanel;

/* Takes every panel away, and keeps the zoom. */
void lw_pixel_view_reset(LwPixelView *self, LwBackdrop backdrop);
/* Each is drawn as high as the first. */
void lw_pixel_view_add(LwPixelView *self, const LwPixelPanel *panel);

/* With 0 @steps, everything fits the view again. */
void lw_pixel_view_zoom(LwPixelView *self, int steps);
/* The zoom, and the place and colour of the pixel under the pointer. */
char *lw_pixel_view_describe(LwPixelView *self);
