/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Arrays whose elements own memory. */
#pragma once

#include <glib.h>

/* An empty array that calls @clear on each element as it goes. */
static inline GArray *lw_array_new(guint element_size, GDestroyNotify clear) {
  GArray *array = g_array_new(FALSE, FALSE, element_size);
  g_array_set_clear_func(array, clear);
  return array;
}
