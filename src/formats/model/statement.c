/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/statement.h"

#include <string.h>

#include "formats/text/array.h"

LwStatement lw_statement_read(const GString *text, LwSpan keyword, LwSpan value) {
  return (LwStatement){lw_text_copy(text, keyword), lw_text_copy(text, value), keyword, value};
}

LwStatement lw_statement_split(const GString *text, LwSpan line, const char *sign) {
  LwSpan before = {line.offset, sign - text->str - line.offset, line.line, line.column};
  return lw_statement_read(text, lw_text_trim(text, before),
                           lw_text_skip(text, line, before.length + 1));
}

void lw_statement_clear(LwStatement *statement) {
  g_free(statement->keyword);
  g_free(statement->value);
}

LwValue *lw_statement_place_value(const LwStatement *statement, LwValue *value) {
  value->span = statement->value_span;
  value->key_span = statement->keyword_span;
  return value;
}

GArray *lw_statements_new(void) {
  return lw_array_new(sizeof(LwStatement), (GDestroyNotify)lw_statement_clear);
}

const LwStatement *lw_statements_find(const GArray *statements, const char *keyword) {
  for (guint i = statements->len; i-- > 0;)
    if (g_ascii_strcasecmp(g_array_index(statements, LwStatement, i).keyword, keyword) == 0)
      return &g_array_index(statements, LwStatement, i);
  return NULL;
}

void lw_patch_remove_statements(LwPatch *patch, const GString *text, const GArray *statements,
                                const char *keyword) {
  for (guint i = 0; i < statements->len; i++) {
    const LwStatement *statement = &g_array_index(statements, LwStatement, i);
    if (g_ascii_strcasecmp(statement->keyword, keyword) == 0)
      lw_patch_remove_line(patch, text, statement->keyword_span.offset);
  }
}

void lw_read_silence(const GString *text, LwSpan line, const char *marks, GStrvBuilder *rules) {
  g_autofree char *comment = g_ascii_strdown(text->str + line.offset, (gssize)line.length);
  const char *start = comment + strspn(comment, marks);
  if (!g_str_has_prefix(start, LW_SILENCE))
    return;

  g_auto(GStrv) words = g_strsplit_set(start + strlen(LW_SILENCE), " \t,", 0);
  g_strv_builder_addv(rules, (const char **)words);
}
