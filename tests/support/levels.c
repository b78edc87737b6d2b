/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/levels.h"

#include "engine/catalogue/catalogue.h"
#include "engine/play/random.h"

LwSource *lw_test_source(const char *text) {
  g_autoptr(GError) error = NULL;
  LwSource *source = lw_catalogue_read(text, -1, NULL, &error);
  g_assert_no_error(error);
  return source;
}

LwSource *lw_test_load(const char *path) {
  g_autoptr(GError) error = NULL;
  LwSource *source = lw_catalogue_load(path, &error);
  g_prefix_error(&error, "%s: ", path);
  g_assert_no_error(error);
  return source;
}

static void describe_span(GString *text, LwSpan span) {
  g_string_append_printf(text, " [%zu+%zu %d:%d]", span.offset, span.length, span.line,
                         span.column);
}

static void describe_value(GString *text, const LwValue *value) {
  g_string_append_printf(text, "(%s %g %s", value->key ? value->key : "-", value->number,
                         lw_value_string(value, "-"));
  describe_span(text, value->span);
  for (guint i = 0; i < lw_value_count(value); i++)
    describe_value(text, lw_value_at(value, i));
  g_string_append(text, ")\n");
}

char *lw_test_describe(const LwLevel *level) {
  GString *text = g_string_new(NULL);
  g_string_append_printf(text, "%s %s %dx%d", level->id, level->title, level->width, level->height);
  describe_span(text, level->span);
  describe_value(text, level->properties);
  for (const LwGrid *grid = level->grids; grid < level->grids + level->n_grids; grid++) {
    for (int y = 0; y < (int)grid->rows->len; y++) {
      const LwRow *row = lw_grid_row(grid, y);
      g_autofree char *cells = lw_grid_row_text(grid, y, row->length);
      g_string_append(text, cells);
      describe_span(text, row->span);
      g_string_append_c(text, '\n');
    }
  }
  return g_string_free(text, FALSE);
}

static void assert_model_matches_text(const LwSource *source) {
  g_autoptr(GPtrArray) fresh = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_unref);
  g_assert_true(source->format->read(source->text, fresh, NULL));
  g_assert_cmpuint(source->levels->len, ==, fresh->len);
  for (guint i = 0; i < fresh->len; i++) {
    g_autofree char *kept = lw_test_describe(lw_source_level(source, i));
    g_autoptr(LwLevel) level = source->difficulty > 1
                                   ? source->format->vary(fresh->pdata[i], source->difficulty)
                                   : lw_level_ref(fresh->pdata[i]);
    g_autofree char *read = lw_test_describe(level);
    g_assert_cmpstr(kept, ==, read);
  }
}

void lw_test_apply(LwSource *source, const LwCommand *command) {
  g_autoptr(GError) error = NULL;
  g_autofree char *before = g_strdup(source->text->str);
  g_autoptr(GPtrArray) patches = lw_source_run(source, 0, command, &error);
  g_assert_no_error(error);
  g_autofree char *after = g_strdup(source->text->str);
  assert_model_matches_text(source);

  lw_source_revert(source, patches);
  g_assert_cmpstr(source->text->str, ==, before);
  assert_model_matches_text(source);

  lw_source_revert(source, patches);
  g_assert_cmpstr(source->text->str, ==, after);
  assert_model_matches_text(source);
}

void lw_test_set_cell(LwSource *source, int x, int y, LwSymbol symbol) {
  g_autoptr(LwCommand) command = lw_command_new("Paint");
  lw_command_set_cell(command, 0, x, y, symbol);
  lw_test_apply(source, command);
}

void lw_test_set(LwSource *source, const char *path, const char *text) {
  g_autoptr(LwCommand) command = lw_command_new("Set");
  if (text)
    lw_command_set(command, path, text);
  else
    lw_command_remove(command, path);
  lw_test_apply(source, command);
}

GPtrArray *lw_test_check(const LwSource *source) {
  return lw_kind_check(lw_kind_for_format(source->format), lw_test_level(source));
}

char *lw_test_list_problems(const LwSource *source) {
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    g_string_append_printf(text, "%s%s %s %d:%d", i ? "\n" : "",
                           lw_severity_name(problem->severity), problem->rule, problem->line,
                           problem->column);
    if (problem->cells->len > 0) {
      LwPoint cell = g_array_index(problem->cells, LwPoint, 0);
      g_string_append_printf(text, " at %d,%d", cell.x, cell.y);
    }
  }
  return g_string_free(text, FALSE);
}

LwPainter *lw_test_painter(const LwFileKind *kind) {
  return lw_painter_new(lw_artwork_new(kind->game, NULL));
}

cairo_surface_t *lw_test_render(const LwSource *source, LwView view, double tile) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_autoptr(LwPainter) painter = lw_test_painter(kind);
  return lw_render_level(painter, kind, lw_test_level(source), &view, tile);
}

guint32 lw_test_pixel(cairo_surface_t *picture, int x, int y) {
  g_assert_true(x >= 0 && x < cairo_image_surface_get_width(picture));
  g_assert_true(y >= 0 && y < cairo_image_surface_get_height(picture));
  const guchar *line =
      cairo_image_surface_get_data(picture) + (gsize)y * cairo_image_surface_get_stride(picture);
  return ((const guint32 *)line)[x];
}

guint64 lw_test_hash_pixels(cairo_surface_t *picture, LwRect block) {
  guint64 hash = 0;
  for (int y = block.y; y < block.y + block.height; y++)
    for (int x = block.x; x < block.x + block.width; x++)
      hash = lw_mix(hash + 1 + (lw_test_pixel(picture, x, y) & 0xffffffU));
  return hash;
}
