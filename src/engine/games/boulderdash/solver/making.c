/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each of these tactics does one piece of a longer job, such as bringing one rock a stage nearer to
 * a magic wall. The heuristic sees that the piece has helped, so the exploration strings them
 * together. */
#include "engine/games/boulderdash/solver/making.h"

#include "engine/games/boulderdash/solver/hauling.h"
#include "engine/games/boulderdash/solver/hunting.h"
#include "engine/games/boulderdash/solver/tactic-steps.h"

#define MAX_AMOEBA_TICKS 1000

static bool is_magic_wall(int element) {
  return element == LW_BD_MAGIC_WALL;
}

static bool is_amoeba(int element) {
  return element == LW_BD_AMOEBA;
}

/* Digs along a row above or below a magic wall, to let stones in or diamonds out. */
static void dig_along_magic_wall(const LwTactic *tactic) {
  int cell = find_any(tactic, is_magic_wall);
  int direction = pick(tactic, 2) ? LW_BD_DOWN : LW_BD_UP;
  for (int rows = 1 + pick_low(tactic, 7); rows > 0; rows--)
    cell = beside(tactic, cell, direction);
  if (go(tactic, cell, 0))
    dig(tactic, pick_side(tactic), pick(tactic, 12));
}

void lw_cave_feed_magic_wall(const LwTactic *tactic) {
  int lot = pick(tactic, 8);
  if (lot == 0) {
    lw_cave_drop_on(tactic, find_any(tactic, is_magic_wall));
  } else if (lot < 4) {
    dig_along_magic_wall(tactic);
  } else {
    lw_cave_haulage_to_magic_walls(&tactic->judge->haulage, tactic->walker->state->cells,
                                   tactic->paths);
    lw_cave_haul_rock(tactic, 1 + pick(tactic, LW_CAVE_MAX_HAUL_STAGES));
  }
}

static void wait_for_amoeba(const LwTactic *tactic) {
  const int at_a_time = 8;
  for (int ticks = pick(tactic, MAX_AMOEBA_TICKS); ticks > 0; ticks -= at_a_time)
    if (!lw_walker_linger(tactic->walker, at_a_time) ||
        tactic->walker->state->amoeba >= LW_AMOEBA_TOO_BIG)
      return;
}

/* Stops a gap in the fence with a rock. The player can stand in the last gap himself. */
static void enclose_amoeba(const LwTactic *tactic) {
  const LwCaveState *state = tactic->walker->state;
  LwCaveEnclosure *enclosure = &tactic->judge->enclosure;
  int missing = lw_cave_still_needed(state) - tactic->counts.diamonds;
  lw_cave_enclosure_find(enclosure, state->cells, missing + tactic->judge->caution.spare_diamonds);
  if (enclosure->n_gaps == 0) {
    if (pick(tactic, 4) == 0)
      wait_for_amoeba(tactic);
    return;
  }
  if (enclosure->n_gaps == LW_CAVE_MAX_GAPS)
    return;

  int gap = enclosure->gaps[pick(tactic, enclosure->n_gaps)];
  if (enclosure->n_gaps == 1 && pick(tactic, 8) == 0) {
    if (go(tactic, gap, 0))
      wait_for_amoeba(tactic);
    return;
  }

  /* Often a cell next to the gap would do as well. */
  int next = beside(tactic, gap, pick(tactic, LW_BD_N_DIRECTIONS));
  if (pick(tactic, 2) && element_at(tactic, next) <= LW_BD_DIRT)
    gap = next;
  lw_cave_haulage_to_cell(&tactic->judge->haulage, state->cells, gap);
  lw_cave_haul_rock(tactic, 1 + pick(tactic, LW_CAVE_MAX_HAUL_STAGES));
}

/* Digs from the amoeba to a butterfly, or back, so that the two will meet. */
static void lure_to_amoeba(const LwTactic *tactic, int amoeba) {
  int butterfly = find_near(tactic, lw_cave_is_butterfly, pick_low(tactic, 12));
  if (butterfly < 0 || amoeba < 0)
    return;

  gboolean starts_at_amoeba = pick(tactic, 2);
  int goal = starts_at_amoeba ? butterfly : amoeba;
  if (!go(tactic, starts_at_amoeba ? amoeba : butterfly, 1))
    return;

  const LwCaveState *state = tactic->walker->state;
  LwCavePaths *paths = &tactic->judge->paths;
  lw_cave_paths_find(paths, (LwCavePathRequest){state->cells, state->player, LW_CAVE_PATHS_CAREFUL,
                                                pick(tactic, 8), &goal});
  if (lw_cave_paths_reach(paths, goal))
    lw_walker_go(tactic->walker, paths, goal, 1);
  fidget(tactic);
  lw_walker_linger(tactic->walker, pick(tactic, 40));
}

void lw_cave_tend_amoeba(const LwTactic *tactic) {
  int amoeba = find_near(tactic, is_amoeba, pick_low(tactic, 20));
  int lot = pick(tactic, 8);
  if (lot == 0)
    lw_cave_drop_on(tactic, amoeba);
  else if (lot == 1 && go(tactic, amoeba, 1))
    fidget(tactic);
  else if (lot > 1 && lot < 6 && tactic->counts.butterflies > 0)
    lure_to_amoeba(tactic, amoeba);
  else if (lot > 1)
    enclose_amoeba(tactic);
}
