/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture as plain pixels to look at and to change. Each is 0xAARRGGBB, with its colour not
 * multiplied by its alpha, and a transparent one is 0. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct {
  int width;
  int height;
  int count;
  guint32 at[]; /* row after row */
} LwPixels;

LwPixels *lw_pixels_new(cairo_surface_t *picture);
LwPixels *lw_pixels_copy(const LwPixels *pixels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPixels, g_free)
cairo_surface_t *lw_pixels_to_surface(const LwPixels *pixels);

/* Puts the indices of the pixels that share a side with @index in @beside, and returns how many. */
int lw_pixels_beside(const LwPixels *pixels, int index, int beside[4]);

/* A mask has a byte for each pixel, which is set or not. Returns, for each pixel, how many steps
 * lead from it to one that is set in @mask, up to 255. A step may be diagonal. */
guint8 *lw_pixels_measure_from(const LwPixels *pixels, const guint8 *mask);
int lw_pixels_count_set(const LwPixels *pixels, const guint8 *mask);

enum { LW_RED, LW_GREEN, LW_BLUE, LW_N_CHANNELS };

static inline int lw_channel(guint32 pixel, int channel) {
  return (int)(pixel >> (16 - 8 * channel) & 0xff);
}

static inline guint32 lw_with_channel(guint32 pixel, int channel, int value) {
  int shift = 16 - 8 * channel;
  return (pixel & ~(0xffU << shift)) | (guint32)CLAMP(value, 0, 255) << shift;
}

/* The largest difference between two colours in any channel. */
static inline int lw_colour_gap(guint32 first, guint32 second) {
  int gap = 0;
  for (int channel = 0; channel < LW_N_CHANNELS; channel++)
    gap = MAX(gap, ABS(lw_channel(first, channel) - lw_channel(second, channel)));
  return gap;
}
