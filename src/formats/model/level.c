/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/level.h"

#include <string.h>

LwSymbolText lw_symbol_text(LwSymbol symbol) {
  LwSymbolText spelled = {{0}};
  g_unichar_to_utf8(symbol, spelled.text);
  return spelled;
}

LwSymbol lw_symbol_from_character(gunichar character) {
  return character <= G_MAXUINT16 && g_unichar_validate(character) ? character : 0xfffd;
}

LwRow *lw_row_new(int length, LwSpan span) {
  LwRow *row = g_malloc(sizeof(LwRow) + length * sizeof(LwSymbol));
  g_atomic_ref_count_init(&row->references);
  row->length = length;
  row->span = span;
  row->places = NULL;
  row->needs_gap = FALSE;
  return row;
}

void lw_row_note_symbols(LwRow *row) {
  guint8 seen[128] = {0};
  if (row->places) {
    for (int x = 0; x < row->length; x++)
      seen[row->cells[x] < 128 ? row->cells[x] : 0] = 1;
  } else {
#pragma GCC unroll 8
    for (int x = 0, length = row->length; x < length; x++)
      seen[row->cells[x]] = 1;
  }
  row->symbols = (LwSymbolSet){{0}};
  for (int symbol = 0; symbol < 128; symbol++)
    row->symbols.bits[symbol / 64] |= (guint64)seen[symbol] << symbol % 64;
}

static gpointer ref_row(gconstpointer data, gpointer unused) {
  LwRow *row = (LwRow *)data;
  g_atomic_ref_count_inc(&row->references);
  return row;
}

static void unref_row(gpointer data) {
  LwRow *row = data;
  if (!g_atomic_ref_count_dec(&row->references))
    return;
  g_free(row->places);
  g_free(row);
}

LwRow *lw_row_read(const GString *text, LwSpan span) {
  const char *start = text->str + span.offset;
  LwRow *row = lw_row_new((int)span.length, span);
  guchar all_bits = 0;
  for (gsize i = 0; i < span.length; i++) {
    row->cells[i] = (guchar)start[i];
    all_bits |= (guchar)start[i];
  }
  if (all_bits < 0x80) {
    lw_row_note_symbols(row);
    return row;
  }

  row->length = (int)g_utf8_strlen(start, (gssize)span.length);
  row->places = g_new(LwCellPlace, row->length + 1);
  const char *at = start;
  for (int x = 0; x < row->length; x++, at = g_utf8_next_char(at)) {
    row->cells[x] = lw_symbol_from_character(g_utf8_get_char(at));
    row->places[x] = (LwCellPlace){at - start, x};
  }
  row->places[row->length] = (LwCellPlace){span.length, row->length};
  lw_row_note_symbols(row);
  return row;
}

static LwCellPlace cell_place(const LwRow *row, int x) {
  x = MIN(x, row->length);
  return row->places ? row->places[x] : (LwCellPlace){x, x};
}

LwSpan lw_row_cell_span(const LwRow *row, int x) {
  LwCellPlace start = cell_place(row, x);
  return (LwSpan){row->span.offset + start.bytes, cell_place(row, x + 1).bytes - start.bytes,
                  row->span.line, row->span.column + (int)start.columns};
}

LwLevel *lw_level_new(const char *id) {
  LwLevel *level = g_new0(LwLevel, 1);
  g_atomic_ref_count_init(&level->references);
  level->id = g_strdup(id);
  level->properties = lw_value_new(LW_VALUE_RECORD);
  level->statements = lw_statements_new();
  return level;
}

LwLevel *lw_level_new_whole(const GString *text) {
  LwLevel *level = lw_level_new("1");
  level->span = (LwSpan){0, text->len, 1, 1};
  return level;
}

LwLevel *lw_level_ref(const LwLevel *level) {
  LwLevel *shared = (LwLevel *)level;
  g_atomic_ref_count_inc(&shared->references);
  return shared;
}

void lw_level_unref(LwLevel *level) {
  if (!g_atomic_ref_count_dec(&level->references))
    return;
  for (int i = 0; i < level->n_grids; i++)
    g_ptr_array_unref(level->grids[i].rows);

  lw_value_unref(level->properties);
  g_array_unref(level->statements);
  g_clear_pointer(&level->syntax, lw_value_unref);
  g_clear_pointer(&level->pack, lw_value_unref);
  if (level->model)
    g_atomic_rc_box_release_full(level->model, level->clear_model);
  g_clear_error(&level->refusal);
  if (level->links)
    g_atomic_rc_box_release_full(level->links, level->clear_links);
  g_strfreev(level->linked_paths);
  g_free(level->id);
  g_free(level->title);
  g_strfreev(level->silenced);
  g_free(level);
}

