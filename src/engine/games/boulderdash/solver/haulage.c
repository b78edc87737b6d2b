/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A stone only ever goes down or sideways, so the costs are worked out a row at a time, upwards
 * from the goal: first that of falling or rolling to the row below, and then, in one sweep from
 * each side, that of being pushed to a better place to fall from. */
#include "engine/games/boulderdash/solver/haulage.h"

#define NEVER LW_CAVE_HAUL_NEVER
#define PUSH 7
#define PUSH_OVER_A_HOLE 50 /* more, since the hole has to be filled first */
#define PUSH_IN_A_ROW 8     /* more, for each rock beside it that has to go first */
#define BLOCKED_OUTLET 20
#define OBSTACLE_TO_OUTLET 6
#define HAULAGE_PASSES 8 /* what the whole grid costs, in ticks */

void lw_cave_haulage_init(LwCaveHaulage *haulage, LwCaveSearch *search) {
  *haulage = (LwCaveHaulage){search, .costs = g_new(gint16, search->world->n_cells)};
}

void lw_cave_haulage_clear(LwCaveHaulage *haulage) {
  g_free(haulage->costs);
}

/* What it costs to make way for a stone through @element. */
static inline int toll_of(int element) {
  if (element == LW_BD_SLIME)
    return 6;
  if (lw_cave_is_wall(element) || lw_cave_is_way_out(element) || element == LW_BD_AMOEBA)
    return NEVER;
  if (element == LW_BD_DIRT)
    return 6;
  return lw_cave_is_stone(element) || element == LW_BD_PLAYER;
}

typedef struct {
  const guint8 *cells;
  gint16 *costs;
  int width;
  int n_cells;
  const LwCavePaths *paths; /* only if the goals are the magic walls */
  gint16 tolls[LW_BD_N_ELEMENTS];
} Plan;

/* The cost of a stone that falls on the magic wall at @wall, for which there must be room. */
static int cost_of_outlet(const Plan *plan, int wall) {
  int outlet = wall + plan->width;
  if (outlet >= plan->n_cells || lw_cave_is_wall(plan->cells[outlet]))
    return NEVER;

  int element = plan->cells[outlet];
  int obstacles = lw_cave_paths_reach(plan->paths, outlet) ? plan->paths->ends[outlet].obstacles
                                                           : LW_CAVE_PATH_MAX_OBSTACLES;

  /* A second magic wall would turn the diamond back into a rock. */
  int landing = outlet;
  while (landing + plan->width < plan->n_cells && plan->cells[landing] == LW_BD_EMPTY)
    landing += plan->width;
  gboolean is_blocked = element == LW_BD_ROCK || plan->cells[landing] == LW_BD_MAGIC_WALL;
  return OBSTACLE_TO_OUTLET * obstacles + (is_blocked ? BLOCKED_OUTLET : plan->tolls[element]);
}

static inline int cost_of_push(const Plan *plan, int cell, int step) {
  const guint8 *cells = plan->cells;
  return plan->tolls[cells[cell + step]] + PUSH +
         (cells[cell + plan->width] == LW_BD_EMPTY) * PUSH_OVER_A_HOLE +
         ((cells[cell + step] == LW_BD_ROCK) + (cells[cell - step] == LW_BD_ROCK)) * PUSH_IN_A_ROW +
         (plan->tolls[cells[cell - step]] == NEVER) * NEVER;
}

static void add_pushes(const Plan *plan, int row) {
  gint16 *restrict costs = plan->costs;
  for (int cell = row + 1, cost = costs[row]; cell < row + plan->width - 1; cell++) {
    cost += cost_of_push(plan, cell, -1);
    costs[cell] = (gint16)(cost = MIN(cost, costs[cell]));
  }
  for (int cell = row + plan->width - 2, cost = costs[cell + 1]; cell > row; cell--) {
    cost += cost_of_push(plan, cell, 1);
    costs[cell] = (gint16)(cost = MIN(cost, costs[cell]));
  }
}

