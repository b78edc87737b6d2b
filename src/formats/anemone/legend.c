/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/anemone/legend.h"

#include <math.h>
#include <string.h>

#include "formats/model/census.h"
#include "formats/text/json.h"

#define MOST_BLADES 1000

const char *lw_sea_direction_name(LwSeaDirection direction) {
  static const char *const names[] = {"up", "right", "down", "left"};
  return names[direction];
}

LwSeaGrid lw_sea_grid_for(LwSeaKind kind) {
  if (kind == LW_SEA_CURRENT)
    return LW_SEA_CURRENTS;
  return kind == LW_SEA_SPIKE ? LW_SEA_HAZARDS : LW_SEA_ENTITIES;
}

static double number_in(const LwValue *record, const char *key) {
  const LwValue *value = lw_value_get(record, key);
  return value && value->type == LW_VALUE_NUMBER && isfinite(value->number) ? value->number : NAN;
}

/* Whether JavaScript would take @value as true. */
static gboolean is_truthy(const LwValue *value) {
  return value && (value->children || (value->string ? *value->string : value->number != 0));
}

static LwSeaKind read_kind(LwSeaGrid grid, const LwValue *value) {
  const char *type = lw_value_string(lw_value_get(value, "type"), "");
  if (grid == LW_SEA_CURRENTS)
    return is_truthy(value) ? LW_SEA_CURRENT : LW_SEA_NOTHING;
  if (grid == LW_SEA_HAZARDS)
    return g_str_equal(type, "spike") ? LW_SEA_SPIKE : LW_SEA_NOTHING;
  if (g_str_equal(type, "pathFollower"))
    return LW_SEA_FISH;
  return g_str_equal(type, "grass") ? LW_SEA_GRASS : LW_SEA_NOTHING;
}

LwSeaEntry lw_sea_entry_read(LwSeaGrid grid, const LwValue *value) {
  LwSeaEntry entry = {read_kind(grid, value), .x = number_in(value, "x"),
                      .y = number_in(value, "y"), .value = value};
  gboolean is_one_character = value->key && *value->key && !*g_utf8_next_char(value->key);
  if (is_one_character && g_utf8_get_char(value->key) <= G_MAXUINT16)
    entry.symbol = g_utf8_get_char(value->key);

  double dx = number_in(value, "dx");
  double dy = number_in(value, "dy");
  entry.lacks_force = entry.kind == LW_SEA_CURRENT && (isnan(dx) || isnan(dy));
  entry.dx = isnan(dx) ? 0 : dx;
  entry.dy = isnan(dy) ? 0 : dy;

  const LwValue *direction = lw_value_get(value, "direction");
  entry.odd_direction =
      is_truthy(direction) && (entry.kind == LW_SEA_SPIKE || entry.kind == LW_SEA_GRASS);
  for (int i = 0; i < LW_SEA_N_DIRECTIONS; i++) {
    if (g_str_equal(lw_value_string(direction, ""), lw_sea_direction_name(i))) {
      entry.direction = i;
      entry.odd_direction = FALSE;
    }
  }

  double count = number_in(value, "count");
  entry.count = count >= 1 ? (int)ceil(MIN(count, MOST_BLADES)) : 1;
  entry.harmful = is_truthy(lw_value_get(value, "hazard"));
  return entry;
}

gboolean lw_sea_is_extra(LwSeaKind kind, const LwValue *member) {
  static const char *const fields[][4] = {
      [LW_SEA_NOTHING] = {NULL},
      [LW_SEA_CURRENT] = {"dx", "dy"},
      [LW_SEA_SPIKE] = {"type", "direction"},
      [LW_SEA_FISH] = {"type", "hazard"},
      [LW_SEA_GRASS] = {"type", "direction", "count"},
  };
  return member->key && !g_strv_contains(fields[kind], member->key);
}

/* @otherwise is JSON, for an entry that has no such member. */
static void copy_member(cJSON *json, const LwSeaEntry *entry, const char *key,
                        const char *otherwise) {
  const LwValue *value = lw_value_get(entry->value, key);
  cJSON_AddItemToObject(json, key, value ? lw_json_from_value(value) : cJSON_CreateRaw(otherwise));
}

char *lw_sea_entry_define(const LwSeaEntry *entry) {
  cJSON *json = cJSON_CreateObject();
  const char *direction = lw_sea_direction_name(entry->direction);
  if (entry->kind == LW_SEA_CURRENT) {
    cJSON_AddItemToObject(json, "dx", lw_json_number(entry->dx));
    cJSON_AddItemToObject(json, "dy", lw_json_number(entry->dy));
    /* These two do nothing, but the game's guide has them in every current. */
    copy_member(json, entry, "style", "\"current\"");
    copy_member(json, entry, "params", "{}");
  } else if (entry->kind == LW_SEA_SPIKE) {
    cJSON_AddStringToObject(json, "type", "spike");
    cJSON_AddStringToObject(json, "direction", direction);
  } else if (entry->kind == LW_SEA_FISH) {
    cJSON_AddStringToObject(json, "type", "pathFollower");
    cJSON_AddBoolToObject(json, "hazard", entry->harmful);
  } else if (entry->kind == LW_SEA_GRASS) {
    cJSON_AddStringToObject(json, "type", "grass");
    cJSON_AddStringToObject(json, "direction", direction);
    cJSON_AddNumberToObject(json, "count", entry->count);
  }

  for (guint i = 0; i < lw_value_count(entry->value); i++) {
    const LwValue *member = lw_value_at(entry->value, i);
    gboolean done = entry->kind == LW_SEA_CURRENT &&
                    (!g_strcmp0(member->key, "style") || !g_strcmp0(member->key, "params"));
    if (!done && lw_sea_is_extra(entry->kind, member))
      cJSON_AddItemToObject(json, member->key, lw_json_from_value(member));
  }
  return lw_json_print(json);
}

