/* SPDX-License-Identifier: GPL-3.0-or-later */
/* New `maps` files, and the splices that change the options and the levels of an existing one. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/maps-outline.h"
#include "formats/model/source.h"
#include "formats/text/error.h"

char *lw_maps_create(void) {
  const int width = LW_MAPS_USUAL_WIDTH;
  const int height = LW_MAPS_USUAL_HEIGHT;
  GString *text = g_string_new(NULL);
  g_string_printf(text, "LEVEL\nNAME %s\nWIDTH %d\nHEIGHT %d\nTIME %s\nREQUIRE 0\nMAPSTART\n",
                  _("Untitled cave"), width, height,
                  lw_property_find(lw_maps_commands, "time")->fallback);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      LwElement element = LW_BD_DIRT;
      if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
        element = LW_BD_STEEL;
      else if (x == 1 && y == 1)
        element = LW_BD_START;
      else if (x == width - 2 && y == height - 2)
        element = LW_BD_EXIT;
      g_string_append_c(text, lw_element_symbol(LW_DIALECT_MAPS, element));
    }
    g_string_append_c(text, '\n');
  }
  return g_string_free(g_string_append(text, "MAPEND\n\nEND\n"), FALSE);
}

/* The level's lines, fit to stand anywhere in a file. */
static GString *level_text(const GString *text, const LwLevel *level) {
  GString *lines = g_string_new_len(text->str + level->span.offset, (gssize)level->span.length);
  if (lw_maps_outline(level)->markers[LW_MAPS_LEVEL].line == 0) {
    g_autofree char *keyword = lw_maps_spell_keyword(text, level, "LEVEL");
    g_string_prepend(g_string_prepend(lines, lw_text_line_end(text)), keyword);
  }
  return lines;
}

/* Appends the text of @level, with "\n" between its lines and none at the end. */
static void append_level(GString *to, const GString *text, const LwLevel *level) {
  g_autoptr(GString) lines = level_text(text, level);
  g_string_replace(lines, "\r\n", "\n", 0);
  g_string_append(to, g_strdelimit(lines->str, "\r", '\n'));
}

/* Appends the levels of the whole file @text, each after a blank line. */
static gboolean append_levels(GString *to, const char *text, GError **error) {
  g_autoptr(GString) file = g_string_new(text);
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_unref);
  if (!lw_maps_format.read(file, levels, error))
    return FALSE;
  for (guint i = 0; i < levels->len; i++)
    append_level(g_string_append(to, "\n\n"), file, levels->pdata[i]);
  return TRUE;
}

char *lw_maps_extract(const LwSource *source, const LwLevel *level) {
  GString *text = g_string_new(NULL);
  append_level(text, source->text, level);
  return g_string_free(g_string_append(text, "\n\nEND\n"), FALSE);
}

char *lw_maps_bundle(const char *const *ids, const char *const *levels) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (; *levels; levels++)
    append_levels(text, *levels, NULL);
  return g_strconcat(text->str + strspn(text->str, "\n"), "\n\nEND\n", NULL);
}

static gboolean add_level(const GString *text, const LwLevel *level, const LwEdit *edit,
                          LwPatch *patch, GError **error) {
  g_autoptr(GString) added = g_string_new(NULL);
  if (edit->kind == LW_EDIT_COPY_LEVEL)
    append_level(g_string_append(added, "\n\n"), text, level);
  else if (!append_levels(added, edit->text, error))
    return FALSE;
  lw_patch_add_lines_after(patch, text, lw_span_end(level->span), added->str + 1);
  return TRUE;
}

static gboolean remove_level(const LwSource *source, const LwLevel *level, LwPatch *patch,
                             GError **error) {
  if (source->levels->len == 1)
    return lw_fail(error, LW_ERROR_INVALID, _("A maps file must keep at least one cave"));
  /* One blank line goes with it: the one above if there is one, or else the one below. */
  const GString *text = source->text;
  gsize start = level->span.offset;
  gsize end = lw_maps_next_line(text, lw_span_end(level->span));
  gsize line_end = strlen(lw_text_line_end(text));
  if (start >= line_end && lw_text_line_start(text, start - line_end) == start - line_end &&
      g_str_has_prefix(text->str + start - line_end, lw_text_line_end(text)))
    start -= line_end;
  else if (text->str[end] == '\r' || text->str[end] == '\n')
    end = lw_maps_next_line(text, end);
  lw_patch_add(patch, start, end - start, "", 0);
  return TRUE;
}

