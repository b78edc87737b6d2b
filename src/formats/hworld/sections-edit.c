/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets and removes `ID.property`, and adds and removes whole sections. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/lines.h"
#include "formats/hworld/template.h"
#include "formats/model/source.h"
#include "formats/text/error.h"

/* An id may have dots in it, so the longest that fits is taken. */
static const LwHwBeing *find_owner(const LwHwSections *sections, const char *path) {
  g_autofree char *id = g_strdup(path);
  const LwHwBeing *being = lw_hw_find_being(sections, id);
  for (char *dot = strrchr(id, '.'); dot && !being; dot = strrchr(id, '.')) {
    *dot = '\0';
    being = lw_hw_find_being(sections, id);
  }
  return being;
}

/* The last line that belongs to @being. */
static LwSpan find_end(const GString *text, const LwHwBeing *being) {
  LwSpan last = being->span;
  for (LwLine line = {.next = lw_span_end(last)};
       lw_text_next_content(text, &line, LW_HW_COMMENT) &&
       !lw_hw_line_starts(text, line.span, "begin section", NULL);) {
    last = line.span;
    if (lw_hw_line_starts(text, last, "end section", NULL))
      break;
  }
  return last;
}

static void remove_section(const GString *text, const LwHwBeing *being, LwPatch *patch) {
  gsize end = find_end(text, being).offset;
  for (LwLine line = {0}; lw_text_next_line(text, &line) && line.span.offset <= end;)
    if (line.span.line >= being->span.line)
      lw_patch_remove_line(patch, text, line.span.offset);
}

static gboolean add_section(const GString *text, const LwEdit *edit, LwPatch *patch,
                            GError **error) {
  g_auto(GStrv) parts = g_strsplit(edit->path, ".", 2);
  if (!parts[0] || !parts[1])
    return lw_fail(error, LW_ERROR_INVALID, _("Name a section and its property, as in rat.HPmax"));
  if (!lw_hw_check_name(parts[0], error) || !lw_hw_check_name(parts[1], error))
    return FALSE;
  g_autofree char *line = lw_hw_spell_line(text, NULL, parts[1], edit->text);
  g_autofree char *lines = g_strdup_printf("\nbegin section %s\n%s\nend section", parts[0], line);
  gsize end = text->len;
  while (end > 0 && g_ascii_isspace(text->str[end - 1]))
    end--;
  lw_patch_add_lines_after(patch, text, end, lines);
  return TRUE;
}

static gboolean edit_property(const GString *text, const LwLevel *level, const LwHwBeing *being,
                              const LwEdit *edit, LwPatch *patch, GError **error) {
  gsize end = find_end(text, being).offset;
  const LwStatement *last = NULL;
  const LwStatement *found = NULL;
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *statement = &g_array_index(level->statements, LwStatement, i);
    if (statement->keyword_span.offset < being->span.offset || statement->keyword_span.offset > end)
      continue;
    last = statement;
    if (g_ascii_strcasecmp(statement->keyword, edit->path) != 0)
      continue;
    found = statement;
    if (edit->kind == LW_EDIT_REMOVE)
      lw_patch_remove_line(patch, text, statement->keyword_span.offset);
  }

  if (edit->kind == LW_EDIT_REMOVE)
    return TRUE;
  if (found) {
    lw_hw_patch_value(patch, text, found, edit->text);
    return TRUE;
  }
  const char *key = edit->path + strlen(being->id) + 1;
  if (!lw_hw_check_name(key, error))
    return FALSE;
  g_autofree char *line = lw_hw_spell_line(text, last, key, edit->text);
  lw_patch_add_lines_after(patch, text, (last ? last->keyword_span : being->span).offset, line);
  return TRUE;
}

gboolean lw_hw_compile_sections_edit(const LwSource *source, const LwLevel *level,
                                     const LwEdit *edit, LwPatch *patch, GError **error) {
  if (!lw_hw_check_edit(edit, error))
    return FALSE;
  g_autofree char *path = g_strstrip(g_strdup(edit->path));
  g_autofree char *value = g_strstrip(g_strdup(edit->text ? edit->text : ""));
  LwEdit trimmed = {edit->kind, .path = path, .text = value};
  const LwHwBeing *being = find_owner(lw_hw_sections(level), path);
  if (!being)
    return edit->kind == LW_EDIT_REMOVE || add_section(source->text, &trimmed, patch, error);
  if (!g_str_equal(being->id, path))
    return edit_property(source->text, level, being, &trimmed, patch, error);
  if (edit->kind == LW_EDIT_SET)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Name one of the section’s properties, as in %s.HPmax"), path);
  remove_section(source->text, being, patch);
  return TRUE;
}
