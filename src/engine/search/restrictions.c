/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/search/restrictions.h"

gboolean lw_restrictions_avoid(const LwRestrictions *restrictions, LwPoint cell) {
  for (guint i = 0; i < restrictions->n_avoid; i++)
    if (lw_point_equal(restrictions->avoid[i], cell))
      return TRUE;
  return FALSE;
}

guint8 *lw_restrictions_mask(const LwRestrictions *restrictions, int width, int height) {
  if (restrictions->n_avoid == 0)
    return NULL;

  guint8 *mask = g_malloc0((gsize)width * height + 1);
  for (guint i = 0; i < restrictions->n_avoid; i++) {
    LwPoint cell = restrictions->avoid[i];
    if (lw_rect_contains((LwRect){0, 0, width, height}, cell))
      mask[(gsize)cell.y * width + cell.x] = 1;
  }
  return mask;
}
