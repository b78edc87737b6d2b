/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/hworld/lines.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-[]"

gboolean lw_hw_next_line(const GString *text, LwLine *line) {
  while (lw_text_next_line(text, line)) {
    line->span = lw_text_trim(text, line->span);
    if (line->span.length > 0 && text->str[line->span.offset] != '#')
      return TRUE;
  }
  return FALSE;
}

static LwSpan part_from(const GString *text, LwSpan line, gsize skipped) {
  int columns = (int)g_utf8_strlen(text->str + line.offset, (gssize)skipped);
  return lw_text_trim(text, (LwSpan){line.offset + skipped, line.length - skipped, line.line,
                                     line.column + columns});
}

gboolean lw_hw_read_statement(const GString *text, LwSpan line, LwStatement *statement) {
  const char *start = text->str + line.offset;
  const char *sign = memchr(start, '=', line.length);
  if (!sign)
    return FALSE;
  LwSpan name = lw_text_trim(text, (LwSpan){line.offset, sign - start, line.line, line.column});
  if (name.length == 0)
    return FALSE;
  LwSpan value = part_from(text, line, sign - start + 1);
  *statement = (LwStatement){g_strndup(start, name.length),
                             g_strndup(text->str + value.offset, value.length), name, value};
  return TRUE;
}

void lw_hw_add_line_fault(GArray *faults, LwSpan line) {
  lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", line,
                _("A line must be “name = value”, or a comment that starts with #"));
}

void lw_hw_add_repeat_fault(GArray *faults, const LwStatement *earlier, const LwStatement *later) {
  lw_faults_add(faults, LW_SEVERITY_WARNING, "repeated-option", later->keyword_span,
                _("%s is also set on line %d; the last one counts"), later->keyword,
                earlier->keyword_span.line);
}

gboolean lw_hw_line_starts(const GString *text, LwSpan line, const char *words, LwSpan *rest) {
  while (*words) {
    gsize length = strcspn(words, " ");
    const char *start = text->str + line.offset;
    if (line.length < length || g_ascii_strncasecmp(start, words, length) != 0)
      return FALSE;
    LwSpan after = part_from(text, line, length);
    if (after.length > 0 && after.offset == line.offset + length)
      return FALSE;
    line = after;
    words += length + (words[length] == ' ');
  }

  if (rest)
    *rest = line;
  return TRUE;
}

LwLevel *lw_hw_level_new(const GString *text) {
  LwLevel *level = lw_level_new("1");
  level->span = (LwSpan){0, text->len, 1, 1};
  return level;
}

gboolean lw_hw_check_edit(const LwEdit *edit, GError **error) {
  if (edit->kind != LW_EDIT_SET && edit->kind != LW_EDIT_REMOVE)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("This file has only properties, and no map to change"));
  if (!g_utf8_validate(edit->path, -1, NULL) ||
      (edit->text && !g_utf8_validate(edit->text, -1, NULL)))
    return lw_fail(error, LW_ERROR_INVALID, _("The text is not valid UTF-8"));
  if (strpbrk(edit->path, "\r\n") || (edit->text && strpbrk(edit->text, "\r\n")))
    return lw_fail(error, LW_ERROR_INVALID, _("%s must be on one line"), edit->path);
  return TRUE;
}

gboolean lw_hw_check_name(const char *name, GError **error) {
  return (*name && !name[strspn(name, NAME_CHARACTERS)]) ||
         lw_fail(error, LW_ERROR_INVALID,
                 _("“%s” cannot be a name: use letters, digits, _ . - and [n]"), name);
}

char *lw_hw_spell_line(const GString *text, const LwStatement *model, const char *name,
                       const char *value) {
  if (!model)
    return g_strconcat(name, *value ? " = " : " =", value, NULL);
  const char *start = text->str + model->keyword_span.offset;
  const char *indent = start;
  while (indent > text->str && (indent[-1] == ' ' || indent[-1] == '\t'))
    indent--;

  const char *sign = strchr(start, '=');
  int gap = (int)(sign - start - model->keyword_span.length);
  if (gap > 1)
    gap = MAX(1, (int)(sign - start) - (int)strlen(name));
  gboolean tight = !*value || (*model->value ? !g_ascii_isspace(sign[1]) : gap == 0);
  return g_strdup_printf("%.*s%s%*s=%s%s", (int)(start - indent), indent, name, gap, "",
                         tight ? "" : " ", value);
}

void lw_hw_patch_value(LwPatch *patch, const GString *text, const LwStatement *statement,
                       const char *value) {
  gsize offset = statement->value_span.offset;
  if (*value && !*statement->value && text->str[offset - 2] == ' ') {
    if (text->str[offset] == ' ')
      offset++;
    else
      lw_patch_add(patch, offset, 0, " ", -1);
  }
  lw_patch_add(patch, offset, statement->value_span.length, value, -1);
}
