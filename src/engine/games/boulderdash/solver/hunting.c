/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A stone has to be let go before its victim is under it. The player does not guess when: he holds
 * the stone until a fly has come, and the walker then takes him back to the right moment. */
#include "engine/games/boulderdash/solver/hunting.h"

#include <stdlib.h>

#include "engine/games/boulderdash/solver/hauling.h"
#include "engine/games/boulderdash/solver/tactic-steps.h"

#define LEAST_SHAFT 3 /* for the player to be clear of a blast at its foot */
#define MAX_AMBUSH_TICKS 80

/* Returns one of the stones that are best placed to fall on @target, or -1. */
static int find_stone_over(const LwTactic *tactic, int target) {
  LwPoint aim = lw_cave_point(tactic->world, target);
  int best = -1;
  int least = G_MAXINT;
  for (int i = 0; i < tactic->paths->n_clear; i++) {
    int under = tactic->paths->order[i];
    int stone = beside(tactic, under, LW_BD_UP);
    if (!is_loose(element_at(tactic, stone)) && element_at(tactic, stone) != LW_BD_DIAMOND)
      continue;

    LwPoint point = lw_cave_point(tactic->world, stone);
    int miss = 3 * abs(point.x - aim.x) + abs(point.y - aim.y) / 2 + (point.y >= aim.y ? 10 : 0) +
               pick(tactic, 16);
    if (miss < least) {
      least = miss;
      best = stone;
    }
  }
  return best;
}

/* Returns how far below the player a fly is in his shaft, or 0 if there is none. */
static int find_fly_in_shaft(const LwTactic *tactic, int least_depth) {
  int cell = tactic->walker->state->player;
  for (int depth = 1; depth <= MAX_SHAFT; depth++) {
    cell = beside(tactic, cell, LW_BD_DOWN);
    if (lw_cave_is_fly(element_at(tactic, cell)) && depth >= least_depth)
      return depth;
    if (element_at(tactic, cell) != LW_BD_EMPTY)
      break;
  }
  return 0;
}

static int count_flies(const LwTactic *tactic) {
  return lw_cave_count_elements(tactic->world, tactic->walker->state).flies;
}

/* The player is holding up a stone. He waits until a fly has come into the shaft, at least
 * @least_depth below him, and then goes back in time to let the stone go so that it hits. */
static void ambush(const LwTactic *tactic, int least_depth, int patience) {
  LwWalker *walker = tactic->walker;
  int first_tick = walker->state->ticks;
  int depth = 0;
  while (patience-- > 0 && depth == 0 && lw_walker_wait(walker, 1))
    depth = find_fly_in_shaft(tactic, least_depth);
  if (depth == 0) {
    lw_walker_take_back(walker, pick(tactic, MIN(walker->state->ticks - first_tick, 8) + 1));
    step_aside(tactic, 1 + pick(tactic, 2));
    lw_walker_linger(walker, 4 + pick(tactic, 8));
    return;
  }

  int n_flies = count_flies(tactic);
  int arrival = walker->state->ticks;
  for (int lead = depth - 2; lead <= depth + 2; lead++) {
    lw_walker_take_back(walker, walker->state->ticks - MAX(arrival - MAX(lead, 0), first_tick));
    step_aside(tactic, 1 + pick(tactic, 2));
    lw_walker_linger(walker, depth + 3);
    if (count_flies(tactic) < n_flies || walker->state->outcome != LW_OUTCOME_PLAYING)
      return;
  }
}

void lw_cave_drop_on(const LwTactic *tactic, int target) {
  int stone = target < 0 ? -1 : find_stone_over(tactic, target);
  if (stone < 0)
    return;

  gboolean is_hunt = lw_cave_is_fly(element_at(tactic, target));
  int rows = lw_cave_point(tactic->world, target).y - lw_cave_point(tactic->world, stone).y;
  int wanted =
      pick(tactic, 2) && rows > 0 ? rows - pick(tactic, 2) : 1 + pick_low(tactic, MAX_SHAFT);
  int foot = beside(tactic, stone, LW_BD_DOWN);
  int depth = 1;
  for (; depth < wanted && is_walkable(element_at(tactic, beside(tactic, foot, LW_BD_DOWN)));
       depth++)
    foot = beside(tactic, foot, LW_BD_DOWN);

  if (!go(tactic, foot, 0))
    return;
  dig(tactic, LW_BD_UP, depth - 1);

  if (is_hunt) {
    ambush(tactic, 2, pick(tactic, MAX_AMBUSH_TICKS));
  } else {
    step_aside(tactic, 1 + pick(tactic, 2));
    lw_walker_linger(tactic->walker, depth + 2 + pick(tactic, 4));
  }
}

static int find_prey(const LwTactic *tactic) {
  int butterfly =
      pick(tactic, 4) ? find_near(tactic, lw_cave_is_butterfly, pick_low(tactic, 12)) : -1;
  return butterfly >= 0 ? butterfly : find_near(tactic, lw_cave_is_fly, pick_low(tactic, 12));
}

void lw_cave_hunt_fly(const LwTactic *tactic) {
  lw_cave_drop_on(tactic, find_prey(tactic));
}

/* Digs up to a fly, and runs. */
void lw_cave_release_fly(const LwTactic *tactic) {
  go(tactic, find_prey(tactic), 1 + pick(tactic, 4));
  fidget(tactic);
  lw_walker_linger(tactic->walker, pick(tactic, 40));
}

static bool is_prize(int element) {
  return lw_cave_is_diamond(element) || lw_cave_is_butterfly(element) ||
         element == LW_BD_MAGIC_WALL;
}

