/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/mend.h"

#include <glib/gi18n.h>

#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/drift.h"
#include "engine/games/anemone/mend-ways.h"

#define TRIAL_NODES 8000

static gboolean is_open_water(const LwProposalRequest *request, const LwSeaWorld *world,
                              LwPoint cell) {
  LwSymbol symbol = lw_grid_get(&request->level->grids[LW_SEA_LAYOUT], cell.x, cell.y);
  return !lw_objects_find(request->site->objects, LW_SEA_LAYOUT, symbol) &&
         !lw_sea_touches_spike(world, (LwVector){cell.x, cell.y});
}

/* Proposes @symbol for each open cell of @cells, or of the whole level if that is NULL. If @old is
 * set, it is moved from there, the nearer the better. */
static void propose_places(const LwProposalRequest *request, const LwSeaWorld *world,
                           LwSymbol symbol, const guint8 *cells, const LwPoint *old) {
  LwPoint other_end = symbol == LW_SEA_GOAL ? world->start : world->goal;
  for (LwPoint cell = {0, 0}; cell.y < world->height; cell.y++) {
    for (cell.x = 0; cell.x < world->width; cell.x++) {
      if ((cells && !cells[cell.y * world->width + cell.x]) || !is_open_water(request, world, cell))
        continue;

      GArray *changes = lw_changes_new();
      lw_changes_put(changes, lw_site_change(request->site, LW_SEA_LAYOUT, cell, symbol));
      if (old)
        lw_changes_put(changes, lw_site_change(request->site, LW_SEA_LAYOUT, *old, 0));
      int remaining = old ? lw_point_distance(cell, *old)
                          : world->width + world->height - lw_point_distance(cell, other_end);
      lw_propose(request, (LwProposal){changes, .remaining = MAX(remaining, 0) * LW_CELL_PRICE});
    }
  }
}

static void propose_removing_fish(const LwProposalRequest *request, const LwSeaWorld *world) {
  const LwGrid *grid = &request->level->grids[LW_SEA_ENTITIES];
  for (guint i = 0; i < world->patrols.count; i++) {
    const LwSeaPatrol *patrol = lw_sea_patrol(world, i);
    GArray *changes = lw_changes_new();
    for (int y = 0; y < world->height && patrol->harmful; y++)
      for (int x = 0; x < world->width; x++)
        if (lw_grid_get(grid, x, y) == patrol->symbol)
          lw_changes_put(changes, (LwCellChange){x, y, LW_SEA_ENTITIES, LW_NO_OBJECT});
    lw_propose(request, (LwProposal){changes, .remaining = 0});
  }
}

static void propose(const LwProposalRequest *request) {
  g_autoptr(LwValue) rules = lw_kind_plain_rules(&lw_anemone_file_kind);
  g_autoptr(LwSeaWorld) world = lw_sea_world_new(request->level, &(LwSetup){.rules = rules}, NULL);
  if (request->scope != LW_PROPOSE_OBJECTS) {
    if (world && world->has_goal)
      lw_sea_propose_terrain(request, world);
    return;
  }

  if (!world) {
    world = lw_sea_world_new(request->level, &(LwSetup){.picture_only = TRUE}, NULL);
    if (request->level == request->site->level)
      propose_places(request, world, LW_SEA_START, NULL, NULL);
    return;
  }

  propose_removing_fish(request, world);
  g_autofree guint8 *reached = lw_sea_drift(world, request->budget);
  propose_places(request, world, LW_SEA_GOAL, reached, world->has_goal ? &world->goal : NULL);
}

static void obstruct(const LwProposalRequest *request, LwPoint cell) {
  const LwLevel *level = request->level;
  if (!lw_level_contains(level, cell.x, cell.y))
    return;

  const LwMendSite *site = request->site;
  LwSymbol symbol = lw_grid_get(&level->grids[LW_SEA_LAYOUT], cell.x, cell.y);
  if (!lw_objects_find(site->objects, LW_SEA_LAYOUT, symbol))
    lw_propose_one(request, lw_site_change(site, LW_SEA_LAYOUT, cell, LW_SEA_WALL), 0);
  lw_propose_one(request, lw_site_change(site, LW_SEA_CURRENTS, cell, 0), 0);
}

static const char *words_for_removal(LwCellChange change, const LwObject *old) {
  switch (change.grid) {
  case LW_SEA_CURRENTS:
    return _("Remove the current at %s");
  case LW_SEA_HAZARDS:
    return _("Remove the spike at %s");
  case LW_SEA_ENTITIES:
    return _("Remove the fish at %s");
  default:
    return old && old->symbol == LW_SEA_GOAL ? _("Take the goal away from %s")
                                             : _("Open the wall at %s");
  }
}

static const char *words_for_current(const LwObject *current) {
  g_autoptr(LwValue) parsed = NULL;
  LwSeaEntry entry = lw_sea_object_entry(current, &parsed);
  if (entry.dx != 0)
    return entry.dx < 0 ? _("Let a current flow left at %s") : _("Let a current flow right at %s");
  return entry.dy < 0 ? _("Let a current flow up at %s") : _("Let a current flow down at %s");
}

static const char *words_for(const LwMendSite *site, LwCellChange change) {
  const LwObject *new = lw_site_new_object(site, change);
  if (!new)
    return words_for_removal(change, lw_site_old_object(site, change));
  if (change.grid == LW_SEA_CURRENTS)
    return words_for_current(new);
  if (new->symbol == LW_SEA_WALL)
    return _("Add a wall at %s");
  return new->symbol == LW_SEA_GOAL ? _("Put the goal at %s") : _("Put the start at %s");
}

static char *describe(const LwMendSite *site, LwCellChange change, const char *place) {
  return g_strdup_printf(words_for(site, change), place);
}

const LwMending lw_sea_mending = {
    .trial_nodes = TRIAL_NODES,
    .propose = propose,
    .oddness = lw_sea_oddness,
    .describe = describe,
    .obstruct = obstruct,
};
