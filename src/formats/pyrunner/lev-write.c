/* SPDX-License-Identifier: GPL-3.0-or-later */
/* New `.lev` files, and the splices that change the options and the shape of an existing one. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/model/source.h"
#include "formats/pyrunner/lev-notes.h"
#include "formats/pyrunner/lev.h"
#include "formats/pyrunner/symbols.h"
#include "formats/text/error.h"

#define MAP_KEYWORD "map  "

static void append_cells(GString *text, LwLevKind kind, int count) {
  for (int i = 0; i < count; i++)
    g_string_append_c(text, (char)lw_lev_symbol(kind, LW_LEV_REAL));
}

static void append_symbol_index(GString *text) {
  g_string_append_printf(text, "; %-20s%-7s%-7s%-9s%s\n", "Symbols", "real", "false", "after 1",
                         "after 2");
  for (int kind = 0; kind < LW_LEV_N_KINDS; kind++) {
    char symbols[LW_LEV_N_VARIANTS];
    for (int variant = 0; variant < LW_LEV_N_VARIANTS; variant++)
      symbols[variant] = (char)MAX(lw_lev_symbol(kind, variant), ' ');
    g_autofree char *line = g_strdup_printf("; %-20s%-7c%-7c%-9c%c", lw_lev_kind_name(kind),
                                            symbols[0], symbols[1], symbols[2], symbols[3]);
    g_string_append_printf(text, "%s\n", g_strchomp(line));
  }
}

char *lw_lev_create(void) {
  GString *text = g_string_new(NULL);
  for (const LwProperty *option = lw_lev_format.properties; option->key; option++)
    if (!option->only_when_set)
      g_string_append_printf(text, "%s %s\n", option->key,
                             *option->fallback ? option->fallback : _("Untitled level"));
  g_string_append_c(text, '\n');

  /* A floor with a runner, gold and an exit on it, so that it can be won from the first moment. */
  static const struct {
    int x;
    LwLevKind kind;
  } things[] = {{2, LW_LEV_PLAYER}, {19, LW_LEV_GOLD}, {37, LW_LEV_EXIT}};

  for (int y = 0; y < LW_LEV_HEIGHT; y++) {
    g_string_append(text, MAP_KEYWORD);
    append_cells(text, y == LW_LEV_HEIGHT - 1 ? LW_LEV_STONE : LW_LEV_EMPTY, LW_LEV_WIDTH);
    for (guint i = 0; y == LW_LEV_HEIGHT - 2 && i < G_N_ELEMENTS(things); i++)
      text->str[text->len - LW_LEV_WIDTH + things[i].x] =
          (char)lw_lev_symbol(things[i].kind, LW_LEV_REAL);
    g_string_append_c(text, '\n');
  }

  g_string_append_c(text, '\n');
  append_symbol_index(text);
  return g_string_free(text, FALSE);
}

static void add_rows(const GString *text, const LwLevel *level, int height, LwPatch *patch) {
  const LwGrid *map = &level->grids[0];
  int written = (int)map->rows->len;
  if (written >= height)
    return;
  g_autoptr(GString) lines = g_string_new(NULL);
  for (int y = written; y < height; y++) {
    g_string_append(lines, y > written ? "\n" MAP_KEYWORD : MAP_KEYWORD);
    append_cells(lines, LW_LEV_EMPTY, LW_LEV_WIDTH);
  }

  /* A file without rows has a statement, or it would not have been read. */
  LwSpan last =
      written
          ? lw_grid_row(map, written - 1)->span
          : g_array_index(level->statements, LwStatement, level->statements->len - 1).value_span;
  lw_patch_add_lines_after(patch, text, last.offset, lines->str);
}

static gboolean make_regular(const GString *text, const LwLevel *level, const LwEdit *edit,
                             LwPatch *patch, GError **error) {
  if (edit->width != LW_LEV_WIDTH || edit->height != LW_LEV_HEIGHT || edit->shift_x ||
      edit->shift_y)
    return lw_fail(error, LW_ERROR_INVALID, _("A PyRunner map is always 40 by 22 cells"));

  const LwGrid *map = &level->grids[0];
  for (int y = 0; y < (int)map->rows->len; y++) {
    const LwRow *row = lw_grid_row(map, y);
    if (y >= LW_LEV_HEIGHT) {
      lw_patch_remove_line(patch, text, row->span.offset);
      continue;
    }
    /* White space that the cut left at the end would no longer be read as cells. */
    int kept = MIN(row->length, LW_LEV_WIDTH);
    while (row->length > LW_LEV_WIDTH && kept > 0 && g_unichar_isspace(row->cells[kept - 1]))
      kept--;
    g_autoptr(GString) padding = g_string_new(row->needs_gap ? "  " : "");
    append_cells(padding, LW_LEV_EMPTY, LW_LEV_WIDTH - kept);
    gsize end = lw_row_cell_span(row, kept).offset;
    lw_patch_add(patch, end, lw_span_end(row->span) - end, padding->str, -1);
  }
  add_rows(text, level, LW_LEV_HEIGHT, patch);
  return TRUE;
}

/* A new option follows the last line of its own kind, or else the last of any option; in a file
 * that has none it goes above the map. */
