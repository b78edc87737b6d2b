/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/solver/hauling.h"

#include "engine/games/boulderdash/solver/tactic-steps.h"

static int haul_direction(const LwTactic *tactic, int cell) {
  return lw_cave_haulage_direction(&tactic->judge->haulage, tactic->walker->state->cells, cell);
}

/* Returns a rock that is cheap to haul and near the player, or -1. */
static int choose_rock(const LwTactic *tactic) {
  const LwCaveHaulage *haulage = &tactic->judge->haulage;
  const LwCavePaths *paths = tactic->paths;
  int spread = 8 + pick(tactic, 80);
  int best = -1;
  int least = LW_CAVE_HAUL_NEVER;
  for (int cell = 0; cell < haulage->n_cells; cell++) {
    if (element_at(tactic, cell) != LW_BD_ROCK || !lw_cave_paths_reach(paths, cell))
      continue;
    int cost = haulage->costs[cell] + paths->ends[cell].steps + pick(tactic, spread);
    if (cost < least) {
      least = cost;
      best = cell;
    }
  }
  return best;
}

/* Digs away what keeps @rock from rolling off the wall that it lies on. */
static void let_roll(const LwTactic *tactic, int rock) {
  int side = pick_side(tactic);
  int landing = beside(tactic, beside(tactic, rock, side), LW_BD_DOWN);
  if (lw_cave_is_wall(element_at(tactic, landing))) {
    side = lw_cave_opposite(side);
    landing = beside(tactic, beside(tactic, rock, side), LW_BD_DOWN);
  }
  if (go_on(tactic, landing) && lw_walker_step(tactic->walker, LW_BD_UP))
    fidget(tactic);
}

/* Digs the shaft that @rock is to fall down, from the bottom, and steps aside. Returns where the
 * rock should land, or -1. */
static int let_fall(const LwTactic *tactic, int rock) {
  if (element_at(tactic, beside(tactic, rock, LW_BD_DOWN)) == LW_BD_BRICK) {
    let_roll(tactic, rock);
    return -1;
  }

  int foot = rock;
  int depth = 0;
  int wanted = pick(tactic, 4) ? MAX_SHAFT : 1 + pick(tactic, 4);
  while (depth < wanted && haul_direction(tactic, foot) == LW_BD_DOWN &&
         is_walkable(element_at(tactic, beside(tactic, foot, LW_BD_DOWN)))) {
    foot = beside(tactic, foot, LW_BD_DOWN);
    depth++;
  }

  int start = foot;
  int climb = depth - 1;
  for (; climb > 0 && element_at(tactic, start) == LW_BD_EMPTY; climb--)
    start = beside(tactic, start, LW_BD_UP);
  if (depth == 0 || !go_on(tactic, start))
    return -1;

  /* Stopping short leaves the rock ready, for when the time has come. */
  if (climb > 0 && pick(tactic, 5) == 0) {
    dig(tactic, LW_BD_UP, climb - 1);
    return -1;
  }

  dig(tactic, LW_BD_UP, climb);
  step_aside(tactic, 1);
  lw_walker_wait(tactic->walker, pick(tactic, 2) ? depth + 1 : 1);
  return foot;
}

/* Clears the track that @rock is to be pushed along, and pushes it. Returns where it ends, or -1.
 */
static int push_along(const LwTactic *tactic, int rock, int direction) {
  int end = rock;
  int length = 0;
  int first_dirt = -1;
  int to_dig = 0;
  while (haul_direction(tactic, end) == direction) {
    end = beside(tactic, end, direction);
    length++;
    if (element_at(tactic, end) != LW_BD_EMPTY && first_dirt < 0)
      first_dirt = end;
    else if (first_dirt >= 0)
      to_dig++;
  }

  if (first_dirt >= 0) {
    if (!go_on(tactic, first_dirt))
      return -1;
    dig(tactic, direction, to_dig);
    if (haul_direction(tactic, end) == LW_BD_DOWN && pick(tactic, 2))
      dig(tactic, LW_BD_DOWN, 1 + pick(tactic, 3));
  }

  if (!go_on(tactic, beside(tactic, rock, lw_cave_opposite(direction))))
    return -1;
  dig(tactic, direction, length);
  return end;
}

void lw_cave_haul_rock(const LwTactic *tactic, int stages) {
  for (int rock = choose_rock(tactic); stages > 0; stages--) {
    int direction = rock < 0 ? -1 : haul_direction(tactic, rock);
    if (direction < 0 || element_at(tactic, rock) != LW_BD_ROCK)
      return;
    rock = direction == LW_BD_DOWN ? let_fall(tactic, rock) : push_along(tactic, rock, direction);
  }
}
