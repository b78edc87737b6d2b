/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps from a template to a map: its terrain, then the start and the exits, then what is
 * rolled for. Each has random numbers of its own, so a changed chance leaves the terrain alone. */
#pragma once

#include "engine/games/hworld/hworld.h"
#include "engine/generate/flood-fill.h"
#include "engine/generate/regions.h"
#include "formats/text/error.h"

#define LW_HW_NOWHERE ((LwPoint){-1, -1})

/* A level that is being made. Its start is LW_HW_NOWHERE until something has chosen it. */
typedef struct {
  const LwHwTemplate *template;
  const LwHwSections *beings; /* or NULL */
  const LwLevel *layout;      /* a `file` level's, or a house's chamber; or NULL */
  LwPoint layout_corner;      /* where that is on the map */
  LwMap *map;
  LwRandom random;
} LwHwSite;

/* Each of these makes all of the terrain. The first four leave it in one region. */
void lw_hw_grow_forest(LwHwSite *site);
void lw_hw_build_house(LwHwSite *site);
void lw_hw_hollow_cave(LwHwSite *site);
void lw_hw_dig_rooms(LwHwSite *site);
/* Copies the layout's terrain, start and exits to its corner. */
void lw_hw_stamp_layout(LwHwSite *site);
/* The chain that the layout has on the map's @square, or NULL. */
const LwHwChain *lw_hw_chain_at(const LwHwSite *site, LwPoint square);

/* @gates are the LwPoints on the map's edge that roads lead to. */
void lw_hw_found_villages(LwHwSite *site, const LwPoint *gates, int n_gates);

/* Adds the start and the exits that a layout has not given. */
gboolean lw_hw_place_exits(LwHwSite *site, GError **error);
void lw_hw_populate(LwHwSite *site);

/* The biggest cells of which @space holds @count, or else as many as it can of @min_side. */
LwRoomGrid lw_hw_fit_grid(LwRect space, int count, int min_side);
/* lw_rooms_spread() with the grid in the middle of @space. */
GArray *lw_hw_spread(GArray *rooms, LwRoomGrid grid, LwRect space, LwRandom *random);

static inline LwPoint lw_hw_middle(LwRect rect) {
  return (LwPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}
