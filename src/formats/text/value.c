/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/value.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/array.h"
#include "formats/text/error.h"

LwValue *lw_value_new(LwValueType type) {
  LwValue *value = g_atomic_rc_box_new0(LwValue);
  value->type = type;
  if (type == LW_VALUE_LIST || type == LW_VALUE_RECORD)
    value->children = g_ptr_array_new_with_free_func((GDestroyNotify)lw_value_unref);
  return value;
}

LwValue *lw_value_new_string(char *string) {
  LwValue *value = lw_value_new(LW_VALUE_STRING);
  value->string = string;
  return value;
}

LwValue *lw_value_new_numeric(LwValueType type, double number) {
  LwValue *value = lw_value_new(type);
  value->number = number;
  return value;
}

LwValue *lw_value_ref(const LwValue *value) {
  return g_atomic_rc_box_acquire((LwValue *)value);
}

static void clear_value(gpointer data) {
  LwValue *value = data;
  g_free(value->key);
  g_free(value->string);
  g_clear_pointer(&value->children, g_ptr_array_unref);
}

void lw_value_unref(LwValue *value) {
  g_atomic_rc_box_release_full(value, clear_value);
}

LwValue *lw_value_add(LwValue *parent, const char *key, LwValue *child) {
  if (key)
    child->key = g_strdup(key);
  g_ptr_array_add(parent->children, child);
  return child;
}

guint lw_value_count(const LwValue *value) {
  return value && value->children ? value->children->len : 0;
}

const LwValue *lw_value_at(const LwValue *value, guint index) {
  return index < lw_value_count(value) ? value->children->pdata[index] : NULL;
}

const LwValue *lw_value_get(const LwValue *record, const char *key) {
  for (guint i = lw_value_count(record); i-- > 0;) {
    const LwValue *child = record->children->pdata[i];
    if (g_strcmp0(child->key, key) == 0)
      return child;
  }
  return NULL;
}

const char *lw_value_string(const LwValue *value, const char *fallback) {
  return value && value->string ? value->string : fallback;
}

double lw_value_number(const LwValue *value, double fallback) {
  gboolean numeric = value && (value->type == LW_VALUE_NUMBER || value->type == LW_VALUE_BOOLEAN);
  return numeric ? value->number : fallback;
}

static void clear_step(gpointer data) {
  g_free(((LwPathStep *)data)->key);
}

/* Both return what follows the step, or NULL if there is no step here. */
static const char *parse_key(const char *at, LwPathStep *step) {
  g_autoptr(GString) key = g_string_new(NULL);
  for (; *at && *at != '.' && *at != '['; at++) {
    if (at[0] == '\\' && at[1])
      at++;
    g_string_append_c(key, *at);
  }
  if (key->len == 0)
    return NULL;
  step->key = g_string_free(g_steal_pointer(&key), FALSE);
  return at;
}

static const char *parse_index(const char *at, LwPathStep *step) {
  gsize digits = strspn(at, "0123456789");
  if (digits == 0 || digits > 9 || at[digits] != ']')
    return NULL;
  step->index = (guint)g_ascii_strtoull(at, NULL, 10);
  return at + digits + 1;
}

GArray *lw_path_parse(const char *path, GError **error) {
  g_autoptr(GArray) steps = lw_array_new(sizeof(LwPathStep), clear_step);
  const char *at = path;
  do {
    LwPathStep step = {0};
    if (steps->len == 0)
      at = parse_key(at, &step);
    else if (*at == '.')
      at = parse_key(at + 1, &step);
    else
      at = *at == '[' ? parse_index(at + 1, &step) : NULL;
    if (!at) {
      lw_fail(error, LW_ERROR_INVALID,
              _("“%s” is not a property path such as name, list[0] or group.name"), path);
      return NULL;
    }
    g_array_append_val(steps, step);
  } while (*at);
  return g_steal_pointer(&steps);
}

const LwValue *lw_value_step(const LwValue *value, const LwPathStep *step) {
  if (step->key)
    return lw_value_get(value, step->key);
  return value && value->type == LW_VALUE_LIST ? lw_value_at(value, step->index) : NULL;
}

const LwValue *lw_value_find(const LwValue *root, const char *path) {
  const LwValue *whole = lw_value_get(root, path);
  if (whole)
    return whole;
  g_autoptr(GArray) steps = lw_path_parse(path, NULL);
  if (!steps)
    return NULL;
  for (guint i = 0; i < steps->len; i++)
    root = lw_value_step(root, &g_array_index(steps, LwPathStep, i));
  return root;
}