LwGrid *lw_level_add_grid(LwLevel *level, const char *name, LwSymbol blank) {
  g_assert(level->n_grids < LW_MAX_GRIDS);
  LwGrid *grid = &level->grids[level->n_grids++];
  *grid = (LwGrid){name, blank, g_ptr_array_new_with_free_func(unref_row)};
  return grid;
}

gboolean lw_level_silences(const LwLevel *level, const char *rule) {
  return level->silenced && g_strv_contains((const char *const *)level->silenced, rule);
}

int lw_level_find_grid(const LwLevel *level, const char *name) {
  for (int i = 0; i < level->n_grids; i++)
    if (g_str_equal(level->grids[i].name, name))
      return i;
  return -1;
}

/* Shares the rows, so it costs the level's height and not its area. */
static LwLevel *copy_level(const LwLevel *level) {
  LwLevel *copy = g_new0(LwLevel, 1);
  g_atomic_ref_count_init(&copy->references);
  copy->id = g_strdup(level->id);
  copy->title = g_strdup(level->title);
  copy->silenced = g_strdupv(level->silenced);
  copy->span = level->span;
  copy->width = level->width;
  copy->height = level->height;
  copy->properties = lw_value_ref(level->properties);
  copy->statements = g_array_ref(level->statements);
  copy->syntax = level->syntax ? lw_value_ref(level->syntax) : NULL;
  copy->pack = level->pack ? lw_value_ref(level->pack) : NULL;
  copy->model = level->model ? g_atomic_rc_box_acquire(level->model) : NULL;
  copy->clear_model = level->clear_model;
  copy->difficulty = level->difficulty;
  copy->artwork = level->artwork;
  copy->refusal = level->refusal ? g_error_copy(level->refusal) : NULL;

  for (int i = 0; i < level->n_grids; i++) {
    const LwGrid *grid = &level->grids[i];
    g_ptr_array_extend(lw_level_add_grid(copy, grid->name, grid->blank)->rows, grid->rows, ref_row,
                       NULL);
  }
  return copy;
}

LwLevel *lw_level_link(const LwLevel *level, gpointer links, GDestroyNotify clear, char **paths) {
  LwLevel *copy = copy_level(level);
  copy->links = links;
  copy->clear_links = clear;
  copy->linked_paths = paths;
  return copy;
}

void lw_level_set_artwork(LwLevel **level, const char *name) {
  if (g_strcmp0((*level)->artwork, name) == 0)
    return;

  if (!g_atomic_ref_count_compare(&(*level)->references, 1)) {
    g_autoptr(LwLevel) shared = *level;
    *level = lw_level_link(shared, shared->links ? g_atomic_rc_box_acquire(shared->links) : NULL,
                           shared->clear_links, g_strdupv(shared->linked_paths));
    (*level)->byte_order_mark = shared->byte_order_mark;
  }
  (*level)->artwork = g_intern_string(name);
}

LwRow *lw_level_unshare_row(LwLevel **level, int grid, int y) {
  if (!g_atomic_ref_count_compare(&(*level)->references, 1)) {
    LwLevel *shared = *level;
    *level = copy_level(shared);
    lw_level_unref(shared);
  }
  gpointer *slot = &(*level)->grids[grid].rows->pdata[y];
  LwRow *row = *slot;
  if (g_atomic_ref_count_compare(&row->references, 1))
    return row;

  LwRow *copy = lw_row_new(row->length, row->span);
  memcpy(copy->cells, row->cells, row->length * sizeof(LwSymbol));
  copy->places = g_memdup2(row->places, (row->length + 1) * sizeof(LwCellPlace));
  copy->needs_gap = row->needs_gap;
  copy->symbols = row->symbols;
  unref_row(row);
  *slot = copy;
  return copy;
}

char *lw_grid_row_text(const LwGrid *grid, int y, int width) {
  GString *text = g_string_sized_new(width);
  for (int x = 0; x < width; x++)
    g_string_append_unichar(text, lw_grid_get(grid, x, y));
  return g_string_free(text, FALSE);
}
