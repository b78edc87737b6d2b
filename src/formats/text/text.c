/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/text.h"

#include <string.h>

static gsize end_of_line(const GString *text, gsize offset) {
  return offset + strcspn(text->str + offset, "\r\n");
}

static gsize skip_line_end(const GString *text, gsize offset) {
  if (text->str[offset] == '\r')
    offset++;
  return text->str[offset] == '\n' ? offset + 1 : offset;
}

gboolean lw_text_next_line(const GString *text, LwLine *line) {
  if (line->next >= text->len)
    return FALSE;
  gsize end = end_of_line(text, line->next);
  line->span = (LwSpan){line->next, end - line->next, line->span.line + 1, 1};
  line->next = skip_line_end(text, end);
  return TRUE;
}

gboolean lw_text_next_content(const GString *text, LwLine *line, char comment) {
  while (lw_text_next_line(text, line)) {
    line->span = lw_text_trim(text, line->span);
    if (line->span.length > 0 && text->str[line->span.offset] != comment)
      return TRUE;
  }
  return FALSE;
}

gsize lw_text_line_start(const GString *text, gsize offset) {
  while (offset > 0 && text->str[offset - 1] != '\n' && text->str[offset - 1] != '\r')
    offset--;
  return offset;
}

const char *lw_text_line_end(const GString *text) {
  const char *end = text->str + end_of_line(text, 0);
  if (end[0] != '\r')
    return "\n";
  return end[1] == '\n' ? "\r\n" : "\r";
}

LwPatch *lw_patch_new(void) {
  LwPatch *patch = g_new(LwPatch, 1);
  patch->splices = g_array_new(FALSE, FALSE, sizeof(LwSplice));
  patch->inserted = g_string_new(NULL);
  return patch;
}

void lw_patch_free(LwPatch *patch) {
  g_array_unref(patch->splices);
  g_string_free(patch->inserted, TRUE);
  g_free(patch);
}

void lw_patch_add(LwPatch *patch, gsize offset, gsize removed, const char *inserted,
                  gssize length) {
  LwSplice splice = {offset, removed, patch->inserted->len,
                     length < 0 ? strlen(inserted) : (gsize)length};
  LwSplice *last = patch->splices->len
                       ? &g_array_index(patch->splices, LwSplice, patch->splices->len - 1)
                       : NULL;
  g_return_if_fail(!last || last->offset + last->removed <= offset);
  if (splice.removed == 0 && splice.inserted == 0)
    return;

  g_string_append_len(patch->inserted, inserted, (gssize)splice.inserted);
  if (last && last->offset + last->removed == offset) {
    last->removed += splice.removed;
    last->inserted += splice.inserted;
  } else {
    g_array_append_val(patch->splices, splice);
  }
}

void lw_patch_remove_line(LwPatch *patch, const GString *text, gsize offset) {
  gsize start = lw_text_line_start(text, offset);
  lw_patch_add(patch, start, skip_line_end(text, end_of_line(text, offset)) - start, "", 0);
}

/* Inserts @first and @second, with the text's own line ends. */
static void insert_lines(LwPatch *patch, const GString *text, gsize offset, const char *first,
                         const char *second) {
  g_autoptr(GString) added = g_string_append(g_string_new(first), second);
  g_string_replace(added, "\n", lw_text_line_end(text), 0);
  lw_patch_add(patch, offset, 0, added->str, (gssize)added->len);
}

void lw_patch_add_lines_after(LwPatch *patch, const GString *text, gsize offset,
                              const char *lines) {
  /* Going in before the line end also suits a last line that has none. */
  insert_lines(patch, text, end_of_line(text, offset), "\n", lines);
}

void lw_patch_add_lines_before(LwPatch *patch, const GString *text, gsize offset,
                               const char *lines) {
  insert_lines(patch, text, lw_text_line_start(text, offset), lines, "\n");
}

void lw_patch_append_lines(LwPatch *patch, const GString *text, const char *lines) {
  if (lw_text_line_start(text, text->len) == text->len)
    lw_patch_add_lines_before(patch, text, text->len, lines);
  else
    lw_patch_add_lines_after(patch, text, text->len, lines);
}

