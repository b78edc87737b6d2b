/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stays fixed while a JSON level is played. */
#include <glib/gi18n.h>

#include "engine/games/anemone/physics.h"
#include "formats/model/census.h"
#include "formats/text/error.h"

static LwVector place_of(const LwSeaEntry *entry, int x, int y) {
  return (LwVector){isnan(entry->x) ? x : CLAMP(entry->x, -LW_SEA_FAR, LW_SEA_FAR),
                    isnan(entry->y) ? y : CLAMP(entry->y, -LW_SEA_FAR, LW_SEA_FAR)};
}

/* The symbols of the entries of @kind, or with LW_SEA_NOTHING of all. */
static LwSymbolSet symbols_of(const LwSeaLegend *legend, LwSeaKind kind) {
  LwSymbolSet set = {{0}};
  for (guint i = 0; i < legend->entries->len; i++) {
    const LwSeaEntry *entry = &g_array_index(legend->entries, LwSeaEntry, i);
    if (entry->symbol && (kind == LW_SEA_NOTHING || entry->kind == kind))
      lw_symbol_set_add(&set, entry->symbol);
  }
  return set;
}

/* Steps in reading order through the cells that have an entry and may be @wanted. Start with *@x
 * at -1. */
static const LwSeaEntry *next_entry(const LwGrid *grid, const LwSeaLegend *legend,
                                    const LwSymbolSet *wanted, int *x, int *y) {
  while (lw_grid_find_next_of(grid, wanted, x, y)) {
    const LwSeaEntry *entry = lw_sea_legend_find(legend, lw_grid_get(grid, *x, *y));
    if (entry)
      return entry;
  }
  return NULL;
}

static void clear_route(gpointer data) {
  g_array_unref(((LwSeaRoute *)data)->waypoints);
}

GArray *lw_sea_find_routes(const LwLevel *level, const LwSeaLegend *legend) {
  GArray *routes = g_array_new(FALSE, FALSE, sizeof(LwSeaRoute));
  g_array_set_clear_func(routes, clear_route);
  g_autofree GArray **waypoints = g_new0(GArray *, legend->entries->len + 1);
  int x = -1;
  int y = 0;
  LwSymbolSet fish = symbols_of(legend, LW_SEA_FISH);
  for (const LwSeaEntry *entry;
       (entry = next_entry(&level->grids[LW_SEA_ENTITIES], legend, &fish, &x, &y));) {
    if (entry->kind != LW_SEA_FISH)
      continue;
    GArray **own = &waypoints[entry - (const LwSeaEntry *)legend->entries->data];
    if (!*own) {
      *own = g_array_new(FALSE, FALSE, sizeof(LwVector));
      g_array_append_vals(routes, &(LwSeaRoute){entry, *own}, 1);
    }
    LwVector place = place_of(entry, x, y);
    g_array_append_val(*own, place);
  }
  return routes;
}

static gboolean has_strays(const LwSeaLegend *legend) {
  for (guint i = 0; i < legend->entries->len; i++)
    if (lw_sea_is_stray(&g_array_index(legend->entries, LwSeaEntry, i)))
      return TRUE;
  return FALSE;
}

static void find_strays(LwSeaWorld *world, LwSeaGrid grid) {
  const LwLevel *level = world->level;
  if (!has_strays(&world->legends[grid]))
    return;
  if (grid == LW_SEA_CURRENTS)
    world->moved_currents = g_hash_table_new(NULL, NULL);
  int x = -1;
  int y = 0;
  LwSymbolSet all = symbols_of(&world->legends[grid], LW_SEA_NOTHING);
  for (const LwSeaEntry *entry;
       (entry = next_entry(&level->grids[grid], &world->legends[grid], &all, &x, &y));) {
    LwSeaStray stray = {entry, place_of(entry, x, y)};
    LwPoint cell = {lw_sea_cell(stray.place.x), lw_sea_cell(stray.place.y)};
    if (entry->kind == LW_SEA_CURRENT && lw_level_contains(level, cell.x, cell.y) &&
        !lw_sea_current_at(world, cell.x, cell.y))
      g_hash_table_insert(world->moved_currents,
                          GINT_TO_POINTER(cell.y * level->width + cell.x + 1), (gpointer)entry);
    else if ((entry->kind == LW_SEA_SPIKE || entry->kind == LW_SEA_GRASS) && lw_sea_is_stray(entry))
      g_array_append_val(world->strays, stray);
  }
}

static gboolean find_last(const LwLevel *level, LwSymbol symbol, LwPoint *last) {
  gboolean found = FALSE;
  for (LwPoint cell = {-1, 0};
       lw_grid_find_next(&level->grids[LW_SEA_LAYOUT], symbol, &cell.x, &cell.y); found = TRUE)
    *last = cell;
  return found;
}

LwSeaWorld *lw_sea_world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwSeaWorld) world = g_new0(LwSeaWorld, 1);
  world->level = lw_level_ref(level);
  world->seed = setup->seed;
  world->strays = g_array_new(FALSE, FALSE, sizeof(LwSeaStray));
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++) {
    lw_sea_legend_init(&world->legends[grid], level, grid);
    find_strays(world, grid);
  }
  world->routes = lw_sea_find_routes(level, &world->legends[LW_SEA_ENTITIES]);
  world->has_goal = find_last(level, LW_SEA_GOAL, &world->goal);
  world->start = setup->cell;
  world->has_start = setup->from_cell || find_last(level, LW_SEA_START, &world->start);
  if (setup->picture_only)
    return g_steal_pointer(&world);

  if (!world->has_start) {
    lw_fail(error, LW_ERROR_INVALID, _("The level cannot be played: it has no player start"));
    return NULL;
  }
  if (setup->from_cell && lw_sea_is_solid(world, setup->cell.x, setup->cell.y)) {
    lw_fail(error, LW_ERROR_INVALID, _("The player cannot start inside a wall, at %d,%d"),
            setup->cell.x, setup->cell.y);
    return NULL;
  }
  if (lw_value_number(lw_value_get(setup->rules, "calm"), 0) == 0)
    lw_sea_make_ambient_flow(world);
  return g_steal_pointer(&world);
}

void lw_sea_world_free(LwSeaWorld *world) {
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
    lw_sea_legend_clear(&world->legends[grid]);
  g_array_unref(world->routes);
  g_array_unref(world->strays);
  g_clear_pointer(&world->moved_currents, g_hash_table_unref);
  g_free(world->ambient);
  lw_level_unref(world->level);
  g_free(world);
}

gboolean lw_sea_touches_spike(const LwSeaWorld *world, LwVector place) {
  /* A spike's edges kill too, so on a line between cells both count. */
  int right = lw_sea_cell(place.x);
  int bottom = lw_sea_cell(place.y);
  for (int y = bottom - (bottom == place.y); y <= bottom; y++) {
    for (int x = right - (right == place.x); x <= right; x++) {
      const LwSeaEntry *entry = lw_sea_entry_at(world, LW_SEA_HAZARDS, x, y);
      if (entry && entry->kind == LW_SEA_SPIKE && !lw_sea_is_stray(entry))
        return TRUE;
    }
  }
  for (guint i = 0; i < world->strays->len; i++) {
    const LwSeaStray *stray = &g_array_index(world->strays, LwSeaStray, i);
    if (stray->entry->kind == LW_SEA_SPIKE && place.x >= stray->place.x &&
        place.x <= stray->place.x + 1 && place.y >= stray->place.y && place.y <= stray->place.y + 1)
      return TRUE;
  }
  return FALSE;
}
