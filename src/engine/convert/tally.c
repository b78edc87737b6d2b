/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/convert/tally.h"

LwTally *lw_tally_new(void) {
  LwTally *tally = g_new0(LwTally, 1);
  tally->rows = g_ptr_array_new();
  tally->by_what = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return tally;
}

void lw_tally_free(LwTally *tally) {
  g_ptr_array_unref(tally->rows);
  g_hash_table_unref(tally->by_what);
  g_free(tally);
}

void lw_tally(LwTally *tally, int count, const char *format, ...) {
  if (count <= 0)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *what = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  LwTallyRow *row = g_hash_table_lookup(tally->by_what, what);
  if (!row) {
    row = g_new0(LwTallyRow, 1);
    row->what = g_steal_pointer(&what);
    g_hash_table_insert(tally->by_what, row->what, row);
    g_ptr_array_add(tally->rows, row);
  }
  row->count += count;
}

void lw_tally_grave(LwTally *tally, const char *what) {
  guint end = tally->rows->len;
  lw_tally(tally, 1, "%s", what);
  if (tally->rows->len > end)
    g_ptr_array_insert(tally->rows, (int)tally->n_grave++,
                       g_ptr_array_steal_index(tally->rows, end));
}

char *lw_tally_describe(const LwTally *tally, const char *separator) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < tally->rows->len; i++) {
    const LwTallyRow *row = tally->rows->pdata[i];
    g_string_append_printf(text, "%s%d × %s", i > 0 ? separator : "", row->count, row->what);
  }
  return g_string_free(text, FALSE);
}
