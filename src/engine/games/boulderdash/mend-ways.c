/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ways are found on a scene: the cave at one moment, in which the player digs through dirt for
 * nothing and pays to have an obstacle turned to dirt. The first scene is the start, with only
 * walls for obstacles. If nothing is walled off there, rocks count as well, and the second scene is
 * where the solver's best attempt ended. */
#include "engine/games/boulderdash/mend-ways.h"

#include <string.h>

#include "engine/search/priced-map.h"

#define MOST_WAYS 8
#define NODES_A_SCENE 200
#define DIAMONDS_FROM_A_BUTTERFLY 9

typedef struct {
  const LwProposalRequest *request;
  const LwCaveWorld *world;
  guint8 *cells; /* LwElement */
  int player;
  int needed; /* The diamonds that he has yet to take. */
  gboolean rocks_block;
} Scene;

LwCellChange lw_cave_change_to(const LwMendSite *site, LwPoint cell, LwElement element) {
  return lw_site_change(site, 0, cell,
                        (guchar)lw_element_symbol(lw_cave_dialect(site->level), element));
}

/* A cell is missed the more, the more of its like there are round it. */
int lw_cave_oddness(const LwMendSite *site, LwCellChange change) {
  const LwGrid *grid = &site->level->grids[0];
  int count = 0;
  for (int direction = 0; direction < LW_N_DIRECTIONS; direction++) {
    LwPoint cell = lw_point_beside(lw_change_cell(change), direction);
    count += lw_cave_is_inside(site->level, cell) &&
             lw_grid_get(grid, cell.x, cell.y) == lw_grid_get(grid, change.x, change.y);
  }
  return MIN(2 * count, LW_MOST_ODDNESS);
}

static gboolean is_wall(int element) {
  return element >= LW_BD_BRICK && element <= LW_BD_BLACKNESS;
}

static gboolean is_rock(int element) {
  return lw_cave_is_stone(element) && !lw_cave_is_diamond(element);
}

static gboolean is_exit(int element) {
  return element >= LW_BD_HIDDEN_EXIT && element <= LW_BD_OPEN_EXIT;
}

static gboolean is_obstacle(const Scene *scene, int cell) {
  return is_wall(scene->cells[cell]) || (scene->rocks_block && is_rock(scene->cells[cell]));
}

static int worth_in_diamonds(int element) {
  return lw_cave_is_butterfly(element) ? DIAMONDS_FROM_A_BUTTERFLY : lw_cave_is_diamond(element);
}

/* Only an obstacle that was there from the start can be taken out of the level. */
static gboolean can_remove(const Scene *scene, int cell) {
  LwPoint point = lw_cave_point(scene->world, cell);
  const LwMendSite *site = scene->request->site;
  return scene->cells[cell] == scene->world->cave.cells[cell] &&
         lw_cave_is_inside(site->level, point) &&
         lw_site_allows(site, lw_cave_change_to(site, point, LW_BD_DIRT));
}

typedef struct {
  int lacking; /* Diamonds. */
  gboolean misses_exit;
} Shortfall;

/* Marks in @reached, which is zeroed, where the player can walk. */
static Shortfall walk(const Scene *scene, guint8 *reached) {
  const LwCaveNeighbours *neighbours = lw_cave_neighbours(scene->world);
  g_autofree int *stack = g_new(int, scene->world->n_cells);
  Shortfall shortfall = {scene->needed, TRUE};
  int depth = 0;
  stack[depth++] = scene->player;
  reached[scene->player] = TRUE;

  while (depth > 0) {
    int cell = stack[--depth];
    shortfall.lacking = MAX(shortfall.lacking - worth_in_diamonds(scene->cells[cell]), 0);
    shortfall.misses_exit &= !is_exit(scene->cells[cell]);
    for (int side = 0; side < LW_BD_N_DIRECTIONS && !is_exit(scene->cells[cell]); side++) {
      int next = neighbours[cell].to[side];
      if (reached[next] || is_obstacle(scene, next))
        continue;
      reached[next] = TRUE;
      stack[depth++] = next;
    }
  }
  return shortfall;
}

static int guess_remaining(const Scene *scene, const GArray *changes) {
  const LwCaveWorld *world = scene->world;
  g_autofree guint8 *cells = g_memdup2(scene->cells, world->n_cells);
  g_autofree guint8 *reached = g_malloc0(world->n_cells);
  for (guint i = 0; i < changes->len; i++)
    cells[lw_changes_get(changes, i).y * world->cave.width + lw_changes_get(changes, i).x] =
        LW_BD_DIRT;

  Scene changed = *scene;
  changed.cells = cells;
  Shortfall shortfall = walk(&changed, reached);
  return (shortfall.misses_exit + (shortfall.lacking > 0)) * LW_CELL_PRICE + shortfall.lacking;
}

