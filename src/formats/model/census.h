/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How often each symbol is written in a grid, surplus cells included, and where. */
#pragma once

#include "formats/model/level.h"

typedef struct {
  guint ascii[128];
  GHashTable *others;
} LwCensus;

LwCensus *lw_census_new(const LwGrid *grid);
/* Counts in time that follows the grid's height and not its area. A count then says only whether
 * the symbol occurs. */
LwCensus *lw_census_new_rough(const LwGrid *grid);
void lw_census_free(LwCensus *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCensus, lw_census_free)

guint lw_census_count(const LwCensus *census, LwSymbol symbol);
/* The LwSymbols that occur. */
GArray *lw_census_list(const LwCensus *census);

/* Moves *@x, *@y to the next cell in reading order that has @symbol, or with @symbol 0 that is not
 * blank. Start with *@x at -1. */
gboolean lw_grid_find_next(const LwGrid *grid, LwSymbol symbol, int *x, int *y);
/* Moves *@x, *@y to the next cell in reading order whose symbol may be in @wanted. */
gboolean lw_grid_find_next_of(const LwGrid *grid, const LwSymbolSet *wanted, int *x, int *y);
