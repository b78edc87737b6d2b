/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the lines of a layout's description and legend mean. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/layout-private.h"
#include "formats/text/array.h"
#include "formats/text/error.h"

#define MOST_DIGITS 6

const LwProperty lw_layout_sides[2] = {
    {"width", LW_PROPERTY_INTEGER, .min = 1, .max = LW_LAYOUT_MAX_SIDE},
    {"height", LW_PROPERTY_INTEGER, .min = 1, .max = LW_LAYOUT_MAX_SIDE},
};

static void clear_entry(gpointer entry) {
  g_free(((LwHwChainEntry *)entry)->ident);
}

static void clear_chain(gpointer data) {
  LwHwChain *chain = data;
  g_free(chain->name);
  g_array_unref(chain->entries);
}

LwLayoutModel *lw_layout_model_new(void) {
  LwLayoutModel *model = g_atomic_rc_box_new0(LwLayoutModel);
  model->layout = (LwHwLayout){lw_array_new(sizeof(LwHwChain), clear_chain),
                               lw_array_new(sizeof(LwHwLegendEntry), NULL), lw_faults_new()};
  model->legend_lines = lw_statements_new();
  model->chain_indexes = g_hash_table_new(g_str_hash, g_str_equal);
  model->legend_indexes = g_hash_table_new(NULL, NULL);
  return model;
}

void lw_layout_model_clear(gpointer data) {
  LwLayoutModel *model = data;
  g_array_unref(model->layout.chains);
  g_array_unref(model->layout.legend);
  g_array_unref(model->layout.faults);
  g_array_unref(model->legend_lines);
  g_hash_table_unref(model->chain_indexes);
  g_hash_table_unref(model->legend_indexes);
}

/* Returns the index that is stored under @key, or -1 if there is none. */
static int find_index(GHashTable *indexes, gconstpointer key) {
  return GPOINTER_TO_INT(g_hash_table_lookup(indexes, key)) - 1;
}

static LwHwChain *chain_at(const LwHwLayout *layout, int index) {
  return index < 0 ? NULL : &g_array_index(layout->chains, LwHwChain, index);
}

const LwHwChain *lw_hw_layout_find_chain(const LwHwLayout *layout, const char *name) {
  return chain_at(layout, find_index(((const LwLayoutModel *)layout)->chain_indexes, name));
}

const LwHwChain *lw_hw_layout_chain(const LwHwLayout *layout, LwSymbol symbol) {
  int index = find_index(((const LwLayoutModel *)layout)->legend_indexes, GUINT_TO_POINTER(symbol));
  return index < 0 ? NULL
                   : chain_at(layout, g_array_index(layout->legend, LwHwLegendEntry, index).chain);
}

double lw_hw_chain_share(const LwHwChain *chain, guint index) {
  double share = 1;
  for (guint i = 0; i <= index; i++) {
    double chance =
        g_array_index(chain->entries, LwHwChainEntry, i).chance / (double)LW_LAYOUT_CERTAIN;
    share *= i == index ? chance : 1 - chance;
  }
  return share;
}

gboolean lw_layout_split_key(const char *key, LwChainKey *parts) {
  const char *dash = strrchr(key, '-');
  gsize digits = dash ? strspn(dash + 1, "0123456789") : 0;
  if (dash == key || digits == 0 || digits > MOST_DIGITS)
    return FALSE;
  const char *rest = dash + 1 + digits;
  *parts =
      (LwChainKey){dash - key, (int)g_ascii_strtoll(dash + 1, NULL, 10), rest + (*rest == '.')};
  return !*rest || *rest == '.';
}

static gboolean is_chain_field(const char *key, const char *field) {
  LwChainKey parts;
  return lw_layout_split_key(key, &parts) && g_ascii_strcasecmp(parts.field, field) == 0;
}

static const LwProperty *find_side(const char *key) {
  for (guint i = 0; i < G_N_ELEMENTS(lw_layout_sides); i++)
    if (g_ascii_strcasecmp(key, lw_layout_sides[i].key) == 0)
      return &lw_layout_sides[i];
  return NULL;
}

