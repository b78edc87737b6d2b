/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scores a position for the exploration, as a handicap in ticks. It finds paths from the player
 * as if the cave stood still, and adds up what stands in the way of a win: steps and obstacles
 * on the way to the diamonds that are needed and to the exit, and a price for each diamond that
 * is out of reach or does not exist yet. In that last case it also counts what keeps
 * butterflies, amoeba and magic walls from making more.
 *
 * The score only steers the search. A bad guess can cost a win, but never makes a wrong one. */
#include "engine/games/boulderdash/solver/heuristic.h"

/* Handicaps, in ticks. */
#define MISSING_DIAMOND 60
#define OBSTACLE_TO_DIAMOND 20
#define STEP_TO_GOAL 2
#define AMOEBA_OPENING 4
#define DIRT_BEFORE_BUTTERFLY 25
#define CLOGGED_MAGIC_WALL 8
#define FAR 40 /* steps, when there is nothing to go to */

/* How many diamonds what is left may be counted on to make. */
#define BUTTERFLY_YIELD 2
#define AMOEBA_YIELD 10

LwCaveCounts lw_cave_count_elements(const LwCaveWorld *world, const LwCaveState *state) {
  LwCaveCounts counts = {0};
  /* Sums of one byte are what the compiler can do many at a time. */
  for (int first = 0; first < world->n_cells; first += G_MAXUINT8 - 15) {
    guint8 diamonds = 0;
    guint8 flies = 0;
    guint8 butterflies = 0;
    guint8 amoeba = 0;
    guint8 tnt = 0;
    for (int cell = first, end = MIN(first + G_MAXUINT8 - 15, world->n_cells); cell < end; cell++) {
      guint8 element = state->cells[cell];
      diamonds += lw_cave_is_treasure(element);
      flies += lw_cave_is_fly(element);
      butterflies += lw_cave_is_butterfly(element);
      amoeba += element == LW_BD_AMOEBA;
      tnt += element == LW_BD_TNT;
    }

    counts.diamonds += diamonds;
    counts.flies += flies;
    counts.butterflies += butterflies;
    counts.amoeba += amoeba;
    counts.tnt += tnt;
  }
  return counts;
}

static int amoeba_openings(const LwCaveWorld *world, const guint8 *cells, int cell) {
  int openings = 0;
  for (int direction = 0; direction < LW_BD_N_DIRECTIONS; direction++)
    openings += cells[lw_cave_neighbours(world)[cell].to[direction]] <= LW_BD_DIRT;
  return openings;
}

/* Weighs the dirt above and below the magic wall at @wall, which keeps stones from passing. */
static int clogging(const LwCaveWorld *world, const guint8 *cells, int wall) {
  int under = lw_cave_neighbours(world)[wall].to[LW_BD_DOWN];
  return 2 * (cells[under] == LW_BD_DIRT) +
         (cells[lw_cave_neighbours(world)[under].to[LW_BD_DOWN]] == LW_BD_DIRT) +
         (cells[lw_cave_neighbours(world)[wall].to[LW_BD_UP]] == LW_BD_DIRT);
}

static int dirt_before_butterfly(const guint8 *cells, int amoeba, LwCavePaths *paths) {
  lw_cave_paths_find(paths, cells, amoeba, LW_CAVE_PATHS_FLYING, 0);
  for (int i = 0; i < paths->count; i++)
    if (lw_cave_is_butterfly(cells[paths->order[i]]))
      return paths->ends[paths->order[i]].obstacles;
  return LW_CAVE_PATH_MAX_OBSTACLES + 1;
}

/* Returns a handicap for how far the magic walls and the amoeba are from making diamonds. */
static int idle_sources(const LwCaveState *state, const LwCaveCounts *counts, LwCavePaths *paths) {
  const LwCaveWorld *world = paths->world;
  int handicap = 0;
  int amoeba = -1;
  for (int cell = 0; cell < world->n_cells; cell++)
    if (state->cells[cell] == LW_BD_MAGIC_WALL) {
      handicap += CLOGGED_MAGIC_WALL *
                  (state->magic == LW_MAGIC_EXPIRED ? 10 : clogging(world, state->cells, cell));
    } else if (state->cells[cell] == LW_BD_AMOEBA) {
      amoeba = cell;
      if (counts->butterflies == 0)
        handicap += AMOEBA_OPENING * amoeba_openings(world, state->cells, cell);
    }

  if (amoeba >= 0 && counts->butterflies > 0)
    handicap += DIRT_BEFORE_BUTTERFLY * dirt_before_butterfly(state->cells, amoeba, paths);
  return handicap;
}

int lw_cave_handicap(const LwCaveState *state, const LwCaveCounts *counts, LwCaution caution,
                     LwCavePaths *paths) {
  lw_cave_paths_find(paths, state->cells, state->player, lw_cave_path_kind(counts), 0);
  int needed = lw_cave_still_needed(state);
  int wanted = needed > 0 ? needed + caution.spare_diamonds : 0;

  int found = 0;
  int handicap = 0;
  int steps = FAR;
  LwCavePathEnd exit = {FAR, LW_CAVE_PATH_MAX_OBSTACLES * 2, 0};
  for (int i = 0; i < paths->count; i++) {
    int element = state->cells[paths->order[i]];
    const LwCavePathEnd *end = &paths->ends[paths->order[i]];
    if ((element == LW_BD_EXIT || element == LW_BD_OPEN_EXIT) && end->obstacles < exit.obstacles)
      exit = *end;

    if (found < wanted && lw_cave_is_treasure(element)) {
      int cost = MIN(end->obstacles * OBSTACLE_TO_DIAMOND, MISSING_DIAMOND * 3 / 4);
      handicap += found < needed ? cost : cost / 4;
      if (found++ == 0)
        steps = counts->diamonds < needed ? MIN(end->steps, FAR) : end->steps;
    }
  }

  handicap +=
      caution.obstacle_to_exit * exit.obstacles + STEP_TO_GOAL * (needed > 0 ? steps : exit.steps);
  handicap += MISSING_DIAMOND / 4 * (wanted - MAX(found, needed));
  if (found >= needed)
    return handicap;

  int missing = needed - found;
  int hoped_for = MIN(
      missing, counts->butterflies * BUTTERFLY_YIELD +
                   (state->amoeba == LW_AMOEBA_TOO_BIG ? 0 : MIN(counts->amoeba, AMOEBA_YIELD)));
  return handicap + MISSING_DIAMOND * missing - MISSING_DIAMOND * 3 / 4 * hoped_for +
         idle_sources(state, counts, paths);
}