/* Returns a cell that the player may want to get to, and cannot without trouble, or -1. */
static int choose_walled_in(const LwTactic *tactic) {
  const LwCavePaths *paths = tactic->paths;
  int way_out = find_near(tactic, lw_cave_is_way_out, 0);
  gboolean is_shut_out = way_out >= 0 && paths->ends[way_out].obstacles > 0;
  if (tactic->walker->state->gate_open)
    return is_shut_out ? way_out : -1;

  /* A few rocks may be as hard to pass as a wall, but seldom are. */
  guint trouble = pick(tactic, 4) ? LW_CAVE_PATH_WALL_OBSTACLES : 2;
  if (is_shut_out && paths->ends[way_out].obstacles >= trouble && pick(tactic, 2))
    return way_out;

  int found = -1;
  for (int i = paths->n_clear, count = 0; i < paths->count; i++) {
    int cell = paths->order[i];
    if (!is_prize(element_at(tactic, cell)))
      continue;
    if (element_at(tactic, cell) == LW_BD_MAGIC_WALL)
      cell = beside(tactic, cell, LW_BD_DOWN);
    gboolean is_walled_in =
        lw_cave_paths_reach(paths, cell) && paths->ends[cell].obstacles >= trouble;
    if (is_walled_in && pick(tactic, ++count) == 0)
      found = cell;
  }
  return found;
}

static bool can_be_blasted(int element) {
  return element >= LW_BD_BRICK && element <= LW_BD_SLIME && element != LW_BD_STEEL;
}

/* A place for a blast, with the shaft above it. */
typedef struct {
  int cell;
  int height; /* of the shaft: the cells that can be dug, this one included */
  gboolean has_stone;
} Site;

static Site survey_site(const LwTactic *tactic, int cell) {
  Site site = {.cell = cell};
  for (; site.height < MAX_SHAFT && is_walkable(element_at(tactic, cell)); site.height++)
    cell = beside(tactic, cell, LW_BD_UP);
  site.has_stone = is_loose(element_at(tactic, cell));
  return site;
}

/* Returns a site by a wall near @prize. Its height is 0 if there is none. */
static Site choose_site(const LwTactic *tactic, int prize) {
  LwPoint aim = lw_cave_point(tactic->world, prize);
  Site best = {0};
  int least = G_MAXINT;
  for (int i = 0; i < tactic->paths->n_clear; i++) {
    int cell = tactic->paths->order[i];
    if (!can_be_blasted(element_at(tactic, beside(tactic, cell, LW_BD_LEFT))) &&
        !can_be_blasted(element_at(tactic, beside(tactic, cell, LW_BD_RIGHT))) &&
        !can_be_blasted(element_at(tactic, beside(tactic, cell, LW_BD_DOWN))))
      continue;

    Site site = survey_site(tactic, cell);
    LwPoint point = lw_cave_point(tactic->world, cell);
    int miss =
        abs(point.x - aim.x) + abs(point.y - aim.y) + (site.has_stone ? 0 : 3) + pick(tactic, 10);
    if (site.height >= LEAST_SHAFT + !site.has_stone && miss < least) {
      least = miss;
      best = site;
    }
  }
  return best;
}

/* Digs to within a step of a fly, which opens its den. */
static void let_fly_out(const LwTactic *tactic) {
  const LwCaveState *state = tactic->walker->state;
  LwCavePaths *paths = &tactic->judge->paths;
  lw_cave_paths_find(paths, (LwCavePathRequest){state->cells, state->player, LW_CAVE_PATHS_WALKING,
                                                .habit = pick(tactic, 8)});
  LwTactic from_here = *tactic;
  from_here.paths = paths;
  go(&from_here, find_near(&from_here, lw_cave_is_fly, pick_low(tactic, 6)), 1 + pick(tactic, 2));
}

void lw_cave_breach_wall(const LwTactic *tactic) {
  int prize = choose_walled_in(tactic);
  Site site = prize < 0 ? (Site){0} : choose_site(tactic, prize);
  if (site.height == 0)
    return;

  if (!site.has_stone) {
    int rest = site.cell;
    for (int rows = LEAST_SHAFT + pick(tactic, site.height - LEAST_SHAFT); rows > 0; rows--)
      rest = beside(tactic, rest, LW_BD_UP);
    lw_cave_haulage_to_cell(&tactic->judge->haulage, tactic->walker->state->cells, rest);
    lw_cave_haul_rock(tactic, LW_CAVE_MAX_HAUL_STAGES);
    site = survey_site(tactic, site.cell);
    if (!site.has_stone || site.height < LEAST_SHAFT)
      return;
  }

  if (pick(tactic, 2))
    let_fly_out(tactic);
  if (!go_on(tactic, site.cell))
    return;
  dig(tactic, LW_BD_UP, site.height - 1);
  ambush(tactic, MAX(site.height - 1 - pick(tactic, 2), 2), pick(tactic, 3 * MAX_AMBUSH_TICKS));
}

static bool is_tnt(int element) {
  return element == LW_BD_TNT;
}

void lw_cave_set_off_tnt(const LwTactic *tactic) {
  int tnt = find_any(tactic, is_tnt);
  if (pick(tactic, 2)) {
    lw_cave_drop_on(tactic, tnt);
    return;
  }

  lw_cave_haulage_to_cell(&tactic->judge->haulage, tactic->walker->state->cells,
                          beside(tactic, tnt, LW_BD_UP));
  lw_cave_haul_rock(tactic, LW_CAVE_MAX_HAUL_STAGES);
  lw_walker_linger(tactic->walker, pick(tactic, MAX_SHAFT));
}