LwValue *lw_layout_parse_value(const char *key, const char *text, GError **error) {
  if (!*text && is_chain_field(key, "ident")) {
    lw_fail(error, LW_ERROR_INVALID, _("%s must name a monster or an item"), key);
    return NULL;
  }
  LwProperty other = {key, is_chain_field(key, "chance") ? LW_PROPERTY_INTEGER : LW_PROPERTY_TEXT,
                      .max = LW_LAYOUT_CERTAIN};
  return lw_property_parse(find_side(key) ? find_side(key) : &other, text, error);
}

gboolean lw_layout_check_legend_symbol(const char *text, GError **error) {
  gunichar symbol = g_utf8_get_char(text);
  if (g_utf8_strlen(text, -1) != 1 || symbol != lw_symbol_from_character(symbol) ||
      !g_unichar_isgraph(symbol))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The symbol for monsters or items must be one character, not “%s”"), text);
  return !lw_layout_is_fixed(symbol) ||
         lw_fail(error, LW_ERROR_INVALID,
                 _("“%s” has a meaning of its own, and cannot stand for monsters or items"), text);
}

/* Adds an entry with only this field; join_entries() puts the halves together. */
static void add_half_entry(LwLayoutModel *model, const LwStatement *line, const LwValue *value) {
  LwChainKey parts;
  gboolean is_ident = is_chain_field(line->keyword, "ident");
  if (!lw_layout_split_key(line->keyword, &parts) ||
      !(is_ident || is_chain_field(line->keyword, "chance")))
    return;

  g_autofree char *name = g_strndup(line->keyword, parts.name_length);
  GArray *chains = model->layout.chains;
  int index = find_index(model->chain_indexes, name);
  if (index < 0) {
    LwHwChain chain = {g_steal_pointer(&name), lw_array_new(sizeof(LwHwChainEntry), clear_entry)};
    index = (int)chains->len;
    g_array_append_val(chains, chain);
    g_hash_table_insert(model->chain_indexes, chain.name, GUINT_TO_POINTER(chains->len));
  }
  LwHwChainEntry half = {is_ident ? g_strdup(line->value) : NULL, line->value_span,
                         is_ident ? -1 : (int)lw_value_number(value, 0), parts.number};
  g_array_append_val(chain_at(&model->layout, index)->entries, half);
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
  return ((const LwHwChainEntry *)a)->number - ((const LwHwChainEntry *)b)->number;
}

static void complete_entry(const LwHwChain *chain, LwHwChainEntry *entry, GArray *faults) {
  if (!entry->ident || entry->chance < 0)
    lw_faults_add(faults, LW_SEVERITY_ERROR, "missing-property", entry->span,
                  _("%s-%d.%s is missing"), chain->name, entry->number,
                  entry->ident ? "chance" : "ident");
  entry->chance = entry->ident && *entry->ident ? MAX(entry->chance, 0) : 0;
  if (!entry->ident)
    entry->ident = g_strdup("");
}

static void join_entries(LwHwChain *chain, GArray *faults) {
  g_autoptr(GArray) halves = chain->entries;
  g_array_sort(halves, compare_numbers); /* stable, so the last that is written counts */
  chain->entries = lw_array_new(sizeof(LwHwChainEntry), clear_entry);

  for (guint i = 0, expected = 0; i < halves->len;) {
    LwHwChainEntry *half = &g_array_index(halves, LwHwChainEntry, i);
    LwHwChainEntry entry = {NULL, half->span, -1, half->number};
    for (; i < halves->len && half->number == entry.number; i++, half++) {
      if (half->ident) {
        g_free(entry.ident);
        entry.ident = g_steal_pointer(&half->ident);
        entry.span = half->span;
      } else {
        entry.chance = half->chance;
      }
    }

    if ((guint)entry.number != expected)
      lw_faults_add(
          faults, LW_SEVERITY_ERROR, "list-count", entry.span,
          _("The contents “%s” have an entry %d but no entry %u; number them without gaps"),
          chain->name, entry.number, expected);
    expected = entry.number + 1;
    complete_entry(chain, &entry, faults);
    g_array_append_val(chain->entries, entry);
  }
}

static void note_repeat(GArray *faults, const LwStatement *line) {
  lw_faults_add(faults, LW_SEVERITY_WARNING, "repeated-option", line->keyword_span,
                _("“%s” is given more than once, and the last counts"), line->keyword);
}