static void add_steps_into(const Scene *scene, LwPricedMap *map, int cell) {
  LwToll toll = {0};
  if (is_obstacle(scene, cell)) {
    if (!can_remove(scene, cell))
      return;
    const LwMendSite *site = scene->request->site;
    LwCellChange change = lw_cave_change_to(site, lw_cave_point(scene->world, cell), LW_BD_DIRT);
    toll = lw_toll_with(toll, change, lw_cave_oddness(site, change));
  }

  for (int side = 0; side < LW_BD_N_DIRECTIONS; side++) {
    int from = lw_cave_neighbours(scene->world)[cell].to[side];
    if (!is_exit(scene->cells[from]))
      lw_priced_map_add_step(map, from, cell, toll);
  }
}

static void propose_ways_to(const Scene *scene, const LwPricedMap *map, guint target) {
  g_autofree LwFare *outward = lw_priced_map_fares_from(map, scene->player);
  g_autofree LwFare *homeward = lw_priced_map_fares_to(map, target);
  g_autoptr(GPtrArray) ways = lw_priced_map_list_ways(map, outward, homeward, MOST_WAYS);
  for (guint i = 0; i < ways->len; i++)
    lw_propose(scene->request, (LwProposal){g_array_ref(ways->pdata[i]),
                                            .remaining = guess_remaining(scene, ways->pdata[i])});
}

/* Returns whether @scene falls short. The two places after the cells stand for any exit, and for
 * any diamond that is out of reach. */
static gboolean propose_ways(const Scene *scene) {
  int n_cells = scene->world->n_cells;
  g_autofree guint8 *reached = g_malloc0(n_cells);
  Shortfall shortfall = walk(scene, reached);
  lw_budget_spend(scene->request->budget, NODES_A_SCENE);

  g_autoptr(LwPricedMap) map = lw_priced_map_new(n_cells + 2);
  for (int cell = 0; cell < n_cells; cell++) {
    add_steps_into(scene, map, cell);
    if (is_exit(scene->cells[cell]))
      lw_priced_map_add_step(map, cell, n_cells, (LwToll){0});
    if (!reached[cell] && worth_in_diamonds(scene->cells[cell]) > 0)
      lw_priced_map_add_step(map, cell, n_cells + 1, (LwToll){0});
  }

  if (shortfall.misses_exit)
    propose_ways_to(scene, map, n_cells);
  if (shortfall.lacking > 0)
    propose_ways_to(scene, map, n_cells + 1);
  return shortfall.misses_exit || shortfall.lacking > 0;
}

/* Plays the solver's best attempt for as long as the player lives. */
static LwCaveState *replay_attempt(const LwProposalRequest *request, const LwCaveWorld *world) {
  const GByteArray *inputs = request->failure->inputs;
  LwCaveState *state = g_malloc0(world->state_size);
  LwTwister twister = world->cave.random;
  LwCaveDice dice = {.twister = &twister};
  lw_cave_start(world, state);
  for (guint i = 0; i < inputs->len && state->outcome == LW_OUTCOME_PLAYING; i++)
    lw_cave_tick(world, state, &dice, inputs->data[i], NULL);
  return state;
}

/* The likeliest cells lie near where the attempt ended, or stand out from their surroundings. */
static void propose_every_cell(const Scene *scene, LwPoint end) {
  for (int cell = 0; cell < scene->world->n_cells; cell++) {
    LwPoint point = lw_cave_point(scene->world, cell);
    gboolean is_empty = scene->cells[cell] == LW_BD_EMPTY;
    if ((is_empty || is_obstacle(scene, cell)) && can_remove(scene, cell))
      lw_propose_one(scene->request, lw_cave_change_to(scene->request->site, point, LW_BD_DIRT),
                     lw_point_distance(point, end) / 4 +
                         (is_wall(scene->cells[cell]) ? 0 : LW_CELL_PRICE));
  }
}

void lw_cave_propose_terrain(const LwProposalRequest *request, const LwCaveWorld *world) {
  g_autofree LwCaveState *first = g_malloc0(world->state_size);
  g_autofree LwCaveState *last = replay_attempt(request, world);
  lw_cave_start(world, first);
  Scene start = {request, world, first->cells, first->player, .needed = first->required};

  if (request->scope == LW_PROPOSE_EVERY_CELL) {
    start.rocks_block = TRUE;
    propose_every_cell(&start, lw_cave_point(world, last->player));
    return;
  }

  if (propose_ways(&start) && request->failure->verdict == LW_VERDICT_UNWINNABLE &&
      request->proposals->len > 0)
    return;

  start.rocks_block = TRUE;
  propose_ways(&start);
  propose_ways(&(Scene){request, world, last->cells, last->player,
                        MAX(last->required - last->diamonds, 0), .rocks_block = TRUE});
}
