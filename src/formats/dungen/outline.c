/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/dungen/outline.h"

#include <string.h>

#include "formats/dungen/keys.h"
#include "formats/text/array.h"

/* A text with this many lines of prose before any that is plainly DunGen's is something else. */
#define MAX_PROSE_LINES 6

const char *const lw_dg_block_words[] = {"", "player", "monster", "behav", "spell", NULL};

const LwProperty *lw_dg_block_properties(LwDgBlockKind kind) {
  static const LwProperty none[] = {{0}};
  static const LwProperty *const tables[] = {lw_dg_map_properties,     lw_dg_player_properties,
                                             lw_dg_monster_properties, none,
                                             lw_dg_spell_properties,   none};
  return tables[kind];
}

static void clear_entry(gpointer data) {
  LwDgEntry *entry = data;
  g_free(entry->key);
  g_free(entry->value);
}

static void free_block(gpointer data) {
  LwDgBlock *block = data;
  g_free(block->name);
  g_array_unref(block->entries);
  g_free(block);
}

static char *lower_case(const GString *text, LwSpan span) {
  return g_utf8_strdown(text->str + span.offset, (gssize)span.length);
}

static gboolean is_word(const GString *text, LwSpan span, const char *word) {
  return span.length == strlen(word) &&
         g_ascii_strncasecmp(text->str + span.offset, word, span.length) == 0;
}

/* What is left of @span after its first @bytes, trimmed. */
static LwSpan rest_of(const GString *text, LwSpan span, gsize bytes) {
  int columns = (int)g_utf8_strlen(text->str + span.offset, (gssize)bytes);
  return lw_text_trim(
      text, (LwSpan){span.offset + bytes, span.length - bytes, span.line, span.column + columns});
}

static LwSpan take_word(const GString *text, LwSpan *rest) {
  LwSpan word = *rest;
  const char *start = text->str + word.offset;
  const char *end = start;
  while (end < start + word.length && !g_unichar_isspace(g_utf8_get_char(end)))
    end = g_utf8_next_char(end);
  word.length = end - start;
  *rest = rest_of(text, *rest, word.length);
  return word;
}

/* Fills in the kind and the spans, if @line is a `define` line. */
static gboolean read_header(const GString *text, LwSpan line, LwDgBlock *block) {
  LwSpan rest = line;
  if (!is_word(text, take_word(text, &rest), "define"))
    return FALSE;
  block->header = line;
  block->kind_span = take_word(text, &rest);
  block->name_span = rest;
  block->kind = LW_DG_BLOCK_PLAYER;
  while (block->kind < LW_DG_BLOCK_UNKNOWN &&
         !is_word(text, block->kind_span, lw_dg_block_words[block->kind]))
    block->kind++;
  return TRUE;
}

static LwDgEntry read_entry(const GString *text, LwSpan line) {
  const char *start = text->str + line.offset;
  const char *colon = memchr(start, ':', line.length);
  LwDgEntry entry = {.key_span = line};
  if (colon) {
    entry.key_span.length = colon - start;
    entry.value_span = rest_of(text, line, entry.key_span.length + 1);
    entry.value = g_strndup(text->str + entry.value_span.offset, entry.value_span.length);
  }
  entry.key_span = lw_text_trim(text, entry.key_span);
  entry.key = lower_case(text, entry.key_span);
  return entry;
}

static void add_line(LwDgBlock *block, const GString *text, LwSpan line) {
  LwDgEntry entry = read_entry(text, line);
  gboolean is_code = block->kind == LW_DG_BLOCK_BEHAVIOUR;
  if (block->kind == LW_DG_BLOCK_SPELL)
    is_code = !entry.value || strpbrk(entry.key, "(){};=/") ||
              (block->code.length > 0 && !lw_property_find(lw_dg_spell_properties, entry.key));
  if (!is_code) {
    g_array_append_val(block->entries, entry);
    return;
  }

  clear_entry(&entry);
  if (block->code.length == 0)
    block->code = line;
  block->code.length = lw_span_end(line) - block->code.offset;
}

static LwDgBlock *add_block(GPtrArray *blocks, const GString *text, const LwDgBlock *header) {
  LwDgBlock *block = g_memdup2(header, sizeof *header);
  block->name = lower_case(text, block->name_span);
  block->entries = lw_array_new(sizeof(LwDgEntry), clear_entry);
  g_ptr_array_add(blocks, block);
  return block;
}

GPtrArray *lw_dg_outline(const GString *text) {
  GPtrArray *blocks = g_ptr_array_new_with_free_func(free_block);
  LwDgBlock *block = add_block(blocks, text, &(LwDgBlock){.kind = LW_DG_BLOCK_MAP});
  for (LwLine line = {0}; lw_text_next_line(text, &line);) {
    LwSpan span = lw_text_trim(text, line.span);
    LwDgBlock header = {0};
    if (span.length == 0)
      continue;
    if (read_header(text, span, &header))
      block = add_block(blocks, text, &header);
    else
      add_line(block, text, span);
    block->end = lw_span_end(line.span);
    if (block->code.length == 0)
      block->code = (LwSpan){block->end, 0, span.line, span.column};
  }
  return blocks;
}

gboolean lw_dg_recognise(const GString *text) {
  int lines = 0;
  int prose = 0;
  int names = 0;
  for (LwLine line = {0}; prose < MAX_PROSE_LINES && lw_text_next_line(text, &line);) {
    LwSpan span = lw_text_trim(text, line.span);
    LwDgBlock header = {0};
    if (span.length == 0)
      continue;
    if (read_header(text, span, &header) && header.kind != LW_DG_BLOCK_UNKNOWN)
      return TRUE;
    LwDgEntry entry = read_entry(text, span);

    /* Any kind of text may have a `name` or a `player`. */
    gboolean is_name = g_str_equal(entry.key, "name") || g_str_equal(entry.key, "player");
    gboolean is_known = entry.value && (lw_property_find(lw_dg_map_properties, entry.key) ||
                                        g_str_equal(entry.key, LW_DG_BUILT_IN_MONSTER));
    lines++;
    prose += !entry.value;
    names += is_known;
    clear_entry(&entry);
    if (is_known && !is_name)
      return TRUE;
  }
  return names > 0 && 2 * names >= lines;
}

const LwDgBlock *lw_dg_find_block(const GPtrArray *blocks, LwDgBlockKind kind, const char *name) {
  for (guint i = 0; i < blocks->len; i++) {
    const LwDgBlock *block = blocks->pdata[i];
    if (block->kind == kind && (kind <= LW_DG_BLOCK_PLAYER || g_str_equal(block->name, name)))
      return block;
  }
  return NULL;
}

const LwDgEntry *lw_dg_find_entry(const LwDgBlock *block, const char *key) {
  for (guint i = 0; block && i < block->entries->len; i++) {
    const LwDgEntry *entry = &g_array_index(block->entries, LwDgEntry, i);
    if (entry->value && g_str_equal(entry->key, key))
      return entry;
  }
  return NULL;
}
