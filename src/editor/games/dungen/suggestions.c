/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/dungen/suggestions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/dungen/spec.h"

#define AFTER_KEY " : "

typedef struct {
  const LwDgSpec *spec;
  const LwDgBlock *block;
  const GString *text;
  gsize offset;
  LwSuggest suggest;
  gpointer data;
} Place;

static void offer(const Place *place, const char *word, const char *after, const char *detail) {
  place->suggest(place->data, word, after, detail);
}

static gboolean is_written_elsewhere(const Place *place, const char *key) {
  const LwStatement *entry = lw_dg_find_entry(place->block, key);
  return entry && entry->keyword_span.offset != place->offset;
}

static void offer_keys(const Place *place) {
  for (const LwProperty *key = lw_dg_block_properties(place->block->kind); key->key; key++)
    if (!is_written_elsewhere(place, key->key))
      offer(place, key->key, AFTER_KEY, _(key->help));
  const GArray *monsters = place->spec->monsters;
  for (guint i = 0; place->block->kind == LW_DG_BLOCK_MAP && i < monsters->len; i++) {
    const char *name = g_array_index(monsters, LwDgCreature, i).name;
    if (!is_written_elsewhere(place, name))
      offer(place, name, AFTER_KEY, _(lw_dg_count_property(name).help));
  }
}

static void offer_values(const Place *place, const char *key) {
  const LwProperty *property = lw_property_find(lw_dg_block_properties(place->block->kind), key);
  if (!property)
    return;
  for (int i = 0; lw_dg_is_colour(property) && i < LW_DG_N_COLOURS; i++)
    offer(place, lw_dg_colours[i].name, NULL, NULL);
  const GArray *behaviours = place->spec->behaviours;
  for (guint i = 0; g_str_equal(property->key, "behav") && i < behaviours->len; i++)
    offer(place, g_array_index(behaviours, LwDgBehaviour, i).name, NULL, NULL);
  static const char *const answers[] = {"yes", "no", "y", "n", "true", "false"};
  for (guint i = 0; property->type == LW_PROPERTY_BOOLEAN && i < G_N_ELEMENTS(answers); i++)
    offer(place, answers[i], NULL, NULL);
}

static gsize measure_name(const char *text) {
  return strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
}

/* Those declared before the place, in blocks that are still open. */
static void offer_variables(const Place *place) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free); /* NULL opens a block */
  gboolean declaring = FALSE;
  for (gsize at = lw_span_end(place->block->header); at < place->offset;) {
    const char *token = place->text->str + at;
    gsize length = measure_name(token);
    if (length > 0 && declaring)
      g_ptr_array_add(names, g_strndup(token, length));
    if (*token == '{')
      g_ptr_array_add(names, NULL);
    for (gboolean open = *token == '}'; open && names->len > 0;) {
      open = names->pdata[names->len - 1] != NULL;
      g_ptr_array_remove_index(names, names->len - 1);
    }
    if (!g_ascii_isspace(*token))
      declaring = length == strlen("var") && g_str_has_prefix(token, "var");
    at += MAX(length, 1);
  }
  for (guint i = 0; i < names->len; i++)
    if (names->pdata[i])
      offer(place, names->pdata[i], NULL, _("A variable"));
}

static const char *text_after(const LwScriptWord *word) {
  switch (word->role) {
  case LW_WORD_KEYWORD:
    return g_str_equal(word->name, "var") ? " " : " {|}";
  case LW_WORD_FUNCTION:
    return "(|)";
  case LW_WORD_ACTION:
    return word->min_arguments > 0 ? "(|);" : "();";
  default:
    return NULL;
  }
}

static void offer_code(const Place *place, const char *before) {
  LwScriptKind kind =
      place->block->kind == LW_DG_BLOCK_SPELL ? LW_SCRIPT_SPELL : LW_SCRIPT_BEHAVIOUR;
  if (g_regex_match_simple("\\bvar$", before, 0, 0))
    return;
  gboolean starts_statement = g_regex_match_simple("(^|[;}]|\\}\\s*\\{)$", before, 0, 0);
  offer_variables(place);
  for (const LwScriptWord *word = lw_script_words(kind); word->name; word++) {
    g_autofree char *detail = word->role == LW_WORD_STAT
                                  ? g_strdup(_(word->help))
                                  : g_strdup_printf("%s — %s", word->signature, _(word->help));
    if (starts_statement || word->role == LW_WORD_STAT || word->role == LW_WORD_FUNCTION)
      offer(place, word->name, text_after(word), detail);
  }
}

static const LwDgBlock *find_block_at(const GPtrArray *blocks, gsize offset) {
  guint index = blocks->len - 1;
  while (index > 0 && ((const LwDgBlock *)blocks->pdata[index])->header.offset >= offset)
    index--;
  return blocks->pdata[index];
}

void lw_dg_complete(const LwLevel *level, const GString *text, gsize offset, LwSuggest suggest,
                    gpointer data) {
  const LwDgSpec *spec = lw_dg_spec(level);
  const LwDgBlock *block = find_block_at(spec->blocks, offset);
  Place place = {spec, block, text, offset, suggest, data};
  gsize start = lw_text_line_start(text, offset);
  g_autofree char *before = g_strstrip(g_strndup(text->str + start, offset - start));
  if (g_ascii_strcasecmp(before, "define") == 0) {
    for (LwDgBlockKind kind = LW_DG_BLOCK_PLAYER; kind < LW_DG_BLOCK_UNKNOWN; kind++)
      offer(&place, lw_dg_block_words[kind], kind == LW_DG_BLOCK_PLAYER ? NULL : " ", NULL);
    return;
  }
  if (offset <= lw_span_end(block->header) && block->kind != LW_DG_BLOCK_MAP)
    return;
  char *colon = strchr(before, ':');
  if (colon) {
    *colon = '\0';
    if (!colon[1])
      offer_values(&place, g_strchomp(before));
    return;
  }
  if (!*before && (block->code.length == 0 || offset <= block->code.offset))
    offer_keys(&place);
  if (block->kind == LW_DG_BLOCK_BEHAVIOUR || block->kind == LW_DG_BLOCK_SPELL)
    offer_code(&place, before);
  if (start == offset)
    offer(&place, "define", " ", _("Starts the player, a monster, a behaviour or a spell"));
}
