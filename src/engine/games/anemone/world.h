/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a JSON level into the world that its rules play in. */
#pragma once

#include <math.h>

#include "engine/games/anemone/rules/physics.h"
#include "engine/play/rules.h"
#include "formats/anemone/legend.h"

typedef struct {
  const LwSeaEntry *entry;
  GArray *waypoints; /* LwVector, in reading order */
} LwSeaRoute;

extern const LwProperty lw_sea_switches[];

LwSeaWorld *lw_sea_world_new(const LwLevel *level, const LwSetup *setup, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSeaWorld, g_free)

/* A calm world that has the cells of only a small part of its level at a time, so that its cost
 * does not follow the level's area. The fish, the start and the goal are always there. It borrows
 * the level. */
typedef struct LwSeaExcerpt LwSeaExcerpt;

LwSeaExcerpt *lw_sea_excerpt_new(const LwLevel *level);
void lw_sea_excerpt_free(LwSeaExcerpt *excerpt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSeaExcerpt, lw_sea_excerpt_free)

/* The world lasts until the excerpt next has to move. */
const LwSeaWorld *lw_sea_excerpt_get_world(const LwSeaExcerpt *excerpt);
/* Makes the world have all of @cells that lie in the level. Returns whether it had to move. */
gboolean lw_sea_excerpt_cover(LwSeaExcerpt *excerpt, LwRect cells);
/* Whether the level has a wall or a spike in @cell, wherever the world is at present. */
gboolean lw_sea_excerpt_is_blocked(const LwSeaExcerpt *excerpt, LwPoint cell);

/* An LwSeaRoute for each fish of @legend that is in use. */
GArray *lw_sea_find_routes(const LwLevel *level, const LwSeaLegend *legend);
/* Whether any entry puts its thing somewhere other than its cell. */
gboolean lw_sea_has_strays(const LwSeaLegend *legend);

/* What an entry is to the rules, if it is of that kind. */
LwSeaCurrent lw_sea_entry_current(const LwSeaEntry *entry);
int lw_sea_entry_fixture(const LwSeaEntry *entry);
