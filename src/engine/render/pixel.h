/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cairo's pixels have their colours multiplied by their alpha; SDL's and PNG's do not. */
#pragma once

#include <glib.h>

static inline guint32 lw_unpremultiply(guint32 pixel) {
  guint32 alpha = pixel >> 24;
  if (alpha == 0 || alpha == 255)
    return pixel;
  guint32 result = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8)
    result |= MIN((pixel >> shift & 0xff) * 255 / alpha, 255) << shift;
  return result;
}
