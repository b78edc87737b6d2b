/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/hworld/lines.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-[]"

gboolean lw_hw_read_statement(const GString *text, LwSpan line, LwStatement *statement) {
  const char *start = text->str + line.offset;
  const char *sign = memchr(start, '=', line.length);
  if (!sign || sign == start)
    return FALSE;

  *statement = lw_statement_split(text, line, sign);
  return TRUE;
}

void lw_hw_add_line_fault(GArray *faults, LwSpan line) {
  lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", line,
                _("A line must be “name = value”, or a comment that starts with #"));
}

static void add_repeat_fault(GArray *faults, const LwStatement *earlier, const LwStatement *later) {
  int line = earlier->keyword_span.line;
  LwFault *fault =
      lw_faults_add(faults, LW_SEVERITY_WARNING, "repeated-option", later->keyword_span,
                    _("“%s” is also set on line %d; the last one counts"), later->keyword, line);
  fault->fix = lw_command_new(_("Remove the Earlier One"));
  lw_command_add(fault->fix, (LwEdit){LW_EDIT_REMOVE_LINE, .line = line});
}

GPtrArray *lw_hw_pick_latest(const GArray *statements, guint first,
                             char *(*spell)(const char *keyword), GArray *faults) {
  g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = first; i < statements->len; i++) {
    LwStatement *statement = &g_array_index(statements, LwStatement, i);
    char *name = spell(statement->keyword);
    const LwStatement *earlier = g_hash_table_lookup(latest, name);
    if (earlier)
      add_repeat_fault(faults, earlier, statement);
    g_hash_table_insert(latest, name, statement);
  }

  GPtrArray *picked = g_ptr_array_new();
  for (guint i = first; i < statements->len; i++) {
    LwStatement *statement = &g_array_index(statements, LwStatement, i);
    g_autofree char *name = spell(statement->keyword);
    if (g_hash_table_lookup(latest, name) == statement)
      g_ptr_array_add(picked, statement);
  }
  return picked;
}

gboolean lw_hw_line_starts(const GString *text, LwSpan line, const char *words, LwSpan *rest) {
  while (*words) {
    gsize length = strcspn(words, " ");
    const char *start = text->str + line.offset;
    if (line.length < length || g_ascii_strncasecmp(start, words, length) != 0)
      return FALSE;
    LwSpan after = lw_text_skip(text, line, length);
    if (after.length > 0 && after.offset == line.offset + length)
      return FALSE;
    line = after;
    words += length + (words[length] == ' ');
  }

  if (rest)
    *rest = line;
  return TRUE;
}

gboolean lw_hw_check_edit(const LwEdit *edit, GError **error) {
  if (edit->kind != LW_EDIT_SET && edit->kind != LW_EDIT_REMOVE)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("This file has only properties, and no map to change"));
  if (!g_utf8_validate(edit->path, -1, NULL) ||
      (edit->text && !g_utf8_validate(edit->text, -1, NULL)))
    return lw_fail(error, LW_ERROR_INVALID, _("The text is not valid UTF-8"));
  if (strpbrk(edit->path, "\r\n") || (edit->text && strpbrk(edit->text, "\r\n")))
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” must be on one line"), edit->path);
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
