/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The splices that change a layout's description, legend and shape. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/layout-private.h"
#include "formats/model/source.h"
#include "formats/text/error.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-[]"

static const LwStatement *line_at(const GArray *lines, guint index) {
  return &g_array_index(lines, LwStatement, index);
}

/* Letter case counts only in a chain's name, and in the legend. */
static gboolean same_key(const char *a, const char *b) {
  LwChainKey parts = {0};
  gsize symbol_length = g_utf8_strlen(a, -1) == 1 ? strlen(a) : 0;
  gsize exact = lw_layout_split_key(a, &parts) ? parts.name_length : symbol_length;
  return strncmp(a, b, exact) == 0 && g_ascii_strcasecmp(a, b) == 0;
}

static const LwStatement *find_line(const GArray *lines, const char *key) {
  for (guint i = lines->len; i-- > 0;)
    if (same_key(key, line_at(lines, i)->keyword))
      return line_at(lines, i);
  return NULL;
}

/* A chain's lines stay together. NULL if there are no lines at all. */
static const LwStatement *find_neighbour(const GArray *lines, const char *key) {
  LwChainKey parts;
  for (guint i = lw_layout_split_key(key, &parts) ? lines->len : 0; i-- > 0;)
    if (strncmp(key, line_at(lines, i)->keyword, parts.name_length + 1) == 0)
      return line_at(lines, i);
  return lines->len ? line_at(lines, lines->len - 1) : NULL;
}

static char *indent_of(const GString *text, LwSpan first_word) {
  return g_strndup(text->str + first_word.offset - (first_word.column - 1), first_word.column - 1);
}

static void set_line(const GString *text, const LwLayoutSection *section, const GArray *lines,
                     const char *key, const char *value, LwPatch *patch) {
  const LwStatement *old = find_line(lines, key);
  if (old) {
    lw_patch_add(patch, old->value_span.offset, old->value_span.length, value, -1);
    return;
  }
  const LwStatement *neighbour = find_neighbour(lines, key);
  LwSpan after = neighbour ? neighbour->keyword_span : section->begin;
  g_autofree char *indent = indent_of(text, after);
  g_autofree char *line = g_strdup_printf("%s%s = %s", indent, key, value);
  lw_patch_add_lines_after(patch, text, after.offset, line);
}

static gboolean set_legend(const GString *text, const LwLayoutModel *model, const char *symbol,
                           const char *name, LwPatch *patch, GError **error) {
  if (!lw_layout_check_legend_symbol(symbol, error))
    return FALSE;
  if (model->legend.begin.line) {
    set_line(text, &model->legend, model->legend_lines, symbol, name, patch);
    return TRUE;
  }
  g_autofree char *section =
      g_strdup_printf("\nsection legend\n%s = %s\nend section", symbol, name);
  lw_patch_add_lines_after(patch, text, model->description.end.offset, section);
  return TRUE;
}

static gboolean set_property(const GString *text, const LwLevel *level, const LwEdit *edit,
                             LwPatch *patch, GError **error) {
  const LwLayoutModel *model = level->model;
  g_autofree char *value = g_strstrip(g_strdup(edit->text));
  if (strpbrk(value, "\r\n"))
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” must be on one line"), edit->path);
  if (g_str_has_prefix(edit->path, LW_LAYOUT_LEGEND_PATH))
    return set_legend(text, model, edit->path + strlen(LW_LAYOUT_LEGEND_PATH), value, patch, error);
  if (!*edit->path || edit->path[strspn(edit->path, NAME_CHARACTERS)])
    return lw_fail(error, LW_ERROR_INVALID,
                   _("A name is made of letters, digits, “_”, “.” and “-”, which “%s” is not"),
                   edit->path);

  g_autoptr(LwValue) parsed = lw_layout_parse_value(edit->path, value, error);
  if (parsed)
    set_line(text, &model->description, level->statements, edit->path, value, patch);
  return parsed != NULL;
}

static gboolean remove_lines(const GString *text, const GArray *lines, const char *key,
                             LwPatch *patch) {
  for (guint i = 0; i < lines->len; i++)
    if (same_key(key, line_at(lines, i)->keyword))
      lw_patch_remove_line(patch, text, line_at(lines, i)->keyword_span.offset);
  return patch->splices->len > 0;
}

static gboolean remove_entry(const GString *text, const GArray *lines, const char *key,
                             LwPatch *patch) {
  LwChainKey gone;
  gboolean found = FALSE;
  if (!lw_layout_split_key(key, &gone) || *gone.field)
    return FALSE;

  for (guint i = 0; i < lines->len; i++) {
    const LwStatement *line = line_at(lines, i);
    LwChainKey parts;
    if (!lw_layout_split_key(line->keyword, &parts) || parts.name_length != gone.name_length ||
        strncmp(line->keyword, key, gone.name_length) != 0 || parts.number < gone.number)
      continue;
    found |= parts.number == gone.number;
    g_autofree char *number = g_strdup_printf("%d", parts.number - 1);
    gsize start = parts.name_length + 1;
    if (parts.number == gone.number)
      lw_patch_remove_line(patch, text, line->keyword_span.offset);
    else
      lw_patch_add(patch, line->keyword_span.offset + start,
                   strspn(line->keyword + start, G_CSET_DIGITS), number, -1);
  }
  return found;
}

