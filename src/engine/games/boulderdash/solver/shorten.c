/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shortens a win, which the exploration leaves full of pauses and detours. Wherever the player
 * comes back to a cell within a few ticks, it tries the win without the inputs in between. A cut
 * is kept only if the rest, played by the real rules, still wins, so the result is always a win. */
#include "engine/games/boulderdash/solver/search.h"

#define MAX_NODES 6000
#define LONGEST_CUT 48

typedef struct {
  LwCaveSearch *search;
  LwCaveState *before; /* the state before the inputs that are being looked at */
  LwCaveState *trial;
  int *places; /* where the player is before each input of the win */
} Shortener;

/* Plays the win on from `before`, starting at input @first, and notes where the player is. */
static void note_places(const Shortener *shortener, guint first) {
  const GByteArray *inputs = shortener->search->best;
  LwCaveState *state = shortener->trial;
  lw_cave_search_copy(shortener->search, state, shortener->before);

  for (guint i = first; i < inputs->len && state->outcome != LW_OUTCOME_WON; i++) {
    shortener->places[i] = state->player;
    if (!lw_cave_search_tick(shortener->search, state, inputs->data[i]))
      return;
  }
}

/* Plays on from `before`, skipping to input @first. Returns the end of the inputs that win, or 0.
 */
static guint try_skipping_to(const Shortener *shortener, guint first) {
  const GByteArray *inputs = shortener->search->best;
  LwCaveState *state = shortener->trial;
  lw_cave_search_copy(shortener->search, state, shortener->before);

  /* Once the player has left the win's path there is little hope, and it is cheaper to give up. */
  for (guint i = first; i < inputs->len && state->player == shortener->places[i]; i++) {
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
        shortener->places[end] == shortener->places[first] ? try_skipping_to(shortener, end) : 0;
    if (length > 0) {
      g_byte_array_set_size(inputs, length);
      g_byte_array_remove_range(inputs, first, end - first);
      note_places(shortener, first);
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
  note_places(&shortener, 0);
  guint64 until = search->budget->spent + MAX_NODES;
  for (guint i = 0;
       i < search->best->len && !search->budget->exhausted && search->budget->spent < until;)
    if (before->cells[before->player] != LW_BD_PLAYER || !cut_at(&shortener, i))
      lw_cave_search_tick(search, before, search->best->data[i++]);
}
