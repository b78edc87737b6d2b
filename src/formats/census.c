/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/census.h"

#include <string.h>

#define LANES 4
#define EACH_LANE 0x0001000100010001U

static guint64 four_cells(const LwRow *row, int x) {
  guint64 cells = 0;
  memcpy(&cells, row->cells + x, sizeof cells);
  return cells;
}

static void count_row(LwCensus *census, const LwRow *row, guint (*lanes)[128]) {
  int x = 0;
  /* Neighbouring cells count into different tables, so that a run does not wait on one counter. */
  for (; !row->places && x + LANES <= row->length; x += LANES)
    for (int lane = 0; lane < LANES; lane++)
      lanes[lane][row->cells[x + lane]]++;
  for (; x < row->length; x++) {
    LwSymbol symbol = row->cells[x];
    if (symbol < G_N_ELEMENTS(census->ascii))
      lanes[0][symbol]++;
    else
      g_hash_table_insert(census->others, GUINT_TO_POINTER(symbol),
                          GUINT_TO_POINTER(lw_census_count(census, symbol) + 1));
  }
}

LwCensus *lw_census_new(const LwGrid *grid) {
  LwCensus *census = g_new0(LwCensus, 1);
  census->others = g_hash_table_new(NULL, NULL);
  guint lanes[LANES][128] = {{0}};
  for (guint y = 0; y < grid->rows->len; y++)
    count_row(census, grid->rows->pdata[y], lanes);
  for (guint symbol = 0; symbol < G_N_ELEMENTS(census->ascii); symbol++)
    for (int lane = 0; lane < LANES; lane++)
      census->ascii[symbol] += lanes[lane][symbol];
  return census;
}

void lw_census_free(LwCensus *census) {
  g_hash_table_unref(census->others);
  g_free(census);
}

guint lw_census_count(const LwCensus *census, LwSymbol symbol) {
  return symbol < G_N_ELEMENTS(census->ascii)
             ? census->ascii[symbol]
             : GPOINTER_TO_UINT(g_hash_table_lookup(census->others, GUINT_TO_POINTER(symbol)));
}

GArray *lw_census_list(const LwCensus *census) {
  GArray *symbols = g_array_new(FALSE, FALSE, sizeof(LwSymbol));
  guint end = g_hash_table_size(census->others) ? G_MAXUINT16 + 1 : G_N_ELEMENTS(census->ascii);
  for (guint symbol = 0; symbol < end; symbol++)
    if (lw_census_count(census, symbol))
      g_array_append_vals(symbols, &(LwSymbol){symbol}, 1);
  return symbols;
}

/* Whether none of four cells is what lw_grid_find_next() looks for. */
static gboolean none_wanted(guint64 cells, LwSymbol symbol, LwSymbol blank) {
  guint64 difference = cells ^ (symbol ? symbol : blank) * EACH_LANE;
  return symbol ? ((difference - EACH_LANE) & ~difference & EACH_LANE << 15) == 0 : difference == 0;
}

gboolean lw_grid_find_next(const LwGrid *grid, LwSymbol symbol, int *x, int *y) {
  int column = *x + 1;
  for (const LwRow *row; (row = lw_grid_row(grid, *y)); (*y)++, column = 0) {
    while (column + LANES <= row->length &&
           none_wanted(four_cells(row, column), symbol, grid->blank))
      column += LANES;
    for (; column < row->length; column++) {
      if (symbol ? row->cells[column] == symbol : row->cells[column] != grid->blank) {
        *x = column;
        return TRUE;
      }
    }
  }
  return FALSE;
}
