/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells that the player can drift to are known from the real physics, so a step out of them
 * always needs a change. Beyond them a rough rule serves: he rises and sinks freely unless a
 * current is against him, and goes sideways only with a current, which carries him a little further
 * than it reaches. A wall or a spike in the way is removed. */
#include "engine/games/anemone/mend-ways.h"

#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/drift.h"
#include "engine/search/priced-map.h"

#define MOST_WAYS 24
#define COASTING_CELLS 2
#define STRONGEST_NEW_CURRENT 10

/* The strengths of current that carry him sideways, stop him rising, and stop him sinking. */
#define CARRIES 1
#define HOLDS_DOWN 2
#define HOLDS_UP 7

enum { LEFT, RIGHT, UP, DOWN };

typedef struct {
  const LwProposalRequest *request;
  const LwSeaWorld *world;
  const guint8 *reached;
  gint16 currents[LW_N_DIRECTIONS]; /* The object that pushes best in each direction. */
  LwPricedMap *map;
} Chart;

static int count_alike_beside(const LwMendSite *site, LwCellChange change, const LwObject *object) {
  int count = 0;
  for (int direction = 0; direction < LW_N_DIRECTIONS; direction++) {
    LwPoint cell = lw_point_beside(lw_change_cell(change), direction);
    count += lw_grid_get(&site->level->grids[change.grid], cell.x, cell.y) == object->symbol;
  }
  return count;
}

int lw_sea_oddness(const LwMendSite *site, LwCellChange change) {
  const LwObject *new = lw_site_new_object(site, change);
  const LwObject *old = lw_site_old_object(site, change);
  if (new)
    return LW_MOST_ODDNESS - count_alike_beside(site, change, new);
  return old ? count_alike_beside(site, change, old) : 0;
}

static double push_towards(double dx, double dy, int direction) {
  LwPoint step = lw_point_beside((LwPoint){0, 0}, direction);
  return dx * step.x + dy * step.y;
}

/* Picks the strongest straight current for each direction, and of equals the level's own. */
static void choose_currents(Chart *chart) {
  const GPtrArray *objects = chart->request->site->objects->all;
  double best[LW_N_DIRECTIONS] = {0};
  for (guint i = 0; i < objects->len; i++) {
    const LwObject *object = objects->pdata[i];
    if (object->grid != LW_SEA_CURRENTS || object->has_place)
      continue;

    g_autoptr(LwValue) parsed = NULL;
    LwSeaEntry entry = lw_sea_object_entry(object, &parsed);
    for (int direction = 0; direction < LW_N_DIRECTIONS; direction++) {
      double push = push_towards(entry.dx, entry.dy, direction);
      if ((entry.dx != 0 && entry.dy != 0) || push <= best[direction] ||
          push > STRONGEST_NEW_CURRENT)
        continue;
      best[direction] = push;
      chart->currents[direction] = (gint16)i;
    }
  }
}

static guint place_of(const Chart *chart, LwPoint cell) {
  return cell.y * chart->world->width + cell.x;
}

/* Adds @change to *@toll. Returns FALSE if that is not allowed. */
static gboolean charge(const Chart *chart, LwToll *toll, LwCellChange change) {
  const LwMendSite *site = chart->request->site;
  if (toll->count == LW_MOST_CHANGES_A_STEP || !lw_site_allows(site, change))
    return FALSE;
  *toll = lw_toll_with(*toll, change, lw_sea_oddness(site, change));
  return TRUE;
}

static LwCellChange erasure(LwSeaGrid grid, LwPoint cell) {
  return (LwCellChange){cell.x, cell.y, grid, LW_NO_OBJECT};
}

static gboolean has_spike(const LwSeaWorld *world, LwPoint cell) {
  return lw_sea_layer_at(world, world->spike_layer, cell.x, cell.y) != 0;
}

static gboolean charge_for_clearing(const Chart *chart, LwToll *toll, LwPoint cell) {
  const LwSeaWorld *world = chart->world;
  return (!lw_sea_is_solid(world, cell.x, cell.y) ||
          charge(chart, toll, erasure(LW_SEA_LAYOUT, cell))) &&
         (!has_spike(world, cell) || charge(chart, toll, erasure(LW_SEA_HAZARDS, cell)));
}

static gboolean flows_freely(const Chart *chart, LwPoint cell, int direction) {
  const LwSeaCurrent *current = lw_sea_current_at(chart->world, cell.x, cell.y);
  double push = current ? push_towards(current->dx, current->dy, direction) : 0;
  if (direction <= RIGHT)
    return push >= CARRIES;
  return push > (direction == UP ? -HOLDS_DOWN : -HOLDS_UP);
}

/* Adds the steps from @from that go on in @direction, once @toll has set the player going. */
static void add_steps(const Chart *chart, LwPoint from, int direction, LwToll toll) {
  gboolean is_reached = chart->reached[place_of(chart, from)];
  LwPoint to = from;
  for (int i = 0; i < (direction <= RIGHT ? COASTING_CELLS : 1); i++) {
    to = lw_point_beside(to, direction);
    if (!lw_sea_contains(chart->world, to.x, to.y) || !charge_for_clearing(chart, &toll, to))
      return;
    if (toll.count > 0 || !is_reached)
      lw_priced_map_add_step(chart->map, place_of(chart, from), place_of(chart, to), toll);
  }
}

