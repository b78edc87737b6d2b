/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the `key : value` lines of one block. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/dungen/spec-private.h"

#define MAX_SUGGESTIONS 200

void lw_dg_suggest(const GArray *faults, LwFault *fault, const char *written,
                   const char *const *words) {
  if (faults->len <= MAX_SUGGESTIONS)
    lw_fault_suggest(fault, written, words);
}

static void suggest_key(const GArray *faults, LwFault *fault, const char *key,
                        const LwProperty *table) {
  g_autoptr(GPtrArray) keys = g_ptr_array_new();
  for (; table->key; table++)
    g_ptr_array_add(keys, (gpointer)table->key);
  g_ptr_array_add(keys, NULL);
  lw_dg_suggest(faults, fault, key, (const char *const *)keys->pdata);
}

static void report_unknown_key(const LwDgBlock *block, const LwStatement *entry,
                               const LwProperty *table, GArray *faults) {
  LwFault *fault = NULL;
  if (block->kind != LW_DG_BLOCK_MAP) {
    g_autofree char *keys = lw_property_list_keys(table);
    fault =
        lw_faults_add(faults, LW_SEVERITY_ERROR, "unknown-key", entry->keyword_span,
                      _("There is no setting “%s” here; choose one of %s"), entry->keyword, keys);
    suggest_key(faults, fault, entry->keyword, table);
    return;
  }

  gboolean counts = g_ascii_isdigit(entry->value[0]);
  fault = lw_faults_add(faults, LW_SEVERITY_ERROR, "unknown-key", entry->keyword_span,
                        counts ? _("There is no monster or setting “%s”")
                               : _("The game has no setting “%s”"),
                        entry->keyword);
  suggest_key(faults, fault, entry->keyword, table);
  if (counts && !(fault->replacement && lw_property_find(lw_dg_map_properties, fault->replacement)))
    fault->rule = "unknown-monster";
}

static void report_missing_colon(const LwStatement *entry, const LwProperty *table,
                                 GArray *faults) {
  if (entry->keyword[0] == '#' || g_str_has_prefix(entry->keyword, "//")) {
    lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", entry->keyword_span,
                  _("DunGen has no comments"));
    return;
  }

  gsize length = strcspn(entry->keyword, " \t=");
  g_autofree char *word = g_strndup(entry->keyword, length);
  if (lw_property_find(table, word) && g_str_is_ascii(word)) {
    LwSpan gap = {entry->keyword_span.offset + length, strspn(entry->keyword + length, " \t="),
                  entry->keyword_span.line, entry->keyword_span.column + (int)length};
    lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", gap,
                  _("A colon must come between “%s” and its value"), word)
        ->replacement = g_strdup(" : ");
    return;
  }

  LwSpan place = entry->keyword_span;
  place.length = MIN(length, place.length);
  LwFault *fault =
      lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", place,
                    _("Write a setting, as in “rooms : 10”, or start a definition with “define”"));
  if (g_str_is_ascii(word))
    lw_dg_suggest(faults, fault, word, (const char *const[]){"define", NULL});
}

static LwValue *read_value(const LwStatement *entry, const LwProperty *property, GArray *faults) {
  g_autoptr(GError) error = NULL;
  LwValue *value = lw_dg_parse_value(property, entry->value, &error);
  if (value)
    return value;

  gboolean is_colour = lw_dg_is_colour(property);
  LwFault *fault =
      lw_faults_add(faults, LW_SEVERITY_ERROR, is_colour ? "unknown-colour" : "bad-option",
                    entry->value_span, "%s", error->message);
  const char *colours[LW_DG_N_COLOURS + 1] = {0};
  for (int i = 0; is_colour && i < LW_DG_N_COLOURS; i++)
    colours[i] = lw_dg_colours[i].name;
  lw_dg_suggest(faults, fault, entry->value, colours);
  return NULL;
}

/* Puts the entry that counts for each key into @found, which runs beside @table. */
static void match_entries(const LwDgBlock *block, const LwProperty *table,
                          const LwStatement **found, GArray *faults) {
  for (guint i = 0; i < block->entries->len; i++) {
    const LwStatement *entry = &g_array_index(block->entries, LwStatement, i);
    const LwProperty *property = lw_property_find(table, entry->keyword);
    if (!entry->value)
      report_missing_colon(entry, table, faults);
    else if (!property)
      report_unknown_key(block, entry, table, faults);
    else if (found[property - table])
      lw_faults_add(faults, LW_SEVERITY_ERROR, "bad-option", entry->keyword_span,
                    _("“%s” is already given on line %d"), entry->keyword,
                    found[property - table]->keyword_span.line);
    else
      found[property - table] = entry;
  }
}

LwValue *lw_dg_read_values(const LwDgBlock *block, const LwProperty *table, GArray *faults) {
  guint count = 0;
  while (table[count].key)
    count++;

  g_autofree const LwStatement **found = g_new0(const LwStatement *, count + 1);
  if (block)
    match_entries(block, table, found, faults);

  LwValue *record = lw_value_new(LW_VALUE_RECORD);
  for (guint i = 0; i < count; i++) {
    LwValue *value = found[i] ? read_value(found[i], &table[i], faults) : NULL;
    if (!value)
      value = table[i].fallback ? lw_dg_parse_value(&table[i], table[i].fallback, NULL)
                                : lw_value_new(LW_VALUE_NULL);
    if (found[i])
      lw_statement_place_value(found[i], value);
    lw_value_add(record, table[i].key, value);
  }
  return record;
}
