/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds, changes and removes the lines of a file, with its own line ends. */
#include <string.h>

#include "formats/boulderdash/bdcff-edit.h"
#include "formats/text/array.h"

typedef struct {
  gsize offset;
  gsize removed;
  char *inserted;
} Splice;

static void clear_splice(gpointer data) {
  g_free(((Splice *)data)->inserted);
}

LwBdcffChanges lw_bdcff_changes_new(const LwSource *source, const LwLevel *level) {
  const LwBdcffModel *model = level->model;
  return (LwBdcffChanges){source->text, level, model, model->cave,
                          lw_array_new(sizeof(Splice), clear_splice)};
}

void lw_bdcff_changes_clear(LwBdcffChanges *changes) {
  g_array_unref(changes->splices);
}

/* What is only inserted comes before what is removed from the same place. */
static int compare_places(gconstpointer first, gconstpointer second) {
  const Splice *a = first;
  const Splice *b = second;
  if (a->offset != b->offset)
    return a->offset < b->offset ? -1 : 1;
  return (a->removed > 0) - (b->removed > 0);
}

void lw_bdcff_changes_to_patch(LwBdcffChanges *changes, LwPatch *patch) {
  g_array_sort(changes->splices, compare_places); /* stable */
  for (guint i = 0; i < changes->splices->len; i++) {
    const Splice *splice = &g_array_index(changes->splices, Splice, i);
    lw_patch_add(patch, splice->offset, splice->removed, splice->inserted, -1);
  }
}

void lw_bdcff_replace(LwBdcffChanges *changes, LwSpan span, const char *text) {
  g_array_append_vals(changes->splices, &(Splice){span.offset, span.length, g_strdup(text)}, 1);
}

/* A CR ends a line only in a file whose lines end that way. */
static gsize find_next_line(const GString *text, LwSpan lines) {
  LwLine line = {.next = lw_span_end(lines)};
  gboolean cr_ends_lines = g_str_equal(lw_text_line_end(text), "\r");
  while (lw_text_next_line(text, &line))
    if (cr_ends_lines || text->str[line.next - 1] == '\n')
      break;
  return line.next;
}

static void insert(LwBdcffChanges *changes, gsize offset, const char *first, const char *second) {
  g_autoptr(GString) added = g_string_append(g_string_new(first), second);
  g_string_replace(added, "\n", lw_text_line_end(changes->text), 0);
  lw_bdcff_replace(changes, (LwSpan){.offset = offset}, added->str);
}

void lw_bdcff_insert_before(LwBdcffChanges *changes, LwSpan lines, const char *added) {
  insert(changes, lines.offset, added, "\n");
}

void lw_bdcff_insert_after(LwBdcffChanges *changes, LwSpan lines, const char *added) {
  const GString *text = changes->text;
  gsize offset = find_next_line(text, lines);
  gboolean lacks_line_end = offset == text->len && !g_str_has_suffix(text->str, "\n") &&
                            !g_str_has_suffix(text->str, lw_text_line_end(text));
  if (lacks_line_end)
    insert(changes, offset, "\n", added);
  else
    insert(changes, offset, added, "\n");
}

void lw_bdcff_add_section(LwBdcffChanges *changes, const char *added) {
  g_autofree char *lines = g_strconcat("\n", added, NULL);
  if (changes->cave->closing_tag.line)
    lw_bdcff_insert_before(changes, changes->cave->closing_tag, lines);
  else
    lw_bdcff_insert_after(changes, changes->cave->span, lines);
}

void lw_bdcff_remove_lines(LwBdcffChanges *changes, LwSpan lines) {
  lines.length = find_next_line(changes->text, lines) - lines.offset;
  lw_bdcff_replace(changes, lines, "");
}

void lw_bdcff_remove_section(LwBdcffChanges *changes, LwSpan lines) {
  const GString *text = changes->text;
  const char *line_end = lw_text_line_end(text);
  gsize length = strlen(line_end);
  g_autofree char *blank_line = g_strconcat(line_end, line_end, NULL);
  if (lines.offset >= 2 * length &&
      g_str_has_prefix(text->str + lines.offset - 2 * length, blank_line)) {
    lines.offset -= length;
    lines.length += length;
  }
  lw_bdcff_remove_lines(changes, lines);
}

void lw_bdcff_write_value(LwBdcffChanges *changes, const LwBdcffLine *line, const char *value) {
  const char *text = changes->text->str;
  gsize end = lw_span_end(line->span);
  while (g_ascii_isspace(text[end - 1]))
    end--;

  const char *equals = memchr(text + line->span.offset, '=', end - line->span.offset);
  gsize start = equals ? (gsize)(equals + 1 - text) : end;
  while (start < end && g_ascii_isspace(text[start]))
    start++;

  g_autofree char *written = g_strconcat(equals ? "" : "=", value, NULL);
  lw_bdcff_replace(changes, (LwSpan){.offset = start, .length = end - start}, written);
}

void lw_bdcff_write_key(LwBdcffChanges *changes, const char *key, const char *value) {
  const GPtrArray *keys = changes->cave->keys;
  const LwBdcffLine *line = lw_bdcff_find(keys, key);
  if (line) {
    lw_bdcff_write_value(changes, line, value);
    return;
  }

  g_autofree char *added = g_strconcat(key, "=", value, NULL);
  const LwBdcffLine *last = keys->len > 0 ? keys->pdata[keys->len - 1] : NULL;
  lw_bdcff_insert_after(changes, last ? last->span : (LwSpan){.offset = changes->cave->span.offset},
                        added);
}

void lw_bdcff_remove_key(LwBdcffChanges *changes, const GPtrArray *lines, const char *key) {
  for (guint i = 0; i < lines->len; i++) {
    const LwBdcffLine *line = lines->pdata[i];
    if (lw_bdcff_same(line->key, key))
      lw_bdcff_remove_lines(changes, line->span);
  }
}