static void add_steps_from(const Chart *chart, LwPoint cell) {
  gboolean is_reached = chart->reached[place_of(chart, cell)];
  for (int direction = 0; direction < LW_N_DIRECTIONS; direction++) {
    /* In a reached cell he may well be drifting, with no current of its own. */
    gboolean is_free = flows_freely(chart, cell, direction);
    if (is_free || is_reached)
      add_steps(chart, cell, direction, (LwToll){0});

    LwToll toll = {0};
    LwCellChange current = {cell.x, cell.y, LW_SEA_CURRENTS, chart->currents[direction]};
    if ((!is_free || is_reached) && charge(chart, &toll, current))
      add_steps(chart, cell, direction, toll);
  }
}

/* The two places after the cells stand for all that he can drift to, and for the goal. */
static void lay_out(Chart *chart, guint origin, guint goal) {
  const LwSeaWorld *world = chart->world;
  LwRect at_goal = {world->goal.x - 1, world->goal.y - 1, 2, 2};
  for (LwPoint cell = {0, 0}; cell.y < world->height; cell.y++) {
    for (cell.x = 0; cell.x < world->width; cell.x++) {
      add_steps_from(chart, cell);
      if (chart->reached[place_of(chart, cell)])
        lw_priced_map_add_step(chart->map, origin, place_of(chart, cell), (LwToll){0});
      if (lw_rect_contains(at_goal, cell))
        lw_priced_map_add_step(chart->map, place_of(chart, cell), goal, (LwToll){0});
    }
  }
}

static gboolean is_near_reach(const Chart *chart, LwPoint cell) {
  for (int y = cell.y - 1; y <= cell.y + 1; y++)
    for (int x = cell.x - 1; x <= cell.x + 1; x++)
      if (lw_sea_contains(chart->world, x, y) && chart->reached[place_of(chart, (LwPoint){x, y})])
        return TRUE;
  return FALSE;
}

static void propose_in_cell(const Chart *chart, LwPoint cell, int remaining) {
  const LwProposalRequest *request = chart->request;
  if (lw_sea_is_solid(chart->world, cell.x, cell.y)) {
    lw_propose_one(request, erasure(LW_SEA_LAYOUT, cell), remaining);
    return;
  }

  if (has_spike(chart->world, cell))
    lw_propose_one(request, erasure(LW_SEA_HAZARDS, cell), remaining);
  if (lw_sea_current_at(chart->world, cell.x, cell.y))
    lw_propose_one(request, erasure(LW_SEA_CURRENTS, cell), remaining);
  for (int side = LEFT; side <= RIGHT; side++)
    if (!flows_freely(chart, cell, side))
      lw_propose_one(request,
                     (LwCellChange){cell.x, cell.y, LW_SEA_CURRENTS, chart->currents[side]},
                     remaining);
}

static void propose_every_cell(const Chart *chart, const LwFare *to_goal) {
  for (LwPoint cell = {0, 0}; cell.y < chart->world->height; cell.y++)
    for (cell.x = 0; cell.x < chart->world->width; cell.x++)
      if (is_near_reach(chart, cell) && to_goal[place_of(chart, cell)].price != LW_NO_WAY)
        propose_in_cell(chart, cell, (int)to_goal[place_of(chart, cell)].price);
}

void lw_sea_propose_terrain(const LwProposalRequest *request, const LwSeaWorld *world) {
  if (g_strcmp0(request->failure->refutation, "dies-at-start") == 0) {
    for (int y = MAX(world->start.y - 1, 0); y <= world->start.y; y++)
      for (int x = MAX(world->start.x - 1, 0); x <= world->start.x; x++)
        if (has_spike(world, (LwPoint){x, y}))
          lw_propose_one(request, erasure(LW_SEA_HAZARDS, (LwPoint){x, y}), 0);
    return;
  }

  guint n_cells = world->width * world->height;
  g_autofree guint8 *reached = lw_sea_drift(world, request->budget);
  g_autoptr(LwPricedMap) map = lw_priced_map_new(n_cells + 2);
  Chart chart = {request, world, reached, .map = map};
  choose_currents(&chart);
  lay_out(&chart, n_cells, n_cells + 1);

  g_autofree LwFare *to_goal = lw_priced_map_fares_to(map, n_cells + 1);
  if (request->scope == LW_PROPOSE_EVERY_CELL) {
    propose_every_cell(&chart, to_goal);
    return;
  }

  g_autofree LwFare *from_start = lw_priced_map_fares_from(map, n_cells);
  g_autoptr(GPtrArray) ways = lw_priced_map_list_ways(map, from_start, to_goal, MOST_WAYS);
  for (guint i = 0; i < ways->len; i++)
    lw_propose(request, (LwProposal){g_array_ref(ways->pdata[i]), .remaining = 0});
}