static void add_option(const GString *text, const LwLevel *level, const LwProperty *option,
                       const char *value, LwPatch *patch) {
  const LwStatement *above = lw_statements_find(level->statements, option->key);
  for (guint i = level->statements->len; !above && i-- > 0;) {
    const LwStatement *statement = &g_array_index(level->statements, LwStatement, i);
    if (lw_property_find(lw_lev_format.properties, statement->keyword))
      above = statement;
  }

  g_autofree char *line = g_strconcat(option->key, " ", value, NULL);
  if (above)
    lw_patch_add_lines_after(patch, text, above->value_span.offset, line);
  else
    lw_patch_add_lines_before(patch, text, lw_grid_row(&level->grids[0], 0)->span.offset, line);
}

/* Removes @entry of a list, or with NULL every line of the option. */
static void remove_option(const GString *text, const LwLevel *level, const LwProperty *option,
                          const LwValue *entry, LwPatch *patch) {
  if (entry)
    lw_patch_remove_line(patch, text, entry->key_span.offset);
  else
    lw_patch_remove_statements(patch, text, level->statements, option->key);
}

/* Finds the option that @path names, and the value to be replaced: NULL if a line must be added. */
static const LwProperty *resolve(const LwLevel *level, const LwEdit *edit, const LwValue **old,
                                 GError **error) {
  g_autoptr(GArray) steps = lw_path_parse(edit->path, error);
  if (!steps)
    return NULL;
  const LwPathStep *step = &g_array_index(steps, LwPathStep, 0);
  const LwProperty *option = lw_property_find(lw_lev_format.properties, step->key);
  gboolean is_list = option && option->type == LW_PROPERTY_TEXT_LIST;
  if (!option || steps->len > (is_list && steps->len > 1 && !step[1].key ? 2 : 1)) {
    g_autofree char *keys = lw_property_list_keys(lw_lev_format.properties);
    lw_fail(error, LW_ERROR_INVALID, _("There is no option “%s”; the options are %s"), edit->path,
            keys);
    return NULL;
  }

  const LwValue *value = lw_value_get(level->properties, option->key);
  guint count = lw_value_count(value);
  if (steps->len == 2 && step[1].index >= count + (edit->kind == LW_EDIT_SET)) {
    lw_fail(error, LW_ERROR_INVALID,
            _("There is no %s: they count from 0, and the next new one is %s[%u]"), edit->path,
            option->key, count);
    return NULL;
  }

  if (is_list)
    *old = steps->len == 2 ? lw_value_at(value, step[1].index) : NULL;
  else
    *old = value->span.line ? value : NULL;
  return option;
}

static gboolean change_option(const GString *text, const LwLevel *level, const LwEdit *edit,
                              LwPatch *patch, GError **error) {
  const LwValue *old = NULL;
  const LwProperty *option = resolve(level, edit, &old, error);
  if (!option)
    return FALSE;
  gboolean is_list = option->type == LW_PROPERTY_TEXT_LIST;
  if (edit->kind == LW_EDIT_REMOVE) {
    remove_option(text, level, option, is_list ? old : NULL, patch);
    return TRUE;
  }

  if (strpbrk(edit->text, "\r\n"))
    return lw_fail(error, LW_ERROR_INVALID, _("%s must be one line of text"), option->key);
  g_autofree char *value = g_strstrip(g_strdup(edit->text));
  g_autoptr(LwValue) parsed = lw_property_parse(option, value, error);
  if (!parsed)
    return FALSE;

  if (!*value && option->only_when_set) {
    if (old)
      remove_option(text, level, option, is_list ? old : NULL, patch);
  } else if (old) {
    if (*value && old->span.offset == lw_span_end(old->key_span))
      lw_patch_add(patch, old->span.offset, 0, " ", -1);
    lw_patch_add(patch, old->span.offset, old->span.length, value, -1);
  } else if (*value) {
    add_option(text, level, option, value, patch);
  }
  return TRUE;
}

static gboolean change_target(const GString *text, const LwLevel *level, const LwEdit *edit,
                              LwPatch *patch, GError **error) {
  const char *name = edit->kind == LW_EDIT_SET && *edit->text ? edit->text : NULL;
  if (name && strpbrk(name, "\r\n"))
    return lw_fail(error, LW_ERROR_INVALID, _("%s must be one line of text"), LW_LEV_TARGET);
  lw_lev_set_note(text, level, LW_LEV_TARGET, name, patch);
  return TRUE;
}

gboolean lw_lev_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error) {
  switch (edit->kind) {
  case LW_EDIT_SET:
  case LW_EDIT_REMOVE:
    if (g_ascii_strcasecmp(edit->path, LW_LEV_TARGET) == 0)
      return change_target(source->text, level, edit, patch, error);
    return change_option(source->text, level, edit, patch, error);
  case LW_EDIT_SILENCE:
    lw_patch_add(patch, 0, 0, "; " LW_SILENCE " ", -1);
    lw_patch_add(patch, 0, 0, edit->text, -1);
    lw_patch_add(patch, 0, 0, lw_text_line_end(source->text), -1);
    return TRUE;
  case LW_EDIT_ADD_ROWS:
    add_rows(source->text, level, edit->height, patch);
    return TRUE;
  case LW_EDIT_RESIZE:
    return make_regular(source->text, level, edit, patch, error);
  default:
    return lw_fail(error, LW_ERROR_INVALID, _("A PyRunner file holds exactly one level"));
  }
}
