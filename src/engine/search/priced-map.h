/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map on which a step may first need cells to be changed, at a price. It finds the cheapest ways
 * from one place to another, and so the changes that would join the two. A place is a number from
 * 0, which stands for whatever the game likes, such as a cell and a way of holding on in it. */
#pragma once

#include "engine/search/mending.h"

#define LW_NO_WAY G_MAXUINT32
#define LW_MOST_CHANGES_A_STEP 2

/* What has to be changed before a step can be taken. A zeroed one is free. */
typedef struct {
  guint16 price;
  guint16 count;
  LwCellChange changes[LW_MOST_CHANGES_A_STEP];
} LwToll;

/* Returns @toll with one more change, which costs a cell and its @oddness. */
static inline LwToll lw_toll_with(LwToll toll, LwCellChange change, int oddness) {
  toll.changes[toll.count++] = change;
  toll.price += LW_CELL_PRICE + oddness;
  return toll;
}

typedef struct LwPricedMap LwPricedMap;

LwPricedMap *lw_priced_map_new(guint n_places);
void lw_priced_map_free(LwPricedMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPricedMap, lw_priced_map_free)

void lw_priced_map_add_step(LwPricedMap *map, guint from, guint to, LwToll toll);

/* A place's cheapest way. An array of them, with one for each place, is freed with g_free(). */
typedef struct {
  guint32 price; /* or LW_NO_WAY */
  guint32 step;  /* The map's own. */
} LwFare;

LwFare *lw_priced_map_fares_from(const LwPricedMap *map, guint place);
LwFare *lw_priced_map_fares_to(const LwPricedMap *map, guint place);

/* Returns up to @most different sets of changes, the cheapest first. Each opens a way from the
 * place of @outward to that of @homeward, and costs at most about one cell more than the best. */
GPtrArray *lw_priced_map_list_ways(const LwPricedMap *map, const LwFare *outward,
                                   const LwFare *homeward, guint most);