/* The cost of a stone at @cell that rolls off a brick wall, to the side of @step. */
static int cost_of_roll(const Plan *plan, int cell, int step) {
  int landing = cell + step + plan->width;
  return 1 + plan->tolls[plan->cells[cell + step]] + plan->tolls[plan->cells[landing]] +
         plan->costs[landing];
}

static void add_rolls(const Plan *plan, int row) {
  for (int cell = row + 1; cell < row + plan->width - 1; cell++)
    if (plan->cells[cell + plan->width] == LW_BD_BRICK) {
      int cost = MIN(cost_of_roll(plan, cell, -1), cost_of_roll(plan, cell, 1));
      plan->costs[cell] = (gint16)MIN(cost, NEVER);
    }
}

/* A stone that rests on a magic wall does not pass it, so the wall's cost goes to the cell two
 * above it. */
static void add_falls(const Plan *plan, int row) {
  for (int cell = row; cell < row + plan->width; cell++) {
    int below = cell + plan->width;
    int ground = below + plan->width;
    int onward = plan->costs[below];
    if (plan->paths && ground < plan->n_cells && plan->cells[ground] == LW_BD_MAGIC_WALL)
      onward = cost_of_outlet(plan, ground) + (plan->cells[below] == LW_BD_ROCK) * BLOCKED_OUTLET;
    plan->costs[cell] = (gint16)MIN(onward + plan->tolls[plan->cells[below]], NEVER);
  }
}

static void work_upwards(const Plan *plan, int lowest_row) {
  for (int row = lowest_row - plan->width; row >= 0; row -= plan->width) {
    add_falls(plan, row);
    add_rolls(plan, row);
    add_pushes(plan, row);
  }
}

/* Starts with the row of @lowest, in which nothing has a way yet. */
static Plan start_plan(LwCaveHaulage *haulage, const guint8 *cells, int lowest) {
  const LwCaveWorld *world = haulage->search->world;
  Plan plan = {cells, haulage->costs, world->cave.width, .n_cells = world->n_cells};
  for (int element = 0; element < LW_BD_N_ELEMENTS; element++)
    plan.tolls[element] = (gint16)toll_of(element);

  haulage->n_cells = (lowest / plan.width + 1) * plan.width;
  for (int cell = haulage->n_cells - plan.width; cell < haulage->n_cells; cell++)
    plan.costs[cell] = NEVER;
  lw_cave_search_charge(haulage->search, 1 + HAULAGE_PASSES * lowest / world->n_cells);
  return plan;
}

void lw_cave_haulage_to_magic_walls(LwCaveHaulage *haulage, const guint8 *cells,
                                    const LwCavePaths *paths) {
  int lowest = haulage->search->world->n_cells - 1;
  while (lowest > 0 && cells[lowest] != LW_BD_MAGIC_WALL)
    lowest--;

  Plan plan = start_plan(haulage, cells, lowest);
  plan.paths = paths;
  work_upwards(&plan, haulage->n_cells - plan.width);
}

void lw_cave_haulage_to_cell(LwCaveHaulage *haulage, const guint8 *cells, int goal) {
  Plan plan = start_plan(haulage, cells, goal);
  plan.costs[goal] = 0;
  if (haulage->n_cells < plan.n_cells)
    add_pushes(&plan, haulage->n_cells - plan.width);
  work_upwards(&plan, haulage->n_cells - plan.width);
}

int lw_cave_haulage_direction(const LwCaveHaulage *haulage, const guint8 *cells, int cell) {
  int width = haulage->search->world->cave.width;
  if (cell >= haulage->n_cells || haulage->costs[cell] >= NEVER)
    return -1;

  int x = cell % width;
  int cost = haulage->costs[cell];
  if (x > 0 && haulage->costs[cell - 1] + toll_of(cells[cell - 1]) + PUSH <= cost)
    return LW_BD_LEFT;
  if (x < width - 1 && haulage->costs[cell + 1] + toll_of(cells[cell + 1]) + PUSH <= cost)
    return LW_BD_RIGHT;
  return cell + width < haulage->n_cells ? LW_BD_DOWN : -1;
}
