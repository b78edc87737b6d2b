/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level's options and legends as the properties of a map, and back. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/publish/exchange/tiled.h"
#include "formats/text/error.h"
#include "formats/text/json.h"

/* Each one reads the level's text again. */
#define MAX_CHANGES 2000

static char *extend_path(const char *path, const char *key) {
  GString *extended = g_string_new(path);
  g_string_append(extended, path ? "." : "");
  for (const char *at = key; *at; at++)
    g_string_append_c(g_string_append(extended, strchr(".[\\", *at) ? "\\" : ""), *at);
  return g_string_free(extended, FALSE);
}

/* Fractions go as text, which Tiled does not round. With @in_json, a string that could be taken
 * for another kind of value is quoted. */
static void add_value(GArray *properties, const char *path, const LwValue *value,
                      gboolean in_json) {
  g_autoptr(LwValue) lookalike =
      in_json && value->string ? lw_json_parse(value->string, NULL) : NULL;
  g_autofree char *text = value->string && !lookalike ? g_strdup(value->string)
                                                      : lw_json_print(lw_json_from_value(value));
  gboolean is_int = value->type == LW_VALUE_NUMBER &&
                    g_ascii_string_to_signed(text, 10, G_MININT, G_MAXINT, NULL, NULL);
  if (value->type == LW_VALUE_BOOLEAN)
    lw_tiled_properties_add(properties, path, text, LW_TILED_BOOL);
  else
    lw_tiled_properties_add(properties, path, text, is_int ? LW_TILED_INT : LW_TILED_STRING);
}

static gboolean is_list(const LwProperty *option) {
  return option && option->type == LW_PROPERTY_TEXT_LIST;
}

void lw_options_to_properties(const LwFormat *format, const LwLevel *level, GArray *properties) {
  for (guint i = 0; i < lw_value_count(level->properties); i++) {
    const LwValue *value = lw_value_at(level->properties, i);
    const LwProperty *option = lw_property_find(format->properties, value->key);
    gboolean in_json = level->syntax && !option;
    g_autofree char *path = extend_path(NULL, value->key);
    if (value->type != LW_VALUE_RECORD && !is_list(option)) {
      add_value(properties, path, value, in_json);
      continue;
    }
    for (guint j = 0; j < lw_value_count(value); j++) {
      const LwValue *part = lw_value_at(value, j);
      g_autofree char *inner =
          part->key ? extend_path(path, part->key) : g_strdup_printf("%s[%u]", path, j);
      add_value(properties, inner, part, in_json);
    }
  }
}

/* The option that @path is, or is an entry of. */
static const LwProperty *option_at(const LwFormat *format, const char *path) {
  g_autofree char *key = g_strndup(path, strcspn(path, "["));
  return lw_property_find(format->properties, key);
}

/* Tiled sorts by name, which puts [10] before [2]. */
static int compare_entries(gconstpointer first, gconstpointer second) {
  const char *a = ((const LwTiledProperty *)first)->name;
  const char *b = ((const LwTiledProperty *)second)->name;
  return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}

/* Borrows from @properties. */
static GArray *list_entries(const LwFormat *format, const LwProperty *list,
                            const GArray *properties) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(LwTiledProperty));
  for (guint i = 0; i < properties->len; i++)
    if (option_at(format, g_array_index(properties, LwTiledProperty, i).name) == list)
      g_array_append_val(entries, g_array_index(properties, LwTiledProperty, i));
  g_array_sort(entries, compare_entries);
  return entries;
}

/* From the first difference on, the list is written anew, so gaps in the numbers do no harm. */
static void change_list(LwCommand *command, const LwFormat *format, const LwProperty *list,
                        const GArray *old_properties, const GArray *new_properties) {
  g_autoptr(GArray) old = list_entries(format, list, old_properties);
  g_autoptr(GArray) new = list_entries(format, list, new_properties);
  guint same = 0;
  while (same < MIN(old->len, new->len) &&
         g_str_equal(g_array_index(old, LwTiledProperty, same).text,
                     g_array_index(new, LwTiledProperty, same).text))
    same++;
  for (guint i = old->len; i-- > same;)
    lw_command_remove(command, g_array_index(old, LwTiledProperty, i).name);
  for (guint i = same, count = same; i < new->len; i++) {
    const char *text = g_array_index(new, LwTiledProperty, i).text;
    if (!text[strspn(text, " \t")])
      continue;
    g_autofree char *path = g_strdup_printf("%s[%u]", list->key, count++);
    lw_command_set(command, path, text);
  }
}

/* From name to text, both borrowed. */
static GHashTable *index_properties(const GArray *properties) {
  GHashTable *texts = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < properties->len; i++)
    g_hash_table_insert(texts, g_array_index(properties, LwTiledProperty, i).name,
                        g_array_index(properties, LwTiledProperty, i).text);
  return texts;
}

static void change_values(LwCommand *command, const LwFormat *format, const GArray *old,
                          const GArray *new) {
  g_autoptr(GHashTable) old_texts = index_properties(old);
  g_autoptr(GHashTable) new_texts = index_properties(new);
  for (guint i = 0; i < old->len; i++) {
    const LwTiledProperty *property = &g_array_index(old, LwTiledProperty, i);
    const LwProperty *option = option_at(format, property->name);
    /* Tiled drops a property that has no name. */
    if (is_list(option) || !*property->name || g_str_has_prefix(property->name, LW_MAP_PREFIX) ||
        g_hash_table_contains(new_texts, property->name) ||
        g_hash_table_lookup(old_texts, property->name) != property->text)
      continue;
    if (!option)
      lw_command_remove(command, property->name);
    else if (!g_str_equal(property->text, option->fallback))
      lw_command_set(command, property->name, option->fallback);
  }
  for (guint i = 0; i < new->len; i++) {
    const char *name = g_array_index(new, LwTiledProperty, i).name;
    const char *text = g_hash_table_lookup(new_texts, name);
    if (!is_list(option_at(format, name)) && !g_str_has_prefix(name, LW_MAP_PREFIX) &&
        g_strcmp0(g_hash_table_lookup(old_texts, name), text) != 0)
      lw_command_set(command, name, text);
  }
}

gboolean lw_options_from_properties(LwSource *source, guint index, const GArray *properties,
                                    GError **error) {
  g_autoptr(GArray) old = lw_tiled_properties_new();
  lw_options_to_properties(source->format, lw_source_level(source, index), old);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  change_values(command, source->format, old, properties);
  for (const LwProperty *option = source->format->properties; option->key; option++)
    if (is_list(option))
      change_list(command, source->format, option, old, properties);
  if (command->edits->len > MAX_CHANGES)
    return lw_fail(error, LW_ERROR_TOO_BIG,
                   _("More than %d of the map’s properties are new or changed"), MAX_CHANGES);
  g_autoptr(GPtrArray) undo = lw_source_run(source, index, command, error);
  if (undo)
    return TRUE;
  g_prefix_error(error, "%s: ", _("In the map’s properties"));
  return FALSE;
}
