/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a bitmap with crisp pixels, alone or tiled, or several in turn. An animation runs only for
 * as long as it is being drawn. */
#pragma once

#include <gtk/gtk.h>

#define LW_TYPE_BITMAP_VIEW (lw_bitmap_view_get_type())
G_DECLARE_FINAL_TYPE(LwBitmapView, lw_bitmap_view, LW, BITMAP_VIEW, GtkWidget)

typedef enum { LW_BACKDROP_CHECKED, LW_BACKDROP_LIGHT, LW_BACKDROP_DARK } LwBackdrop;

/* Paints all of the clip. */
void lw_backdrop_paint(cairo_t *cr, LwBackdrop backdrop);

/* A square of @copies by @copies tiles, each of @tile logical pixels a side. */
LwBitmapView *lw_bitmap_view_new(int tile, int copies);
/* Takes every frame away. */
void lw_bitmap_view_reset(LwBitmapView *self, LwBackdrop backdrop);
void lw_bitmap_view_add_frame(LwBitmapView *self, cairo_surface_t *frame);
