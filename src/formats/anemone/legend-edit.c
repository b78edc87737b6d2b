/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/anemone/legend-edit.h"

#include <glib/gi18n.h>

#include "formats/model/census.h"
#include "formats/text/error.h"
#include "formats/text/json.h"

/* A NULL @json removes the field, and a NULL @field the entry. */
static void set_field(LwCommand *command, LwSeaGrid grid, const LwSeaEntry *entry,
                      const char *field, const char *json) {
  g_autofree char *path = lw_sea_entry_path(grid, entry->value->key, field);
  if (json)
    lw_command_set(command, path, json);
  else
    lw_command_remove(command, path);
}

static void set_number(LwCommand *command, LwSeaGrid grid, const LwSeaEntry *entry,
                       const char *field, double number) {
  g_autofree char *json = lw_json_print(lw_json_number(number));
  set_field(command, grid, entry, field, json);
}

void lw_sea_change_entry(LwCommand *command, LwSeaGrid grid, const LwSeaEntry *old,
                         const LwSeaEntry *edited) {
  if (edited->dx != old->dx || old->lacks_force)
    set_number(command, grid, old, "dx", edited->dx);
  if (edited->dy != old->dy || old->lacks_force)
    set_number(command, grid, old, "dy", edited->dy);
  if (edited->count != old->count)
    set_number(command, grid, old, "count", edited->count);
  if (edited->harmful != old->harmful)
    set_field(command, grid, old, "hazard", edited->harmful ? "true" : "false");
  g_autofree char *direction = g_strdup_printf("\"%s\"", lw_sea_direction_name(edited->direction));
  if (edited->direction != old->direction || edited->odd_direction != old->odd_direction)
    set_field(command, grid, old, "direction", direction);
}

static char *spell(const LwValue *value) {
  return value ? lw_json_print(lw_json_from_value(value)) : g_strdup("");
}

/* Every current has a style and parameters that do nothing, and their usual values tell nothing. */
static gboolean is_shown_extra(LwSeaKind kind, const LwValue *member) {
  if (!lw_sea_is_extra(kind, member))
    return FALSE;

  g_autofree char *value = spell(member);
  gboolean is_usual = (g_str_equal(member->key, "style") && g_str_equal(value, "\"current\"")) ||
                      (g_str_equal(member->key, "params") && g_str_equal(value, "{}"));
  return kind != LW_SEA_CURRENT || !is_usual;
}

char *lw_sea_entry_extras(const LwSeaEntry *entry) {
  g_autoptr(LwValue) extras = lw_value_new(LW_VALUE_RECORD);
  for (guint i = 0; i < lw_value_count(entry->value); i++)
    if (is_shown_extra(entry->kind, lw_value_at(entry->value, i)))
      lw_value_add(extras, NULL, lw_value_ref(lw_value_at(entry->value, i)));
  return spell(extras);
}

gboolean lw_sea_change_extras(LwCommand *command, LwSeaGrid grid, const LwSeaEntry *old,
                              const char *json, GError **error) {
  g_autoptr(LwValue) extras = lw_json_parse(*json ? json : "{}", error);
  if (!extras)
    return FALSE;
  if (extras->type != LW_VALUE_RECORD)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The parameters must be a JSON object, such as {\"speed\": 2}"));

  for (guint i = 0; i < lw_value_count(extras); i++) {
    const LwValue *member = lw_value_at(extras, i);
    g_autofree char *before = spell(lw_value_get(old->value, member->key));
    g_autofree char *after = spell(member);
    g_autofree char *as_typed = g_strndup(json + member->span.offset, member->span.length);
    if (!g_str_equal(before, after))
      set_field(command, grid, old, member->key, as_typed);
  }

  for (guint i = 0; i < lw_value_count(old->value); i++) {
    const LwValue *member = lw_value_at(old->value, i);
    if (is_shown_extra(old->kind, member) && !lw_value_get(extras, member->key))
      set_field(command, grid, old, member->key, NULL);
  }
  return TRUE;
}

void lw_sea_remove_unused(LwCommand *command, const LwLevel *level) {
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++) {
    g_autoptr(LwCensus) census = lw_census_new_rough(&level->grids[grid]);
    g_auto(LwSeaLegend) legend = {0};
    lw_sea_legend_init(&legend, level, grid);
    for (guint i = 0; i < legend.entries->len; i++) {
      const LwSeaEntry *entry = &g_array_index(legend.entries, LwSeaEntry, i);
      if (*entry->value->key && (!entry->symbol || lw_census_count(census, entry->symbol) == 0))
        set_field(command, grid, entry, NULL, NULL);
    }
  }
}
