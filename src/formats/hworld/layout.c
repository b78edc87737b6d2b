/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a layout's sections into lines and rows. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/layout-private.h"
#include "formats/text/error.h"
#include "formats/text/extent.h"

#define MAX_BYTES ((gsize)16 << 20)
#define COMMENT '#'

typedef struct {
  const GString *text;
  LwLine line;
  LwSpan content; /* of that line, without white space */
  LwLevel *level;
  LwLayoutModel *model;
} Reader;

static gboolean next_filled_line(Reader *reader) {
  while (lw_text_next_line(reader->text, &reader->line)) {
    reader->content = lw_text_trim(reader->text, reader->line.span);
    if (reader->content.length > 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean next_line(Reader *reader) {
  while (next_filled_line(reader))
    if (reader->text->str[reader->content.offset] != COMMENT)
      return TRUE;
  return FALSE;
}

static gboolean line_is(const Reader *reader, const char *first, const char *second) {
  const char *at = reader->text->str + reader->content.offset;
  if (g_ascii_strncasecmp(at, first, strlen(first)) != 0)
    return FALSE;
  gsize gap = strspn(at + strlen(first), " \t");
  return gap > 0 && reader->content.length == strlen(first) + gap + strlen(second) &&
         g_ascii_strncasecmp(at + strlen(first) + gap, second, strlen(second)) == 0;
}

static gboolean recognise(const GString *text) {
  Reader reader = {.text = text};
  return next_line(&reader) && line_is(&reader, "section", "description");
}

static void read_statement(Reader *reader, GArray *statements) {
  LwSpan line = reader->content;
  const char *sign = memchr(reader->text->str + line.offset + 1, '=', line.length - 1);
  if (!sign) {
    lw_faults_add(reader->model->layout.faults, LW_SEVERITY_ERROR, "syntax", line,
                  _("This line is not of the form “name = value”"));
    return;
  }

  LwStatement statement = lw_statement_split(reader->text, line, sign);
  g_array_append_val(statements, statement);
}

/* This and the next return whether the section is closed. */
static gboolean read_statements(Reader *reader, LwLayoutSection *section, GArray *statements) {
  section->begin = reader->content;
  while (next_line(reader)) {
    if (line_is(reader, "end", "section")) {
      section->end = reader->content;
      return TRUE;
    }
    read_statement(reader, statements);
  }
  return FALSE;
}

static gboolean read_map(Reader *reader) {
  LwLayoutSection *map = &reader->model->map;
  map->begin = reader->content;
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(LwSpan));
  gsize indent = G_MAXSIZE;
  while (!map->end.line && next_filled_line(reader)) {
    LwSpan row = reader->line.span;
    row.length = lw_span_end(reader->content) - row.offset;
    if (line_is(reader, "end", "section")) {
      map->end = reader->content;
    } else {
      indent = MIN(indent, strspn(reader->text->str + row.offset, " \t"));
      g_array_append_val(rows, row);
    }
  }

  /* One row past the limit is enough to refuse the file. */
  for (guint y = 0; y < MIN(rows->len, LW_LAYOUT_MAX_SIDE + 1); y++) {
    LwSpan row = g_array_index(rows, LwSpan, y);
    row = (LwSpan){row.offset + indent, row.length - indent, row.line, row.column + (int)indent};
    g_ptr_array_add(reader->level->grids[0].rows, lw_row_read(reader->text, row));
  }
  return map->end.line != 0;
}

static gboolean refuse(LwSpan place, const char *cause, GError **refusal) {
  return lw_fail_at(
      refusal, LW_ERROR_UNSUPPORTED, place.line, place.column,
      _("This layout has no picture: %s. It can be edited as text, and is saved as it is."), cause);
}

static gboolean read_body(Reader *reader, GError **refusal) {
  LwLayoutModel *model = reader->model;
  while (next_line(reader)) {
    LwSpan begin = reader->content;
    gboolean is_legend = !model->legend.begin.line && line_is(reader, "section", "legend");
    if (!is_legend && (model->map.begin.line || !line_is(reader, "section", "map")))
      return refuse(
          begin,
          _("what follows its description is not Levelwright’s “section legend” and “section map”"),
          refusal);
    if (is_legend ? !read_statements(reader, &model->legend, model->legend_lines)
                  : !read_map(reader))
      return refuse(begin, _("a section has no “end section”"), refusal);
  }
  return model->map.begin.line ||
         refuse(model->description.end, _("no “section map” follows its description"), refusal);
}

/* The description has the last word, and the rows stand in where it says nothing of use. */
static gboolean measure(LwLevel *level, GError **error) {
  const LwGrid *grid = &level->grids[0];
  int widest = 0;
  for (int y = 0; y < (int)grid->rows->len; y++) {
    const LwRow *row = lw_grid_row(grid, y);
    widest = MAX(widest, row->length);
    if (MAX(widest, y + 1) > LW_LAYOUT_MAX_SIDE)
      return lw_fail_at(error, LW_ERROR_TOO_BIG, row->span.line, 1,
                        _("A layout has at most %d squares a side"), LW_LAYOUT_MAX_SIDE);
  }

  level->width = (int)lw_value_number(lw_value_get(level->properties, "width"), MAX(widest, 1));
  level->height =
      (int)lw_value_number(lw_value_get(level->properties, "height"), MAX(grid->rows->len, 1));
  return TRUE;
}

static gboolean read_layout(const GString *text, GPtrArray *levels, GError **error) {
  if (!lw_text_check_lines(text, LW_MAX_LEVEL_LINES, error))
    return FALSE;
  g_autoptr(LwLevel) level = lw_level_new_whole(text);
  Reader reader = {.text = text, .level = level, .model = lw_layout_model_new()};
  level->model = reader.model;
  level->clear_model = lw_layout_model_clear;
  lw_level_add_grid(level, "map", LW_LAYOUT_FLOOR);
  if (!next_line(&reader) || !line_is(&reader, "section", "description"))
    return lw_fail_at(error, LW_ERROR_SYNTAX, MAX(reader.content.line, 1), 1,
                      _("A layout must open with “section description”"));
  if (!read_statements(&reader, &reader.model->description, level->statements))
    return lw_fail_at(error, LW_ERROR_SYNTAX, reader.model->description.begin.line, 1,
                      _("The description has no “end section”"));

  if (!read_body(&reader, &level->refusal)) {
    g_ptr_array_set_size(level->grids[0].rows, 0);
    g_array_set_size(reader.model->legend_lines, 0);
  }
  lw_layout_interpret(level);
  level->title = g_strdup(lw_value_string(lw_value_get(level->properties, "title"), ""));
  if (!measure(level, error))
    return FALSE;
  g_ptr_array_add(levels, g_steal_pointer(&level));
  return TRUE;
}

static char *create(void) {
  return g_strdup("section description\n"
                  "width = 16\n"
                  "height = 9\n"
                  "end section\n\n"
                  "section legend\n"
                  "end section\n\n"
                  "section map\n"
                  "################\n"
                  "#........#.....#\n"
                  "#........#.....#\n"
                  "#........#.....#\n"
                  "#..@.....+..0..#\n"
                  "#........#.....#\n"
                  "#........#.....#\n"
                  "#........#.....#\n"
                  "################\n"
                  "end section\n");
}

static gboolean spell(LwSymbol symbol, GString *text) {
  g_string_append_unichar(text, symbol);
  return g_unichar_isgraph(symbol);
}

const LwFormat lw_layout_format = {
    .name = "hworld",
    .extension = ".lvl",
    .max_bytes = MAX_BYTES,
    .max_side = LW_LAYOUT_MAX_SIDE,
    .refuses_only_grids = TRUE,
    .properties = (const LwProperty[]){{0}},
    .recognise = recognise,
    .typical_line = "(end\\s+section|section\\s+(description|legend|map))$",
    .read = read_layout,
    .create = create,
    .compile = lw_layout_compile,
    .spell = spell,
};
