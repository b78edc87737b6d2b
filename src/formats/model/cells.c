/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/cells.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

int lw_cells_rows_needed(const LwLevel *level, const GArray *cells, int grid) {
  int rows = 0;
  for (guint i = 0; i < cells->len; i++) {
    const LwCellEdit *cell = &g_array_index(cells, LwCellEdit, i);
    if (cell->grid == grid && cell->symbol != level->grids[grid].blank &&
        lw_level_contains(level, cell->x, cell->y))
      rows = MAX(rows, cell->y + 1);
  }
  return rows;
}

typedef struct {
  const LwRow *row;
  int x;
  LwSymbol symbol;
  LwSymbol blank;
  gboolean is_implied; /* it blanks what is left of a character of two cells */
} RowEdit;

static int compare_places(gconstpointer first, gconstpointer second) {
  const RowEdit *a = first;
  const RowEdit *b = second;
  if (a->row != b->row)
    return a->row->span.offset < b->row->span.offset ? -1 : 1;
  return a->x != b->x ? a->x - b->x : b->is_implied - a->is_implied;
}

/* The edits in the order of the text. Surplus cells that are written can be edited too. */
static GArray *sort_into_rows(const LwLevel *level, const GArray *cells, GError **error) {
  g_autoptr(GArray) edits = g_array_sized_new(FALSE, FALSE, sizeof(RowEdit), cells->len);
  for (guint i = 0; i < cells->len; i++) {
    const LwCellEdit *cell = &g_array_index(cells, LwCellEdit, i);
    g_assert(cell->grid < level->n_grids);
    const LwGrid *grid = &level->grids[cell->grid];
    RowEdit edit = {lw_grid_row(grid, cell->y), cell->x, cell->symbol, grid->blank, FALSE};
    gboolean written = edit.row && cell->x >= 0 && cell->x < edit.row->length;
    if (!written && !lw_level_contains(level, cell->x, cell->y)) {
      lw_fail(error, LW_ERROR_INVALID,
              _("Cell %d,%d is outside the level, which runs from 0,0 to %d,%d"), cell->x, cell->y,
              level->width - 1, level->height - 1);
      return NULL;
    }

    /* A character of two cells stays whole, unless one of them really changes. */
    int other_half = written ? lw_row_other_half(edit.row, edit.x) : -1;
    if (!edit.row || (other_half >= 0 && edit.symbol == edit.row->cells[edit.x]))
      continue;
    g_array_append_val(edits, edit);
    if (other_half >= 0)
      g_array_append_vals(
          edits, &(RowEdit){edit.row, other_half, grid->blank, grid->blank, .is_implied = TRUE}, 1);
  }
  g_array_sort(edits, compare_places); /* stable */
  return g_steal_pointer(&edits);
}

gboolean lw_cells_compile(const LwFormat *format, const LwLevel *level, const GArray *cells,
                          LwPatch *patch, GError **error) {
  g_autoptr(GArray) edits = sort_into_rows(level, cells, error);
  if (!edits)
    return FALSE;

  g_autoptr(GString) spelled = g_string_new(NULL);
  int length = 0; /* of the current row, with what this patch has added to it */
  for (guint i = 0; i < edits->len; i++) {
    const RowEdit *edit = &g_array_index(edits, RowEdit, i);
    const LwRow *row = edit->row;
    if (i == 0 || row != edit[-1].row)
      length = row->length;
    gboolean overruled = i + 1 < edits->len && edit[1].row == row && edit[1].x == edit->x;
    LwSymbol old = edit->x < row->length ? row->cells[edit->x] : edit->blank;
    if (overruled || edit->symbol == old)
      continue;

    g_string_assign(spelled, length == 0 && row->needs_gap ? "  " : "");
    for (; length < edit->x; length++)
      format->spell(edit->blank, spelled);
    length = MAX(length, edit->x + 1);
    if (!format->spell(edit->symbol, spelled))
      return lw_fail(error, LW_ERROR_INVALID, _("“%s” is not a symbol that this format has"),
                     lw_symbol_text(edit->symbol).text);
    LwSpan span = lw_row_cell_span(row, edit->x);
    lw_patch_add(patch, span.offset, span.length, spelled->str, (gssize)spelled->len);
  }
  return TRUE;
}

typedef struct {
  guint level;
  int grid;
  int x;
  int y;
} Cell;

/* The last row of @grid that starts at or before @offset, or -1. */
static int row_before(const LwGrid *grid, gsize offset) {
  int low = 0;
  int high = (int)grid->rows->len;
  while (low < high) {
    int middle = (low + high) / 2;
    if (lw_grid_row(grid, middle)->span.offset <= offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low - 1;
}

/* Starts at @cell's level, since splices come in the order of the text. */
static gboolean find_cell(const LwSource *source, const LwSplice *splice, Cell *cell) {
  while (cell->level + 1 < source->levels->len &&
         lw_source_level(source, cell->level + 1)->span.offset <= splice->offset)
    cell->level++;

  const LwLevel *level = lw_source_level(source, cell->level);
  for (cell->grid = 0; cell->grid < level->n_grids; cell->grid++) {
    cell->y = row_before(&level->grids[cell->grid], splice->offset);
    const LwRow *row = lw_grid_row(&level->grids[cell->grid], cell->y);
    if (row && !row->places && splice->offset + splice->removed <= lw_span_end(row->span)) {
      cell->x = (int)(splice->offset - row->span.offset);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean spell_themselves(const LwFormat *format, const char *bytes, gsize length) {
  g_autoptr(GString) spelled = g_string_new(NULL);
  for (gsize i = 0; i < length; i++) {
    if (i > 0 && bytes[i] == bytes[i - 1])
      continue;
    if (!format->spell((guchar)bytes[i], g_string_truncate(spelled, 0)) || spelled->len != 1)
      return FALSE;
  }
  return TRUE;
}

gboolean lw_cells_follow(LwSource *source, const LwPatch *patch) {
  g_autofree Cell *starts = g_new(Cell, patch->splices->len);
  Cell cell = {0};
  for (guint i = 0; i < patch->splices->len; i++) {
    const LwSplice *splice = &g_array_index(patch->splices, LwSplice, i);
    if (splice->removed != splice->inserted || !find_cell(source, splice, &cell) ||
        !spell_themselves(source->format, source->text->str + splice->offset, splice->removed) ||
        !spell_themselves(source->format, patch->inserted->str + splice->inserted_at,
                          splice->inserted))
      return FALSE;
    starts[i] = cell;
  }

  for (guint i = 0; i < patch->splices->len; i++) {
    const LwSplice *splice = &g_array_index(patch->splices, LwSplice, i);
    LwRow *row = lw_level_unshare_row((LwLevel **)&source->levels->pdata[starts[i].level],
                                      starts[i].grid, starts[i].y);
    for (gsize j = 0; j < splice->inserted; j++)
      row->cells[starts[i].x + j] = (guchar)patch->inserted->str[splice->inserted_at + j];
    if (i + 1 == patch->splices->len || starts[i + 1].y != starts[i].y ||
        starts[i + 1].grid != starts[i].grid || starts[i + 1].level != starts[i].level)
      lw_row_note_symbols(row);
  }
  return TRUE;
}