static gboolean remove_property(const GString *text, const LwLevel *level, const char *path,
                                LwPatch *patch, GError **error) {
  const LwLayoutModel *model = level->model;
  gboolean found =
      g_str_has_prefix(path, LW_LAYOUT_LEGEND_PATH)
          ? remove_lines(text, model->legend_lines, path + strlen(LW_LAYOUT_LEGEND_PATH), patch)
          : remove_lines(text, level->statements, path, patch) ||
                remove_entry(text, level->statements, path, patch);
  return found || lw_fail(error, LW_ERROR_INVALID, _("There is no %s to remove"), path);
}

/* Row @y as it is after @edit. The cells that stay keep their spelling. */
static void append_row(GString *out, const GString *text, const LwGrid *grid, const LwEdit *edit,
                       int y) {
  const LwRow *row = lw_grid_row(grid, y - edit->shift_y);
  for (int x = -edit->shift_x; x < edit->width - edit->shift_x; x++) {
    if (row && x >= 0 && x < row->length && !g_unichar_isspace(row->cells[x])) {
      LwSpan cell = lw_row_cell_span(row, x);
      g_string_append_len(out, text->str + cell.offset, (gssize)cell.length);
    } else {
      g_string_append_c(out, LW_LAYOUT_FLOOR);
    }
  }
}

/* Writes the rows from @first on anew. */
static void write_rows(const GString *text, const LwLevel *level, const LwEdit *edit, int first,
                       LwPatch *patch) {
  const LwGrid *grid = &level->grids[0];
  int written = (int)grid->rows->len;
  g_autoptr(GString) rows = g_string_new(NULL);
  for (int y = first; y < MIN(written, edit->height); y++) {
    LwSpan old = lw_grid_row(grid, y)->span;
    append_row(g_string_truncate(rows, 0), text, grid, edit, y);
    lw_patch_add(patch, old.offset, old.length, rows->str, (gssize)rows->len);
  }
  for (int y = edit->height; y < written; y++)
    lw_patch_remove_line(patch, text, lw_grid_row(grid, y)->span.offset);

  if (edit->height <= written)
    return;
  LwSpan last = written ? lw_grid_row(grid, written - 1)->span
                        : ((const LwLayoutModel *)level->model)->map.begin;
  g_autofree char *indent = indent_of(text, last);
  g_string_truncate(rows, 0);
  for (int y = written; y < edit->height; y++) {
    g_string_append_printf(rows, "%s%s", y > written ? "\n" : "", indent);
    append_row(rows, text, grid, edit, y);
  }
  lw_patch_add_lines_after(patch, text, last.offset, rows->str);
}

static gboolean resize(const GString *text, const LwLevel *level, const LwEdit *edit,
                       LwPatch *patch, GError **error) {
  if (MIN(edit->width, edit->height) < 1 || MAX(edit->width, edit->height) > LW_LAYOUT_MAX_SIDE)
    return lw_fail(error, LW_ERROR_INVALID, _("A level must be from 1 to %d cells a side"),
                   LW_LAYOUT_MAX_SIDE);
  int sides[] = {edit->width, edit->height};
  g_autoptr(GString) missing = g_string_new(NULL);
  for (guint side = 0; side < G_N_ELEMENTS(sides); side++)
    if (!find_line(level->statements, lw_layout_sides[side].key))
      g_string_append_printf(missing, "%s%s = %d", missing->len ? "\n" : "",
                             lw_layout_sides[side].key, sides[side]);

  if (missing->len)
    lw_patch_add_lines_after(
        patch, text, ((const LwLayoutModel *)level->model)->description.begin.offset, missing->str);
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *line = line_at(level->statements, i);
    for (guint side = 0; side < G_N_ELEMENTS(sides); side++) {
      g_autofree char *number = same_key(lw_layout_sides[side].key, line->keyword)
                                    ? g_strdup_printf("%d", sides[side])
                                    : NULL;
      if (number)
        lw_patch_add(patch, line->value_span.offset, line->value_span.length, number, -1);
    }
  }
  write_rows(text, level, edit, 0, patch);
  return TRUE;
}

gboolean lw_layout_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                           LwPatch *patch, GError **error) {
  if (level->refusal && (!edit->path || g_str_has_prefix(edit->path, LW_LAYOUT_LEGEND_PATH))) {
    g_propagate_error(error, g_error_copy(level->refusal));
    return FALSE;
  }
  switch (edit->kind) {

  case LW_EDIT_SET:
    return set_property(source->text, level, edit, patch, error);
  case LW_EDIT_REMOVE:
    return remove_property(source->text, level, edit->path, patch, error);
  case LW_EDIT_ADD_ROWS:
    write_rows(source->text, level, &(LwEdit){.width = level->width, .height = edit->height},
               (int)level->grids[0].rows->len, patch);
    return TRUE;
  case LW_EDIT_RESIZE:
    return resize(source->text, level, edit, patch, error);
  default:
    return lw_fail(error, LW_ERROR_INVALID, _("This file is one level, not a pack"));
  }
}
