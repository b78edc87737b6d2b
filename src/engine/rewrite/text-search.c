/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/rewrite/text-search.h"

#include <string.h>

#include "formats/text/json.h"

#define QUOTED_BEFORE 30
#define QUOTED_CHARACTERS 100

/* Where @word ends, if @text starts with it in any letter case; or else NULL. */
static const char *skip_in_any_case(const char *text, const char *word) {
  for (; *word; word = g_utf8_next_char(word), text = g_utf8_next_char(text))
    if (g_unichar_tolower(g_utf8_get_char(text)) != g_unichar_tolower(g_utf8_get_char(word)))
      return NULL;
  return text;
}

/* Moves *@span on to the next occurrence after it. */
static gboolean find_next(LwTextQuery query, const char *text, LwSpan *span) {
  const char *start = text + lw_span_end(*span);
  const char *end = NULL;
  if (query.ignores_case) {
    while (*start && !(end = skip_in_any_case(start, query.text)))
      start = g_utf8_next_char(start);
  } else if ((start = strstr(start, query.text))) {
    end = start + strlen(query.text);
  }

  if (end)
    *span = (LwSpan){.offset = start - text, .length = end - start};
  return end != NULL;
}

static gboolean is_within(const LwSource *source, int level, gsize offset) {
  LwSpan span = lw_source_level(source, level)->span;
  return source->levels->len == 1 || (offset >= span.offset && offset < lw_span_end(span));
}

/* The level whose text holds @offset, or -1. It is mostly the @likely one. */
static int find_level(const LwSource *source, gsize offset, int likely) {
  if (source->format->lists)
    return -1;
  if (likely >= 0 && is_within(source, likely, offset))
    return likely;

  int level = (int)source->levels->len - 1;
  while (level >= 0 && !is_within(source, level, offset))
    level--;
  return level;
}

static void search_text(LwTextQuery query, const LwSource *source, GArray *matches) {
  const GString *text = source->text;
  LwLine line = {0};
  LwSpan counted = {0}; /* The last place whose column is known. */
  for (LwOccurrence match = {0}; find_next(query, text->str, &match.span);) {
    while (line.next <= match.span.offset && lw_text_next_line(text, &line))
      counted = line.span;
    counted.column += (int)g_utf8_strlen(text->str + counted.offset,
                                         (gssize)(match.span.offset - counted.offset));
    counted.offset = match.span.offset;

    match.span.line = counted.line;
    match.span.column = counted.column;
    match.level = find_level(source, match.span.offset, match.level);
    g_array_append_val(matches, match);
  }
}

static void search_notes(LwTextQuery query, const LwSource *source, int level, GArray *matches) {
  const GArray *notes = lw_designs_get(lw_source_get_designs(source), level)->notes;
  for (guint i = 0; i < notes->len; i++) {
    const LwNote *note = &g_array_index(notes, LwNote, i);
    LwOccurrence match = {level, .cells = {note->cell.x, note->cell.y, 1, 1}, .is_in_note = TRUE};
    if (find_next(query, note->text, &match.span))
      g_array_append_val(matches, match);
  }
}

void lw_text_search(LwTextQuery query, const LwSource *source, GArray *matches) {
  search_text(query, source, matches);
  for (guint level = 0; level < source->levels->len; level++)
    search_notes(query, source, (int)level, matches);
}

static const char *get_note(const LwOccurrence *match, const LwSource *source) {
  return lw_design_get_note(lw_designs_get(lw_source_get_designs(source), match->level),
                            (LwPoint){match->cells.x, match->cells.y});
}

char *lw_occurrence_quote(const LwOccurrence *match, const LwSource *source) {
  const char *text = match->is_in_note ? get_note(match, source) : source->text->str;
  const char *start = text + match->span.offset;
  for (int i = 0; i < QUOTED_BEFORE && start > text && !strchr("\r\n", start[-1]); i++)
    start = g_utf8_prev_char(start);

  /* The quotation may go to a terminal, which must not be sent a file's control characters. */
  GString *quotation = g_string_new(NULL);
  for (int i = 0; i < QUOTED_CHARACTERS && !strchr("\r\n", *start); i++) {
    gunichar character = g_utf8_get_char(start);
    g_string_append_unichar(quotation, g_unichar_iscntrl(character) ? ' ' : character);
    start = g_utf8_next_char(start);
  }
  return g_strstrip(g_string_free(quotation, FALSE));
}

LwSpan lw_occurrence_find_in_designs(const LwOccurrence *match, const LwSource *source,
                                     const LwValue *designs) {
  const char *note = get_note(match, source);
  g_autofree char *cell = g_strdup_printf("%d,%d", match->cells.x, match->cells.y);
  g_autofree char *start = g_strndup(note, match->span.offset);
  g_autofree char *quoted_start = lw_json_print(cJSON_CreateString(start));

  const LwValue *entries = lw_value_get(designs, "levels");
  for (guint i = 0; i < lw_value_count(entries); i++) {
    const LwValue *entry = lw_value_at(entries, i);
    const LwValue *written = lw_value_get(lw_value_get(entry, "notes"), cell);
    const char *id = lw_value_string(lw_value_get(entry, "level"), "");
    if (g_str_equal(id, lw_source_level(source, match->level)->id) &&
        g_str_equal(lw_value_string(written, ""), note))
      return (LwSpan){.line = written->span.line,
                      .column = written->span.column + (int)g_utf8_strlen(quoted_start, -1) - 1};
  }
  return (LwSpan){.line = 1, .column = 1};
}
