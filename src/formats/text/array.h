/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Helpers for GArrays: elements that own memory, and sorting. */
#pragma once

#include <glib.h>

/* An empty array that calls @clear on each element as it goes. */
static inline GArray *lw_array_new(guint element_size, GDestroyNotify clear) {
  GArray *array = g_array_new(FALSE, FALSE, element_size);
  g_array_set_clear_func(array, clear);
  return array;
}

/* Sorts ints from the least up. Their differences must not overflow. */
static inline int lw_compare_ints(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

/* Sorts pointers to strings by their bytes. */
static inline int lw_compare_strings(gconstpointer a, gconstpointer b) {
  return g_strcmp0(*(char *const *)a, *(char *const *)b);
}
