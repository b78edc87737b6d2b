/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and scales BMP images. Magenta, or real alpha, is transparent. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define LW_BITMAP_MAGENTA 0xff00ffU
#define LW_BITMAP_MAX_SIDE 1024
#define LW_BITMAP_MAX_BYTES ((gsize)8 << 20)

typedef struct {
  int width;
  int height;
  int depth; /* bits a pixel */
} LwBitmapInfo;

/* A new image surface, or NULL. @info may be NULL. */
cairo_surface_t *lw_bitmap_decode(GBytes *bytes, LwBitmapInfo *info, GError **error);

/* The ARGB32 @picture as a 24-bit BMP. A pixel that is less than half opaque becomes magenta, and
 * any other keeps its own colour, so that no fringe is left round a sprite. */
GBytes *lw_bitmap_encode(cairo_surface_t *picture);

/* The BMP @bytes at @side pixels a side. It must be readable and have no half-transparent pixel.
 * No colours are mixed, so magenta and the key colours of caves keep their meaning. */
GBytes *lw_bitmap_scale(GBytes *bytes, int side);

gboolean lw_is_bitmap_name(const char *name);
