/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds rows to a `maps` level and resizes it. Comments between the rows stay where they are. */
#include <glib/gi18n.h>

#include "formats/boulderdash/maps-outline.h"
#include "formats/model/source.h"
#include "formats/text/error.h"

#define DIRT '.'

static gboolean is_on_edge(int x, int y, int width, int height) {
  return x == 0 || y == 0 || x == width - 1 || y == height - 1;
}

LwSymbol lw_cave_cell_after_resize(const LwLevel *level, const LwEdit *edit, int x, int y) {
  int old_x = x - edit->shift_x;
  int old_y = y - edit->shift_y;
  LwSymbol symbol = lw_grid_get(&level->grids[0], old_x, old_y);
  if (edit->width == level->width && edit->height == level->height && old_x == x && old_y == y)
    return symbol;

  gboolean was_inside = lw_level_contains(level, old_x, old_y);
  gboolean was_edge = was_inside && is_on_edge(old_x, old_y, level->width, level->height);
  if (is_on_edge(x, y, edit->width, edit->height))
    return was_edge && symbol != level->grids[0].blank ? symbol : LW_MAPS_WALL;
  return !was_inside || (was_edge && symbol == LW_MAPS_WALL) ? DIRT : symbol;
}

static void append_row(GString *lines, const LwLevel *level, const LwEdit *edit, int y) {
  for (int x = 0; x < edit->width; x++)
    g_string_append_unichar(lines, lw_cave_cell_after_resize(level, edit, x, y));
}

static GString *spell_rows(const LwLevel *level, const LwEdit *edit, int first, int end) {
  GString *lines = g_string_new(NULL);
  for (int y = MAX(first, 0); y < MIN(end, edit->height); y++) {
    append_row(lines, level, edit, y);
    g_string_append_c(lines, '\n');
  }
  return lines;
}

/* Writes the rows from @first on after those that are there, and begins the map if there is none.
 */
static void append_rows(const GString *text, const LwLevel *level, const LwEdit *edit, int first,
                        LwPatch *patch) {
  const LwGrid *map = &level->grids[0];
  LwSpan map_start = lw_maps_outline(level)->markers[LW_MAPS_MAPSTART];
  g_autoptr(GString) lines = spell_rows(level, edit, first, edit->height);
  gsize last =
      map->rows->len ? lw_grid_row(map, (int)map->rows->len - 1)->span.offset : map_start.offset;
  if (map_start.line == 0) {
    g_autofree char *opening = lw_maps_spell_keyword(text, level, "MAPSTART\n");
    g_autofree char *closing = lw_maps_spell_keyword(text, level, "MAPEND\n");
    g_string_append(g_string_prepend(lines, opening), closing);
    last = lw_span_end(level->span);
  }
  lw_maps_insert_lines(patch, text, lw_maps_next_line(text, last), lines->str);
}

void lw_maps_add_rows(const GString *text, const LwLevel *level, LwPatch *patch) {
  append_rows(text, level, &(LwEdit){.width = level->width, .height = level->height},
              (int)level->grids[0].rows->len, patch);
}

/* Updates the width and height commands that are written. Those that are absent follow the map. */
static void write_size(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                       LwPatch *patch) {
  const LwValue *sides[] = {lw_value_get(level->properties, "width"),
                            lw_value_get(level->properties, "height")};
  int first = sides[1]->span.offset < sides[0]->span.offset;
  for (int i = 0; i < 2; i++) {
    const LwValue *side = sides[first ^ i];
    LwValue value = {LW_VALUE_NUMBER, .number = side == sides[0] ? edit->width : edit->height};
    if (side->span.line)
      lw_maps_write_command(source, level, lw_property_find(lw_maps_commands, side->key), &value,
                            patch);
  }
}

gboolean lw_maps_resize(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error) {
  if (MIN(edit->width, edit->height) < LW_MAPS_MIN_SIDE || edit->width > LW_MAPS_MAX_WIDTH ||
      edit->height > LW_MAPS_MAX_HEIGHT)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("A cave must be %d to %d cells wide and %d to %d high"), LW_MAPS_MIN_SIDE,
                   LW_MAPS_MAX_WIDTH, LW_MAPS_MIN_SIDE, LW_MAPS_MAX_HEIGHT);
  write_size(source, level, edit, patch);

  const GString *text = source->text;
  const LwGrid *map = &level->grids[0];
  int written = (int)map->rows->len;
  if (written > 0) {
    g_autoptr(GString) above = spell_rows(level, edit, 0, edit->shift_y);
    lw_maps_insert_lines(patch, text, lw_grid_row(map, 0)->span.offset, above->str);
  }

  g_autoptr(GString) line = g_string_new(NULL);
  for (int old_y = 0; old_y < written; old_y++) {
    LwSpan span = lw_grid_row(map, old_y)->span;
    int y = old_y + edit->shift_y;
    if (y < 0 || y >= edit->height) {
      lw_patch_remove_line(patch, text, span.offset);
      continue;
    }
    append_row(g_string_truncate(line, 0), level, edit, y);
    lw_patch_add(patch, span.offset, span.length, line->str, (gssize)line->len);
  }
  append_rows(text, level, edit, written ? written + edit->shift_y : 0, patch);
  return TRUE;
}
