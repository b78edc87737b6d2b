/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of the cave solver share: the cave, the dice, the restrictions and the budget. */
#pragma once

#include <string.h>

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/games/boulderdash/solver/mechanic-list.h"

#define LW_CAVE_SEARCH_BYTES (LW_SOLVER_MAX_BYTES / 3)
#define LW_CAVE_MAX_DRAWS (LW_CAVE_SEARCH_BYTES / 2 / sizeof(guint32)) /* on the tape */

typedef struct LwCaveRoute LwCaveRoute;

typedef struct {
  const LwCaveWorld *world;
  LwBudget *budget;
  LwCaveDice dice;
  int n_players;
  LwMechanicSet without;
  guint8 *avoided;        /* for each cell, whether the player must keep out of it; or NULL */
  LwCaveState *previous;  /* room for the state before a tick, to tell what the tick has used */
  gint64 unpaid_cells;    /* handled since the budget was last charged */
  GByteArray *best;       /* LwInput: the win, or the attempt that has got furthest */
  gboolean takes_any_win; /* however long it is */
  LwCaveRoute *known_win; /* with another seed; or NULL */
  guint8 *regrets;        /* for each cell, the handicap of leaving a diamond there (regret.h) */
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

static inline void lw_cave_search_copy(const LwCaveSearch *search, LwCaveState *to,
                                       const LwCaveState *from) {
  memcpy(to, from, search->world->state_size);
}

/* Plays a tick, and returns whether it has kept to the restrictions. */
static inline gboolean lw_cave_search_tick_obeys(LwCaveSearch *search, LwCaveState *state,
                                                 LwInput input) {
  if (search->without)
    lw_cave_search_copy(search, search->previous, state);
  lw_cave_tick(search->world, state, &search->dice, input, NULL);
  lw_cave_search_charge(search, search->without ? 3 : 1);

  if (search->avoided && search->avoided[state->player])
    return FALSE;
  LwTick tick = {search->world, search->previous, state, input};
  return !search->without || !(lw_cave_mechanics_used(&tick) & search->without);
}

/* Whether @state is won or can be played on from. This knows that a cave is lost sooner than the
 * rules declare it, and also gives up on a game that has outrun the tape. */
static inline gboolean lw_cave_search_is_alive(const LwCaveSearch *search,
                                               const LwCaveState *state) {
  if (state->outcome != LW_OUTCOME_PLAYING)
    return state->outcome == LW_OUTCOME_WON;
  return state->scans_without_player == 0 && state->draws < LW_CAVE_MAX_DRAWS &&
         (search->n_players > 1 || state->death == LW_BD_UNHARMED);
}

/* Plays a tick. Returns FALSE if it loses the cave or breaks a restriction. */
static inline gboolean lw_cave_search_tick(LwCaveSearch *search, LwCaveState *state,
                                           LwInput input) {
  return lw_cave_search_tick_obeys(search, state, input) && lw_cave_search_is_alive(search, state);
}

/* Returns the state in which the cave starts. Free it with g_free(). */
static inline LwCaveState *lw_cave_search_new_state(const LwCaveSearch *search) {
  LwCaveState *state = g_malloc0(search->world->state_size);
  lw_cave_start(search->world, state);
  return state;
}

typedef enum {
  LW_EXHAUSTION_UNFINISHED, /* The turn ran out, and a longer one might give an answer. */
  LW_EXHAUSTION_USELESS,    /* No turn would: there is too much chance, or too little memory. */
  LW_EXHAUSTION_WON,        /* The search's `best` is a win. */
  LW_EXHAUSTION_NO_WIN,     /* No inputs win, whatever random numbers are drawn in play. */
} LwExhaustion;

/* Tries every input in every position. */
LwExhaustion lw_cave_exhaust(LwCaveSearch *search, guint64 until);
