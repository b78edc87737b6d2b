/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A diamond that is left behind has often fallen to where it is buried, so the attempt is played
 * again and each diamond is followed from cell to cell. */
#include "engine/games/boulderdash/solver/regret.h"

#include "engine/games/boulderdash/solver/heuristic.h"

#define REGRET 20
#define MAX_REGRET 80
#define FEW_TO_SPARE 8
#define TRACKING_PASSES 4 /* what following the diamonds through a tick costs, in ticks */

/* A cell that a diamond has been in. */
typedef struct {
  int cell;
  int before; /* a footprint, or -1 */
} Footprint;

typedef struct {
  const LwCaveWorld *world;
  GArray *footprints;
  int *last;     /* for each cell, the footprint of the diamond in it, or -1 */
  int *previous; /* the same, a tick earlier */
  guint8 *came;  /* as for an LwCaveWatcher */
} Tracker;

static void follow_diamonds(Tracker *tracker, const guint8 *cells) {
  memcpy(tracker->previous, tracker->last, tracker->world->n_cells * sizeof(int));
  for (int cell = 0; cell < tracker->world->n_cells; cell++) {
    int came = tracker->came[cell];
    if (!lw_cave_is_diamond(cells[cell])) {
      tracker->last[cell] = -1;
    } else if (came || tracker->last[cell] < 0) {
      const int *around = lw_cave_neighbours(tracker->world)[cell].to;
      Footprint print = {cell, came ? tracker->previous[around[lw_cave_opposite(came - 1)]] : -1};
      tracker->last[cell] = (int)tracker->footprints->len;
      g_array_append_val(tracker->footprints, print);
    }
  }
}

static void regret_leftovers(const Tracker *tracker, guint8 *regrets) {
  g_autofree guint8 *is_regretted = g_new0(guint8, tracker->world->n_cells);
  for (int cell = 0; cell < tracker->world->n_cells; cell++)
    for (int index = tracker->last[cell]; index >= 0;) {
      const Footprint *print = &g_array_index(tracker->footprints, Footprint, index);
      is_regretted[print->cell] = TRUE;
      index = print->before;
    }

  for (int cell = 0; cell < tracker->world->n_cells; cell++)
    regrets[cell] = (guint8)MIN(regrets[cell] * 7 / 8 + is_regretted[cell] * REGRET, MAX_REGRET);
}

void lw_cave_learn_regrets(LwCaveSearch *search, const GByteArray *attempt) {
  const LwCaveWorld *world = search->world;
  g_autoptr(GArray) footprints = g_array_new(FALSE, FALSE, sizeof(Footprint));
  g_autofree int *last = g_new(int, world->n_cells);
  g_autofree int *previous = g_new(int, world->n_cells);
  g_autofree guint8 *came = g_new(guint8, world->n_cells);
  Tracker tracker = {world, footprints, last, previous, came};
  memset(last, -1, world->n_cells * sizeof *last);

  g_autofree LwCaveState *state = lw_cave_search_new_state(search);
  for (guint i = 0; i < attempt->len && !search->budget->exhausted; i++) {
    LwEvents events = {0};
    memset(came, 0, world->n_cells);
    lw_cave_tick(world, state, &search->dice, attempt->data[i], &(LwCaveWatcher){came, &events});
    follow_diamonds(&tracker, state->cells);
    lw_cave_search_charge(search, TRACKING_PASSES);
  }

  /* Where diamonds are plenty, no one of them is to blame. */
  int needed = lw_cave_still_needed(state);
  if (needed > 0 && lw_cave_count_elements(world, state).diamonds <= 2 * needed + FEW_TO_SPARE)
    regret_leftovers(&tracker, search->regrets);
}
