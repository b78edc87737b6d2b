/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/property.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

const LwProperty *lw_property_find(const LwProperty *table, const char *key) {
  for (; table->key; table++)
    if (g_ascii_strcasecmp(table->key, key) == 0)
      return table;
  return NULL;
}

char *lw_property_list_keys(const LwProperty *table) {
  GString *keys = g_string_new(NULL);
  for (; table->key; table++)
    g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", table->key);
  return g_string_free(keys, FALSE);
}

static LwValue *parse_boolean(const LwProperty *property, const char *text, GError **error) {
  static const char *const words[] = {"false", "true", "no", "yes", "0", "1", "off", "on"};
  for (guint i = 0; i < G_N_ELEMENTS(words); i++)
    if (g_ascii_strcasecmp(text, words[i]) == 0)
      return lw_value_new_numeric(LW_VALUE_BOOLEAN, i % 2);
  lw_fail(error, LW_ERROR_INVALID, _("%s must be true or false, not “%s”"), property->key, text);
  return NULL;
}

static LwValue *parse_integer(const LwProperty *property, const char *text, GError **error) {
  gint64 number = 0;
  if (g_ascii_string_to_signed(text, 10, property->min, property->max, &number, NULL))
    return lw_value_new_numeric(LW_VALUE_NUMBER, (double)number);
  if (property->max == G_MAXINT)
    lw_fail(error, LW_ERROR_INVALID, _("%s must be a whole number from %d up, not “%s”"),
            property->key, property->min, text);
  else
    lw_fail(error, LW_ERROR_INVALID, _("%s must be a whole number from %d to %d, not “%s”"),
            property->key, property->min, property->max, text);
  return NULL;
}

LwValue *lw_property_parse(const LwProperty *property, const char *text, GError **error) {
  if (property->type == LW_PROPERTY_BOOLEAN)
    return parse_boolean(property, text, error);
  if (property->type == LW_PROPERTY_INTEGER)
    return parse_integer(property, text, error);
  return lw_value_new_string(g_strdup(text));
}