void lw_sea_legend_init(LwSeaLegend *legend, const LwLevel *level, LwSeaGrid grid) {
  const LwValue *record = lw_sea_legend(level, grid);
  guint count = record && record->type == LW_VALUE_RECORD ? lw_value_count(record) : 0;
  *legend = (LwSeaLegend){g_array_sized_new(FALSE, FALSE, sizeof(LwSeaEntry), count),
                          .others = g_hash_table_new(NULL, NULL)};
  g_autoptr(GHashTable) last = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < count; i++)
    g_hash_table_insert(last, lw_value_at(record, i)->key, record->children->pdata[i]);

  for (guint i = 0; i < count; i++) {
    LwSeaEntry entry = lw_sea_entry_read(grid, lw_value_at(record, i));
    if (g_hash_table_lookup(last, entry.value->key) == entry.value)
      g_array_append_val(legend->entries, entry);
  }
  for (guint i = 0; i < legend->entries->len; i++) {
    LwSeaEntry *entry = &g_array_index(legend->entries, LwSeaEntry, i);
    if (entry->symbol >= G_N_ELEMENTS(legend->ascii))
      g_hash_table_insert(legend->others, GUINT_TO_POINTER(entry->symbol), entry);
    else if (entry->symbol)
      legend->ascii[entry->symbol] = entry;
  }
}

void lw_sea_legend_clear(LwSeaLegend *legend) {
  g_clear_pointer(&legend->entries, g_array_unref);
  g_clear_pointer(&legend->others, g_hash_table_unref);
}

char *lw_sea_entry_path(LwSeaGrid grid, const char *key, const char *field) {
  GString *path = g_string_new(lw_sea_legend_key(grid));
  for (int i = 0; i < (field ? 2 : 1); i++) {
    g_string_append_c(path, '.');
    for (const char *at = i ? field : key; *at; at++)
      g_string_append_c(g_string_append(path, strchr(".[\\", *at) ? "\\" : ""), *at);
  }
  return g_string_free(path, FALSE);
}

static gboolean means(const LwSeaEntry *entry, const char *definition) {
  g_autofree char *own = entry && entry->symbol && !entry->lacks_force && !entry->odd_direction
                             ? lw_sea_entry_define(entry)
                             : NULL;
  return g_strcmp0(own, definition) == 0;
}

/* The character that @edit adds to the legend of @grid, or 0. */
static LwSymbol added_by(const LwEdit *edit, LwSeaGrid grid) {
  g_autoptr(GArray) path = edit->kind == LW_EDIT_SET ? lw_path_parse(edit->path, NULL) : NULL;
  const LwPathStep *steps = path && path->len == 2 ? (const LwPathStep *)path->data : NULL;
  return steps && steps[1].key && g_str_equal(steps[0].key, lw_sea_legend_key(grid))
             ? g_utf8_get_char(steps[1].key)
             : 0;
}

LwSymbol lw_sea_nth_symbol(guint n) {
  static const char ascii[] =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&()*+,-/:;<=>?@^_{|}~";
  if (n < strlen(ascii))
    return (guchar)ascii[n];

  guint beyond = 0xc0 + n - strlen(ascii);
  return beyond < 0xd800 ? beyond : 0;
}

LwSymbol lw_sea_find_symbol(const LwLevel *level, LwSeaGrid grid, const char *definition,
                            LwSymbol preferred, gboolean fresh, LwCommand *command) {
  g_auto(LwSeaLegend) legend = {0};
  lw_sea_legend_init(&legend, level, grid);
  if (!fresh && means(lw_sea_legend_find(&legend, preferred), definition))
    return preferred;
  for (guint i = 0; !fresh && i < legend.entries->len; i++)
    if (means(&g_array_index(legend.entries, LwSeaEntry, i), definition))
      return g_array_index(legend.entries, LwSeaEntry, i).symbol;

  g_autoptr(GHashTable) pending = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < command->edits->len; i++) {
    const LwEdit *edit = &g_array_index(command->edits, LwEdit, i);
    LwSymbol added = added_by(edit, grid);
    if (added && (!fresh || added == preferred) && g_str_equal(edit->text, definition))
      return added;
    if (added)
      g_hash_table_add(pending, GUINT_TO_POINTER(added));
  }

  /* A character that lies undefined in the layer would come alive, so it is not free either. */
  g_autoptr(LwCensus) census = lw_census_new_rough(&level->grids[grid]);
  LwSymbol symbol = preferred ? preferred : lw_sea_nth_symbol(0);
  for (guint n = 0; symbol && (symbol == LW_SEA_BLANK || lw_sea_legend_find(&legend, symbol) ||
                               lw_census_count(census, symbol) ||
                               g_hash_table_contains(pending, GUINT_TO_POINTER(symbol)));
       n++)
    symbol = lw_sea_nth_symbol(n);

  if (!symbol)
    return 0;
  if (lw_sea_legend(level, grid)->type != LW_VALUE_RECORD && g_hash_table_size(pending) == 0)
    lw_sea_add_legend(command, grid);
  g_autofree char *path = lw_sea_entry_path(grid, lw_symbol_text(symbol).text, NULL);
  lw_command_set(command, path, definition);
  return symbol;
}
