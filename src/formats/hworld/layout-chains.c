/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/hworld/layout-chains.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/layout-private.h"
#include "formats/model/census.h"
#include "formats/text/error.h"
#include "formats/text/json.h"

#define SPARE_SYMBOLS G_CSET_a_2_z G_CSET_A_2_Z "!$%&*?^~"

char *lw_layout_entry_path(const char *chain, int number, const char *field) {
  return g_strdup_printf("%s-%d%s%s", chain, number, field ? "." : "", field ? field : "");
}

void lw_layout_add_entry(LwCommand *command, const char *chain, int number, const char *ident,
                         int chance) {
  g_autofree char *ident_path = lw_layout_entry_path(chain, number, "ident");
  g_autofree char *chance_path = lw_layout_entry_path(chain, number, "chance");
  lw_command_set(command, ident_path, ident);
  lw_command_set_number(command, chance_path, chance);
}

char *lw_layout_define_chain(const LwHwChain *chain) {
  cJSON *json = cJSON_CreateObject();
  cJSON *entries = cJSON_AddArrayToObject(json, chain->name);
  for (guint i = 0; i < chain->entries->len; i++) {
    const LwHwChainEntry *entry = &g_array_index(chain->entries, LwHwChainEntry, i);
    cJSON *pair = cJSON_CreateArray();
    cJSON_AddItemToArray(pair, cJSON_CreateString(entry->ident));
    cJSON_AddItemToArray(pair, cJSON_CreateNumber(entry->chance));
    cJSON_AddItemToArray(entries, pair);
  }
  return lw_json_print(json);
}

LwValue *lw_layout_parse_chain(const char *definition) {
  g_autoptr(LwValue) parsed = lw_json_parse(definition, NULL);
  const LwValue *chain = lw_value_at(parsed, 0);
  gboolean sound = lw_value_count(parsed) == 1 && chain->key && lw_value_count(chain) > 0;
  for (guint i = 0; sound && i < lw_value_count(chain); i++) {
    double chance = lw_value_number(lw_value_at(lw_value_at(chain, i), 1), -1);
    sound = lw_value_string(lw_value_at(lw_value_at(chain, i), 0), NULL) && chance >= 0 &&
            chance <= LW_LAYOUT_CERTAIN;
  }
  return sound ? g_steal_pointer(&parsed) : NULL;
}

static char *legend_path(LwSymbol symbol) {
  return g_strconcat(LW_LAYOUT_LEGEND_PATH, lw_symbol_text(symbol).text, NULL);
}

static gboolean command_sets(const LwCommand *command, const char *path) {
  for (guint i = 0; i < command->edits->len; i++)
    if (g_strcmp0(g_array_index(command->edits, LwEdit, i).path, path) == 0)
      return TRUE;
  return FALSE;
}

static gboolean symbol_is_free(const LwCommand *command, const LwLevel *level, LwSymbol symbol) {
  g_autofree char *path = legend_path(symbol);
  LwSymbolText text = lw_symbol_text(symbol);
  int x = -1;
  int y = 0;
  return lw_layout_check_legend_symbol(text.text, NULL) && !command_sets(command, path) &&
         !lw_value_get(lw_value_get(level->properties, "legend"), text.text) &&
         !lw_grid_find_next(&level->grids[0], symbol, &x, &y);
}

static char *find_free_name(const LwCommand *command, const LwLevel *level, const char *wanted) {
  for (int copy = 1;; copy++) {
    g_autofree char *name = copy == 1 ? g_strdup(wanted) : g_strdup_printf("%s%d", wanted, copy);
    g_autofree char *path = lw_layout_entry_path(name, 0, "ident");
    if (!lw_hw_layout_find_chain(lw_hw_layout(level), name) && !command_sets(command, path))
      return g_steal_pointer(&name);
  }
}

LwSymbol lw_layout_add_chain(LwCommand *command, const LwLevel *level, LwSymbol wanted,
                             const char *definition) {
  g_autoptr(LwValue) parsed = lw_layout_parse_chain(definition);
  const LwValue *chain = lw_value_at(parsed, 0);
  LwSymbol symbol = chain ? wanted : 0;
  for (const char *spare = SPARE_SYMBOLS; symbol && !symbol_is_free(command, level, symbol);
       spare++)
    symbol = (guchar)*spare;
  if (!symbol)
    return 0;

  g_autofree char *name = find_free_name(command, level, chain->key);
  for (guint i = 0; i < lw_value_count(chain); i++) {
    const LwValue *entry = lw_value_at(chain, i);
    lw_layout_add_entry(command, name, (int)i, lw_value_at(entry, 0)->string,
                        (int)lw_value_at(entry, 1)->number);
  }
  g_autofree char *path = legend_path(symbol);
  lw_command_set(command, path, name);
  return symbol;
}

/* Replaces @chain's name by @name, or without one removes the lines, from the last to the first. */
static void rewrite_lines(LwCommand *command, const LwLevel *level, const LwHwChain *chain,
                          const char *name) {
  const LwLayoutModel *model = level->model;
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(LwSpan));
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *line = &g_array_index(level->statements, LwStatement, i);
    LwChainKey parts;
    LwSpan span = line->keyword_span;
    span.length = strlen(chain->name);
    if (lw_layout_split_key(line->keyword, &parts) && parts.name_length == span.length &&
        g_str_has_prefix(line->keyword, chain->name))
      g_array_append_val(spans, span);
  }

  for (guint i = 0; i < model->legend_lines->len; i++) {
    const LwStatement *line = &g_array_index(model->legend_lines, LwStatement, i);
    if (g_str_equal(line->value, chain->name))
      g_array_append_val(spans, line->value_span);
  }
  for (guint i = spans->len; i-- > 0;) {
    LwSpan span = g_array_index(spans, LwSpan, i);
    lw_command_add(command, (LwEdit){name ? LW_EDIT_REPLACE : LW_EDIT_REMOVE_LINE,
                                     .text = g_strdup(name), .line = span.line, .span = span});
  }
}

gboolean lw_layout_rename_chain(LwCommand *command, const LwLevel *level, const LwHwChain *chain,
                                const char *name, GError **error) {
  const LwHwChain *namesake = lw_hw_layout_find_chain(lw_hw_layout(level), name);
  if (!*name || name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-")])
    return lw_fail(error, LW_ERROR_INVALID,
                   _("A name is made of letters, digits, “_”, “.” and “-”, which “%s” is not"),
                   name);
  if (namesake && namesake != chain)
    return lw_fail(error, LW_ERROR_INVALID, _("The name “%s” is taken; choose another"), name);
  rewrite_lines(command, level, chain, name);
  return TRUE;
}

void lw_layout_remove_chain(LwCommand *command, const LwLevel *level, const LwHwChain *chain) {
  const LwGrid *grid = &level->grids[0];
  for (int x = -1, y = 0; lw_grid_find_next(grid, 0, &x, &y);)
    if (lw_hw_layout_chain(lw_hw_layout(level), lw_grid_get(grid, x, y)) == chain)
      lw_command_set_cell(command, 0, x, y, LW_LAYOUT_FLOOR);
  rewrite_lines(command, level, chain, NULL);
}
