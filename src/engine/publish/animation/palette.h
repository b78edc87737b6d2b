/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The colours of one frame of a GIF. If there are few enough, as in pixel art, all are kept as they
 * are. Otherwise those that matter most are, and each of the rest becomes the nearest of those. */
#pragma once

#include <glib.h>

/* A GIF has 256, but one of them stands for a pixel that does not change. */
#define LW_PALETTE_SIZE 255

typedef struct {
  guint32 colours[LW_PALETTE_SIZE]; /* 0xRRGGBB */
  int count;
} LwPalette;

/* Chooses the palette for @count opaque @pixels, and gives each pixel's place in it in @indexes. */
LwPalette lw_palette_choose(const guint32 *pixels, gsize count, guint8 *indexes);
