/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/solver/search.h"

#define MAX_NODES 6000
#define LONGEST_CUT 48

typedef struct {
  LwCaveSearch *search;
  LwCaveState *before; /* the inputs that are being looked at */
  LwCaveState *trial;
  int *places; /* where the player is before each input of the win */
} Shortener;

/* Plays on from `before` with the inputs from @first, and notes the places unless it @is_trial.
 * Returns the end of the inputs that win, or 0. */
static guint play_on(const Shortener *shortener, guint first, gboolean is_trial) {
  const GByteArray *inputs = shortener->search->best;
  LwCaveState *state = shortener->trial;
  lw_cave_search_copy(shortener->search, state, shortener->before);
  for (guint i = first; i < inputs->len; i++) {
    /* Once he has left the win's path there is little hope, and it is cheaper to give up. */
    if (!is_trial)
      shortener->places[i] = state->player;
    else if (state->player != shortener->places[i])
      return 0;
    if (!lw_cave_search_tick(shortener->search, state, inputs->data[i]))
      return 0;
    if (state->outcome == LW_OUTCOME_WON)
      return i + 1;
  }
  return 0;
}

/* Cuts the longest stretch from @first that ends where it began and is not needed. */
static gboolean cut_at(const Shortener *shortener, guint first) {
  GByteArray *inputs = shortener->search->best;
  for (guint end = MIN(first + LONGEST_CUT, inputs->len - 1); end > first; end--) {
    guint length =
        shortener->places[end] == shortener->places[first] ? play_on(shortener, end, TRUE) : 0;
    if (length > 0) {
      g_byte_array_set_size(inputs, length);
      g_byte_array_remove_range(inputs, first, end - first);
      play_on(shortener, first, FALSE);
      return TRUE;
    }
  }
  return FALSE;
}

void lw_cave_shorten_win(LwCaveSearch *search) {
  g_autofree LwCaveState *before = lw_cave_search_new_state(search);
  g_autofree LwCaveState *trial = lw_cave_search_new_state(search);
  g_autofree int *places = g_new0(int, search->best->len);
  Shortener shortener = {search, before, trial, places};
  play_on(&shortener, 0, FALSE);
  guint64 until = search->budget->spent + MAX_NODES;
  for (guint i = 0;
       i < search->best->len && !search->budget->exhausted && search->budget->spent < until;)
    if (before->cells[before->player] != LW_BD_PLAYER || !cut_at(&shortener, i))
      lw_cave_search_tick(search, before, search->best->data[i++]);
}
