/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of the cave solver share, and the three that it takes turns with. */
#pragma once

#include <string.h>

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/search/solution.h"

#define LW_CAVE_SEARCH_BYTES (LW_SOLVER_MAX_BYTES / 3)
#define LW_CAVE_MAX_DRAWS (LW_CAVE_SEARCH_BYTES / 2 / sizeof(guint32)) /* on the tape */

typedef struct {
  const LwCaveWorld *world;
  LwBudget *budget;
  LwCaveDice dice;
  int n_players;
  gint64 unpaid_cells; /* handled since the budget was last charged */
  GByteArray *best;    /* LwInput: the win, or the attempt that has got furthest */
  gint64 best_progress;
} LwCaveSearch;

/* Charges the budget for @passes over the grid. A node is 32 passes in a cave of the usual size. */
static inline void lw_cave_search_charge(LwCaveSearch *search, int passes) {
  const int cells_a_node = 32 * 40 * 22;
  const int least_cells = 400;
  search->unpaid_cells += (gint64)passes * MAX(search->world->n_cells, least_cells);
  if (search->unpaid_cells < cells_a_node)
    return;
  lw_budget_spend(search->budget, (guint)(search->unpaid_cells / cells_a_node));
  search->unpaid_cells %= cells_a_node;
}

/* Plays a tick. FALSE if the cave is lost, which this knows sooner than the rules declare it, or if
 * the game has outrun the tape. */
static inline gboolean lw_cave_search_tick(LwCaveSearch *search, LwCaveState *state,
                                           LwInput input) {
  lw_cave_tick(search->world, state, &search->dice, input, NULL);
  lw_cave_search_charge(search, 1);
  if (state->outcome != LW_OUTCOME_PLAYING)
    return state->outcome == LW_OUTCOME_WON;
  return state->scans_without_player == 0 && state->draws < LW_CAVE_MAX_DRAWS &&
         (search->n_players > 1 || state->death == LW_BD_UNHARMED);
}

static inline void lw_cave_search_copy(const LwCaveSearch *search, LwCaveState *to,
                                       const LwCaveState *from) {
  memcpy(to, from, search->world->state_size);
}

/* Returns the state in which the cave starts. Free it with g_free(). */
static inline LwCaveState *lw_cave_search_new_state(const LwCaveSearch *search) {
  LwCaveState *state = g_malloc0(search->world->state_size);
  lw_cave_start(search->world, state);
  return state;
}

/* Plays tactics from @born, before which the player has only waited, until the budget has spent
 * @until. Each @round goes about it differently. Returns TRUE if `best` is now a win. */
gboolean lw_cave_explore(LwCaveSearch *search, const LwCaveState *born, int round, guint64 until);

typedef enum {
  LW_EXHAUSTION_UNFINISHED, /* The turn ran out, and a longer one might give an answer. */
  LW_EXHAUSTION_USELESS,    /* No turn would: there is too much chance, or too little memory. */
  LW_EXHAUSTION_WON,        /* The search's `best` is a win. */
  LW_EXHAUSTION_NO_WIN,     /* No inputs win, whatever random numbers are drawn in play. */
} LwExhaustion;

/* Tries every input in every position. */
LwExhaustion lw_cave_exhaust(LwCaveSearch *search, guint64 until);

/* Cuts the pauses and detours that the win in `best` can do without. */
void lw_cave_shorten_win(LwCaveSearch *search);