static void note_unknown(GArray *faults, const LwStatement *line) {
  LwChainKey parts;
  gboolean in_chain = lw_layout_split_key(line->keyword, &parts);
  const char *word = in_chain ? parts.field : line->keyword;
  if (find_side(line->keyword) || is_chain_field(line->keyword, "ident") ||
      is_chain_field(line->keyword, "chance"))
    return;

  LwSpan span = line->keyword_span;
  span.offset += word - line->keyword;
  span.length = strlen(word);
  lw_fault_suggest(lw_faults_add(faults, LW_SEVERITY_WARNING, "unknown-option", span,
                                 _("A layout has no property “%s”"), line->keyword),
                   word,
                   in_chain ? (const char *[]){"ident", "chance", NULL}
                            : (const char *[]){"width", "height", NULL});
}

/* The words that are ours are in small letters; a chain's name stays as it is written. */
static char *spell_key(const char *written) {
  if (find_side(written))
    return g_strdup(find_side(written)->key);
  char *key = g_strdup(written);
  if (is_chain_field(key, "ident") || is_chain_field(key, "chance"))
    for (char *letter = strrchr(key, '.'); *letter; letter++)
      *letter = g_ascii_tolower(*letter);
  return key;
}

static void interpret_description(LwLevel *level, LwLayoutModel *model) {
  GArray *faults = model->layout.faults;
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *line = &g_array_index(level->statements, LwStatement, i);
    g_autofree char *key = spell_key(line->keyword);
    if (!g_hash_table_add(seen, g_strdup(key)))
      note_repeat(faults, line);
    note_unknown(faults, line);

    g_autoptr(GError) error = NULL;
    LwValue *value = lw_layout_parse_value(key, line->value, &error);
    add_half_entry(model, line, value);
    if (value)
      lw_value_add(level->properties, key, lw_statement_place_value(line, value));
    else
      lw_faults_add(faults, LW_SEVERITY_ERROR, "bad-option", line->value_span, "%s",
                    error->message);
  }

  for (guint i = 0; i < G_N_ELEMENTS(lw_layout_sides); i++)
    if (!g_hash_table_contains(seen, lw_layout_sides[i].key))
      lw_faults_add(faults, LW_SEVERITY_ERROR, "missing-property", model->description.begin,
                    _("The description gives no %s"), lw_layout_sides[i].key);
  for (int i = 0; i < (int)model->layout.chains->len; i++)
    join_entries(chain_at(&model->layout, i), faults);
}

static void interpret_legend_line(LwLayoutModel *model, const LwStatement *line) {
  LwHwLayout *layout = &model->layout;
  LwHwLegendEntry entry = {g_utf8_get_char(line->keyword),
                           find_index(model->chain_indexes, line->value), line->value_span};
  if (entry.chain < 0)
    lw_faults_add(layout->faults, LW_SEVERITY_ERROR, "unknown-chain", line->value_span,
                  _("The description has no contents called “%s”"), line->value);
  int index = find_index(model->legend_indexes, GUINT_TO_POINTER(entry.symbol));
  if (index >= 0) {
    note_repeat(layout->faults, line);
    g_array_index(layout->legend, LwHwLegendEntry, index) = entry;
    return;
  }

  g_array_append_val(layout->legend, entry);
  g_hash_table_insert(model->legend_indexes, GUINT_TO_POINTER(entry.symbol),
                      GUINT_TO_POINTER(layout->legend->len));
}

void lw_layout_interpret(LwLevel *level) {
  LwLayoutModel *model = level->model;
  interpret_description(level, model);
  if (model->legend_lines->len == 0)
    return;

  LwValue *legend = lw_value_add(level->properties, "legend", lw_value_new(LW_VALUE_RECORD));
  for (guint i = 0; i < model->legend_lines->len; i++) {
    const LwStatement *line = &g_array_index(model->legend_lines, LwStatement, i);
    g_autoptr(GError) error = NULL;
    if (lw_layout_check_legend_symbol(line->keyword, &error)) {
      lw_value_add(legend, line->keyword, lw_value_new_string(g_strdup(line->value)));
      interpret_legend_line(model, line);
    } else {
      lw_faults_add(model->layout.faults, LW_SEVERITY_ERROR, "bad-option", line->keyword_span, "%s",
                    error->message);
    }
  }
}
