/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/suggestions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/hworld/world.h"
#include "formats/hworld/keys.h"
#include "formats/text/array.h"

static void add_files(GPtrArray *values, const char *module, const char *extension) {
  static const char *const folders[] = {"./data/", "./data/images/", "./"};
  for (guint i = 0; module && i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *path = g_build_filename(module, folders[i], NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
      if (g_str_has_suffix(name, extension) && g_utf8_validate(name, -1, NULL))
        g_ptr_array_add(values, g_strconcat(folders[i], name, NULL));
  }
}

static void add_beings(GPtrArray *values, const LwHwSections *sections, gboolean alive) {
  for (guint i = 0; sections && i < sections->beings->len; i++) {
    const LwHwBeing *being = &g_array_index(sections->beings, LwHwBeing, i);
    if (being->alive == alive)
      g_ptr_array_add(values, g_strdup(being->id));
  }
}

static GStrv sort_values(GPtrArray *values) {
  g_ptr_array_sort(values, lw_compare_strings);
  g_ptr_array_add(values, NULL);
  return (GStrv)g_ptr_array_free(values, FALSE);
}

GStrv lw_hw_list_beings(const LwLevel *level) {
  g_autoptr(LwHwWorld) world = lw_hw_world_of(level);
  GPtrArray *values = g_ptr_array_new();
  add_beings(values, world->beings, TRUE);
  add_beings(values, world->beings, FALSE);
  return sort_values(values);
}

GStrv lw_hw_list_values(const LwLevel *level, const char *name) {
  LwHwKey key = lw_hw_parse_key(name);
  const char *known = key.property ? key.property->key : "";
  if (g_str_equal(known, "type"))
    return g_strdupv((GStrv)lw_hw_type_names);
  g_autoptr(LwHwWorld) world = lw_hw_world_of(level);
  GPtrArray *values = g_ptr_array_new();
  if (g_str_equal(known, ".type") && key.list != &lw_hw_lists[LW_HW_TRAPS])
    add_beings(values, world->beings, key.list == &lw_hw_lists[LW_HW_MONSTERS]);
  else if (g_str_equal(known, ".level"))
    add_files(values, world->module, ".props");
  else if (g_str_equal(known, "file") || g_str_equal(known, "chamber"))
    add_files(values, world->module, ".lvl");
  else if (key.property && key.list == &lw_hw_lists[LW_HW_IMAGES] && key.index >= 0)
    add_files(values, world->module, ".png");
  return sort_values(values);
}

typedef struct {
  const LwLevel *level;
  const char *typed; /* the part of the name or value before the word, such as "magic." */
  LwSuggest suggest;
  gpointer data;
} Place;

static void offer(const Place *place, const char *whole, const char *after, const char *detail) {
  if (g_ascii_strncasecmp(whole, place->typed, strlen(place->typed)) == 0)
    place->suggest(place->data, whole + strlen(place->typed), after, detail);
}

static void offer_key(const Place *place, const char *name, const LwProperty *property) {
  const LwValue *value = lw_value_get(place->level->properties, name);
  if (!value || !value->key_span.line)
    offer(place, name, " = ", _(property->help));
}

/* Of a list: what its last entry lacks, and the next one. */
static void offer_keys(const Place *place) {
  for (const LwProperty *key = lw_hw_common_properties; key->key; key++)
    offer_key(place, key->key, key);
  for (const LwProperty *key = lw_hw_type_properties(lw_hw_template(place->level)->type); key->key;
       key++)
    offer_key(place, key->key, key);
  for (const LwHwList *list = lw_hw_lists; list < lw_hw_lists + LW_HW_N_LISTS; list++) {
    offer_key(place, list->count.key, &list->count);
    int next = lw_hw_next_entry(place->level, list);
    for (int index = MAX(next - 1, 0); index <= next; index++) {
      for (const LwProperty *field = list->fields; field->key; field++) {
        g_autofree char *name = lw_hw_entry_key(list, index, field->key);
        offer_key(place, name, field);
      }
    }
  }
}

void lw_hw_complete(const LwLevel *level, const GString *text, gsize offset, LwSuggest suggest,
                    gpointer data) {
  gsize start = lw_text_line_start(text, offset);
  g_autofree char *line = g_strchug(g_strndup(text->str + start, offset - start));
  char *sign = strchr(line, '=');
  Place place = {level, sign ? g_strchug(sign + 1) : line, suggest, data};
  if (!sign) {
    offer_keys(&place);
    return;
  }
  *sign = '\0';
  g_auto(GStrv) values = lw_hw_list_values(level, g_strchomp(line));
  for (char **value = values; *value; value++)
    offer(&place, *value, NULL, NULL);
}
