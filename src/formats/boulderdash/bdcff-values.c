/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "formats/boulderdash/bdcff-private.h"

#define MAX_WARNINGS 100
#define MAX_CAUSES 40

const LwBdcffLine *lw_bdcff_find(const GPtrArray *lines, const char *key) {
  for (guint i = lines->len; i-- > 0;) {
    const LwBdcffLine *line = lines->pdata[i];
    if (lw_bdcff_same(line->key, key))
      return line;
  }
  return NULL;
}

gboolean lw_bdcff_read_integer(const char *word, int min, int max, int *value) {
  gint64 number = 0;
  if (!g_ascii_string_to_signed(word, 10, min, max, &number, NULL))
    return FALSE;
  *value = (int)number;
  return TRUE;
}

gboolean lw_bdcff_read_boolean(const char *word, gboolean *value) {
  static const LwProperty boolean = {.key = "", .type = LW_PROPERTY_BOOLEAN};
  g_autoptr(LwValue) read = lw_property_parse(&boolean, word, NULL);
  if (read)
    *value = read->number != 0;
  return read != NULL;
}

void lw_bdcff_warn(GArray *warnings, LwSpan span, const char *format, ...) {
  if (!warnings || warnings->len >= MAX_WARNINGS)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  lw_faults_add(warnings, LW_SEVERITY_WARNING, "bad-option", span, "%s", message);
}

void lw_bdcff_warn_of_value(GArray *warnings, const LwBdcffLine *line, const char *word) {
  if (*word)
    lw_bdcff_warn(warnings, line->span, _("“%s” is not a value that %s can have, and is ignored"),
                  word, line->key);
  else
    lw_bdcff_warn(warnings, line->span, _("%s has no value, and is ignored"), line->key);
}

void lw_bdcff_fault(LwBdcffFaults *faults, LwSpan place, const char *format, ...) {
  if (!faults->causes) {
    faults->causes = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    faults->place = place;
  }
  if (faults->causes->len > MAX_CAUSES)
    return;

  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause =
      faults->causes->len < MAX_CAUSES ? g_strdup_vprintf(format, arguments) : g_strdup("…");
  va_end(arguments);
  if (!g_ptr_array_find_with_equal_func(faults->causes, cause, g_str_equal, NULL))
    g_ptr_array_add(faults->causes, g_steal_pointer(&cause));
}