static void swap_with_next(const LwSource *source, const LwLevel *level, LwPatch *patch) {
  guint index = 0;
  if (!g_ptr_array_find(source->levels, level, &index) || index + 1 == source->levels->len)
    return;
  const LwLevel *next = lw_source_level(source, index + 1);
  g_autoptr(GString) first = level_text(source->text, level);
  g_autoptr(GString) second = level_text(source->text, next);
  lw_patch_add(patch, level->span.offset, level->span.length, second->str, (gssize)second->len);
  lw_patch_add(patch, next->span.offset, next->span.length, first->str, (gssize)first->len);
}

/* A side that only agrees with the rows as they are written changes no row. */
static gboolean set_side(const LwSource *source, const LwLevel *level, const LwProperty *command,
                         const LwValue *value, LwPatch *patch, GError **error) {
  gboolean is_width = g_str_equal(command->key, "width");
  int side = (int)value->number;
  if (side > 0 &&
      side == (is_width ? lw_maps_outline(level)->map_width : (int)level->grids[0].rows->len)) {
    lw_maps_write_command(source, level, command, value, patch);
    return TRUE;
  }
  LwEdit sized = {.width = is_width ? side : level->width,
                  .height = is_width ? level->height : side};
  return lw_maps_resize(source, level, &sized, patch, error);
}

static gboolean change_option(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                              LwPatch *patch, GError **error) {
  const LwProperty *command = lw_property_find(lw_maps_commands, edit->path);
  if (!command) {
    g_autofree char *keys = lw_property_list_keys(lw_maps_commands);
    return lw_fail(error, LW_ERROR_INVALID, _("There is no option “%s”; the options are %s"),
                   edit->path, keys);
  }

  if (edit->kind == LW_EDIT_REMOVE) {
    lw_patch_remove_statements(patch, source->text, level->statements, command->key);
    return TRUE;
  }

  if (strpbrk(edit->text, "\r\n"))
    return lw_fail(error, LW_ERROR_INVALID, _("%s must be one line of text"), command->key);
  g_autofree char *text = g_strstrip(g_strdup(edit->text));
  g_autoptr(LwValue) value = lw_maps_parse(command, text, error);
  if (!value)
    return FALSE;
  if (g_str_equal(command->key, "width") || g_str_equal(command->key, "height"))
    return set_side(source, level, command, value, patch, error);
  if (*text || lw_value_get(level->properties, command->key)->span.line)
    lw_maps_write_command(source, level, command, value, patch);
  return TRUE;
}

static void add_marker(const GString *text, const LwLevel *level, const char *marker,
                       LwPatch *patch) {
  g_autofree char *keyword = lw_maps_spell_keyword(text, level, marker);
  g_autofree char *line = g_strconcat(keyword, "\n", NULL);
  gsize offset = text->len;
  if (g_str_equal(marker, lw_maps_markers[LW_MAPS_LEVEL]))
    offset = level->span.offset;
  else if (g_str_equal(marker, lw_maps_markers[LW_MAPS_MAPEND]))
    offset = lw_maps_next_line(text, lw_span_end(level->span));
  lw_maps_insert_lines(patch, text, offset, line);
}

static void silence(const GString *text, const LwLevel *level, const char *rule, LwPatch *patch) {
  const LwSpan *markers = lw_maps_outline(level)->markers;
  g_autofree char *comment = g_strconcat("# " LW_SILENCE " ", rule, NULL);
  lw_patch_add_lines_after(
      patch, text, markers[markers[LW_MAPS_LEVEL].line ? LW_MAPS_LEVEL : LW_MAPS_MAPSTART].offset,
      comment);
}

gboolean lw_maps_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                         LwPatch *patch, GError **error) {
  switch (edit->kind) {
  case LW_EDIT_SET:
  case LW_EDIT_REMOVE:
    return change_option(source, level, edit, patch, error);
  case LW_EDIT_INSERT:
    add_marker(source->text, level, edit->path, patch);
    return TRUE;
  case LW_EDIT_SILENCE:
    silence(source->text, level, edit->text, patch);
    return TRUE;
  case LW_EDIT_ADD_ROWS:
    lw_maps_add_rows(source->text, level, patch);
    return TRUE;
  case LW_EDIT_RESIZE:
    return lw_maps_resize(source, level, edit, patch, error);
  case LW_EDIT_ADD_LEVEL:
  case LW_EDIT_COPY_LEVEL:
    return add_level(source->text, level, edit, patch, error);
  case LW_EDIT_REMOVE_LEVEL:
    return remove_level(source, level, patch, error);
  case LW_EDIT_SWAP_LEVELS:
    swap_with_next(source, level, patch);
    return TRUE;
  default:
    return lw_fail(error, LW_ERROR_INVALID, _("A cave’s id is its position in the file"));
  }
}
