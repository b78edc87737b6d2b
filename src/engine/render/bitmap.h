/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and scales BMP images. Magenta, or real alpha, is transparent. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define LW_BITMAP_MAGENTA 0xff00ffU
#define LW_BITMAP_MAX_SIDE 1024
#define LW_BITMAP_MAX_BYTES ((gsize)8 << 20)

#define LW_PIXEL_OPAQUE 0xff000000U
#define LW_PIXEL_HALF_ALPHA 128

/* A pixel that is not premultiplied, as a bitmap with a key colour holds it: 0, or opaque. */
static inline guint32 lw_flatten(guint32 pixel) {
  gboolean is_key = (pixel & ~LW_PIXEL_OPAQUE) == LW_BITMAP_MAGENTA;
  return is_key || pixel >> 24 < LW_PIXEL_HALF_ALPHA ? 0 : pixel | LW_PIXEL_OPAQUE;
}

typedef struct {
  int width;
  int height;
  int depth; /* bits a pixel */
} LwBitmapInfo;

/* A new image surface, or NULL. @info may be NULL. */
cairo_surface_t *lw_bitmap_decode(GBytes *bytes, LwBitmapInfo *info, GError **error);

/* Judges the size that an image's header gives, before any memory is spent on it. */
typedef gboolean (*LwSizeCheck)(gint64 width, gint64 height, GError **error);
/* Decodes a BMP that may be larger than a tile can be. */
cairo_surface_t *lw_bitmap_decode_large(GBytes *bytes, LwSizeCheck check, GError **error);

/* The ARGB32 @picture as a 24-bit BMP. A pixel that is less than half opaque becomes magenta, and
 * any other keeps its own colour, so that no fringe is left round a sprite. */
GBytes *lw_bitmap_encode(cairo_surface_t *picture);

/* The readable BMP @bytes at @side pixels a side, as lw_picture_scale() makes it. */
GBytes *lw_bitmap_scale(GBytes *bytes, int side);

/* A new picture in which each pixel is transparent or opaque, as lw_bitmap_encode() stores it. */
cairo_surface_t *lw_picture_flatten(cairo_surface_t *picture);
/* The same at @side pixels a side. No colours are mixed, so no fringe arises, and the key colours
 * of caves keep their meaning. */
cairo_surface_t *lw_picture_scale(cairo_surface_t *picture, int side);
/* A number that is the same for two pictures only if their sizes and pixels are. */
guint64 lw_picture_sum(cairo_surface_t *picture);

gboolean lw_is_bitmap_name(const char *name);