static gboolean is_inside_character(const char *text, gsize offset) {
  return (text[offset] & 0xc0) == 0x80 ||
         (offset > 0 && text[offset - 1] == '\r' && text[offset] == '\n');
}

LwSplice lw_text_difference(const char *from, const char *to) {
  gsize start = 0;
  while (from[start] && from[start] == to[start])
    start++;
  while (is_inside_character(from, start) || is_inside_character(to, start))
    start--;
  gsize from_end = start + strlen(from + start);
  gsize to_end = start + strlen(to + start);
  for (; from_end > start && to_end > start && from[from_end - 1] == to[to_end - 1]; to_end--)
    from_end--;
  for (; is_inside_character(from, from_end) || is_inside_character(to, to_end); to_end++)
    from_end++;
  return (LwSplice){start, from_end - start, start, to_end - start};
}

static void rebuild(const LwPatch *patch, GString *text) {
  /* The text before the first splice stays where it is. */
  gsize start = g_array_index(patch->splices, LwSplice, 0).offset;
  gsize end = text->len;
  g_autofree char *old = g_memdup2(text->str + start, end - start + 1);
  gsize copied = start;
  g_string_truncate(text, start);

  for (guint i = 0; i < patch->splices->len; i++) {
    const LwSplice *splice = &g_array_index(patch->splices, LwSplice, i);
    g_string_append_len(text, old + (copied - start), (gssize)(splice->offset - copied));
    g_string_append_len(text, patch->inserted->str + splice->inserted_at, (gssize)splice->inserted);
    copied = splice->offset + splice->removed;
  }
  g_string_append_len(text, old + (copied - start), (gssize)(end - copied));
}

LwPatch *lw_patch_apply(const LwPatch *patch, GString *text) {
  LwPatch *inverse = lw_patch_new();
  gboolean in_place = TRUE;
  gssize shift = 0;
  for (guint i = 0; i < patch->splices->len; i++) {
    const LwSplice *splice = &g_array_index(patch->splices, LwSplice, i);
    g_assert(splice->offset + splice->removed <= text->len);
    lw_patch_add(inverse, splice->offset + shift, splice->inserted, text->str + splice->offset,
                 (gssize)splice->removed);
    shift += (gssize)splice->inserted - (gssize)splice->removed;
    in_place &= shift == 0;
  }

  if (!in_place) {
    rebuild(patch, text);
    return inverse;
  }
  for (guint i = 0; i < patch->splices->len; i++) {
    const LwSplice *splice = &g_array_index(patch->splices, LwSplice, i);
    memcpy(text->str + splice->offset, patch->inserted->str + splice->inserted_at,
           splice->inserted);
  }
  return inverse;
}

LwSpan lw_text_trim(const GString *text, LwSpan span) {
  const char *start = text->str + span.offset;
  const char *end = start + span.length;
  for (; start < end && g_unichar_isspace(g_utf8_get_char(start)); start = g_utf8_next_char(start))
    span.column++;
  while (start < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
    end = g_utf8_prev_char(end);
  return (LwSpan){start - text->str, end - start, span.line, span.column};
}

char *lw_text_copy(const GString *text, LwSpan span) {
  return g_strndup(text->str + span.offset, span.length);
}

gboolean lw_text_is_word(const GString *text, LwSpan span, const char *word) {
  return span.length == strlen(word) &&
         g_ascii_strncasecmp(text->str + span.offset, word, span.length) == 0;
}

LwSpan lw_text_skip(const GString *text, LwSpan span, gsize bytes) {
  int columns = (int)g_utf8_strlen(text->str + span.offset, (gssize)bytes);
  return lw_text_trim(
      text, (LwSpan){span.offset + bytes, span.length - bytes, span.line, span.column + columns});
}

LwSpan lw_text_take_word(const GString *text, LwSpan *rest) {
  LwSpan word = *rest;
  const char *start = text->str + word.offset;
  const char *end = start;
  while (end < start + word.length && !g_unichar_isspace(g_utf8_get_char(end)))
    end = g_utf8_next_char(end);
  word.length = end - start;

  *rest = lw_text_skip(text, *rest, word.length);
  return word;
}
