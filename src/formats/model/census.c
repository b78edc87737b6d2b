/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/census.h"

#define LANES 4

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

static LwCensus *take_census(const LwGrid *grid, gboolean rough) {
  LwCensus *census = g_new0(LwCensus, 1);
  census->others = g_hash_table_new(NULL, NULL);
  guint lanes[LANES][128] = {{0}};
  LwSymbolSet present = {{0}};
  for (guint y = 0; y < grid->rows->len; y++) {
    const LwRow *row = grid->rows->pdata[y];
    if (rough && !row->places)
      present = (LwSymbolSet){
          {present.bits[0] | row->symbols.bits[0], present.bits[1] | row->symbols.bits[1]}};
    else
      count_row(census, row, lanes);
  }

  for (guint symbol = 1; symbol < G_N_ELEMENTS(census->ascii); symbol++) {
    census->ascii[symbol] = lw_symbol_set_has(&present, symbol);
    for (int lane = 0; lane < LANES; lane++)
      census->ascii[symbol] += lanes[lane][symbol];
  }
  return census;
}

LwCensus *lw_census_new(const LwGrid *grid) {
  return take_census(grid, FALSE);
}

LwCensus *lw_census_new_rough(const LwGrid *grid) {
  return take_census(grid, TRUE);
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

gboolean lw_grid_find_next_of(const LwGrid *grid, const LwSymbolSet *wanted, int *x, int *y) {
  int column = *x + 1;
  for (const LwRow *row; (row = lw_grid_row(grid, *y)); (*y)++, column = 0) {
    for (int end = lw_symbol_sets_meet(&row->symbols, wanted) ? row->length : 0; column < end;
         column++) {
      if (lw_symbol_set_has(wanted, row->cells[column])) {
        *x = column;
        return TRUE;
      }
    }
  }
  return FALSE;
}

gboolean lw_grid_find_next(const LwGrid *grid, LwSymbol symbol, int *x, int *y) {
  LwSymbolSet wanted = {{0}};
  lw_symbol_set_add(&wanted, symbol ? symbol : grid->blank);
  if (!symbol)
    wanted = (LwSymbolSet){{~wanted.bits[0], ~wanted.bits[1]}};
  while (lw_grid_find_next_of(grid, &wanted, x, y))
    if (!symbol || lw_grid_get(grid, *x, *y) == symbol)
      return TRUE;
  return FALSE;
}
