/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A breadth-first search, a tick at a time, in which games that will go on alike count as one. The
 * random numbers never repeat, so it ends only in a win or where the runner is hunted down. */
#include "engine/games/pyrunner/survive/exhaust-seed.h"

#include <string.h>

/* Tidying and hashing a state is several times the work of a tick. */
#define NODES_A_GAME 8

/* Clears what has no bearing on how the game goes on. */
static void forget_the_past(LwPyState *state) {
  state->score = state->lives = state->lives_earned = 0;
  state->runner = (LwPyRunner){.cell = state->runner.cell};
  memset(&state->events, 0, sizeof state->events);
  for (int i = 0; i < state->n_enemies; i++) {
    memset(state->enemies[i].path, 0, sizeof state->enemies[i].path);
    state->enemies[i].faces_left = FALSE;
  }
}

static GHashTable *new_games(void) {
  return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

/* Adds to @next what each input makes of @game. Returns whether one of them wins. */
static gboolean try_inputs(const LwPyWorld *world, const LwPyState *game, GHashTable *next,
                           LwBudget *budget) {
  gsize size = lw_py_state_size(world);
  for (int input = LW_PY_WAIT; input < LW_PY_HINT; input++) {
    if (input != LW_PY_WAIT && !lw_py_has_effect(world, game, input))
      continue;

    g_autofree LwPyState *state = g_memdup2(game, size);
    lw_py_step(world, state, input);
    lw_budget_spend(budget, NODES_A_GAME);
    if (state->outcome == LW_OUTCOME_WON)
      return TRUE;
    if (state->outcome == LW_OUTCOME_PLAYING) {
      forget_the_past(state);
      g_hash_table_add(next, g_bytes_new_take(g_steal_pointer(&state), size));
    }
  }
  return FALSE;
}

LwVerdict lw_py_exhaust_seed(const LwPyWorld *world, guint most_games, LwBudget *budget) {
  LwPyState *start = g_malloc0(lw_py_state_size(world));
  lw_py_start(world, start, NULL);
  g_autoptr(GHashTable) games = new_games();
  g_hash_table_add(games, g_bytes_new_take(start, lw_py_state_size(world)));

  while (g_hash_table_size(games) > 0) {
    g_autoptr(GHashTable) before = g_steal_pointer(&games);
    games = new_games();

    GHashTableIter iterator;
    gpointer game = NULL;
    g_hash_table_iter_init(&iterator, before);
    while (g_hash_table_iter_next(&iterator, &game, NULL)) {
      if (try_inputs(world, g_bytes_get_data(game, NULL), games, budget))
        return LW_VERDICT_WINNABLE;
      if (budget->exhausted || g_hash_table_size(games) > most_games)
        return LW_VERDICT_UNKNOWN;
    }
  }
  return LW_VERDICT_UNWINNABLE;
}
