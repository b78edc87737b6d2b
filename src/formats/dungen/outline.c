/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/dungen/outline.h"

#include <string.h>

#include "formats/dungen/keys.h"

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

static void free_block(gpointer data) {
  LwDgBlock *block = data;
  g_free(block->name);
  g_array_unref(block->entries);
  g_free(block);
}

static char *lower_case(const GString *text, LwSpan span) {
  return g_utf8_strdown(text->str + span.offset, (gssize)span.length);
}

/* Fills in the kind and the spans, if @line is a `define` line. */
static gboolean read_header(const GString *text, LwSpan line, LwDgBlock *block) {
  LwSpan rest = line;
  if (!lw_text_is_word(text, lw_text_take_word(text, &rest), "define"))
    return FALSE;
  block->header = line;
  block->kind_span = lw_text_take_word(text, &rest);
  block->name_span = rest;
  block->kind = LW_DG_BLOCK_PLAYER;
  while (block->kind < LW_DG_BLOCK_UNKNOWN &&
         !lw_text_is_word(text, block->kind_span, lw_dg_block_words[block->kind]))
    block->kind++;
  return TRUE;
}

static LwStatement read_entry(const GString *text, LwSpan line) {
  const char *colon = memchr(text->str + line.offset, ':', line.length);
  LwStatement entry =
      colon ? lw_statement_split(text, line, colon) : (LwStatement){.keyword_span = line};
  g_free(entry.keyword);
  entry.keyword = lower_case(text, entry.keyword_span);
  return entry;
}

static void add_line(LwDgBlock *block, const GString *text, LwSpan line) {
  LwStatement entry = read_entry(text, line);
  gboolean is_code = block->kind == LW_DG_BLOCK_BEHAVIOUR;
  if (block->kind == LW_DG_BLOCK_SPELL)
    is_code = !entry.value || strpbrk(entry.keyword, "(){};=/") ||
              (block->code.length > 0 && !lw_property_find(lw_dg_spell_properties, entry.keyword));
  if (!is_code) {
    g_array_append_val(block->entries, entry);
    return;
  }

  lw_statement_clear(&entry);
  if (block->code.length == 0)
    block->code = line;
  block->code.length = lw_span_end(line) - block->code.offset;
}

static LwDgBlock *add_block(GPtrArray *blocks, const GString *text, const LwDgBlock *header) {
  LwDgBlock *block = g_memdup2(header, sizeof *header);
  block->name = lower_case(text, block->name_span);
  block->entries = lw_statements_new();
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
  for (LwLine line = {0}; prose < MAX_PROSE_LINES && lw_text_next_content(text, &line, 0);) {
    LwDgBlock header = {0};
    if (read_header(text, line.span, &header) && header.kind != LW_DG_BLOCK_UNKNOWN)
      return TRUE;

    g_auto(LwStatement) entry = read_entry(text, line.span);

    /* Any kind of text may have a `name` or a `player`. */
    gboolean is_name = g_str_equal(entry.keyword, "name") || g_str_equal(entry.keyword, "player");
    gboolean is_known = entry.value && (lw_property_find(lw_dg_map_properties, entry.keyword) ||
                                        g_str_equal(entry.keyword, LW_DG_BUILT_IN_MONSTER));
    lines++;
    prose += !entry.value;
    names += is_known;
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

const LwStatement *lw_dg_find_entry(const LwDgBlock *block, const char *key) {
  for (guint i = 0; block && i < block->entries->len; i++) {
    const LwStatement *entry = &g_array_index(block->entries, LwStatement, i);
    if (entry->value && g_str_equal(entry->keyword, key))
      return entry;
  }
  return NULL;
}
