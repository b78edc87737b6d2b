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

/* An LwSeaRoute for each fish of @legend that is in use. */
GArray *lw_sea_find_routes(const LwLevel *level, const LwSeaLegend *legend);
/* Whether any entry puts its thing somewhere other than its cell. */
gboolean lw_sea_has_strays(const LwSeaLegend *legend);

/* What an entry is to the rules, if it is of that kind. */
LwSeaCurrent lw_sea_entry_current(const LwSeaEntry *entry);
int lw_sea_entry_fixture(const LwSeaEntry *entry);
