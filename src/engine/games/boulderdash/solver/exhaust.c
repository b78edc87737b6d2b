/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The exhaustive search: breadth first, it tries every input in every position, in a copy of the
 * cave where every push succeeds. Positions are compared in full, and one is dropped only if the
 * same was seen with at least as much time left. It comes to an end only in very small caves.
 *
 * A push that fails is the same as a wait, so if nothing else is left to chance, an empty queue
 * shows that no seed can be won. Caves with amoeba or random slime are therefore not tried. A
 * win is kept only if it drew no random number, since it might not replay otherwise. */
#include "engine/games/boulderdash/solver/search.h"

#include "engine/play/random.h"

#define LOOKUP_PASSES 4 /* what finding a position costs, in ticks */

typedef struct Position Position;

struct Position {
  const Position *before;
  LwInput input;
  guint hash;
  int n_cells;
  gint64 traits[4];   /* all that tells positions apart, but for the cells and the clock */
  LwCaveState *state; /* in the same block of memory */
};

static guint hash_position(gconstpointer position) {
  return ((const Position *)position)->hash;
}

static gboolean positions_are_alike(gconstpointer a, gconstpointer b) {
  const Position *first = a;
  const Position *second = b;
  return memcmp(first->traits, second->traits, sizeof first->traits) == 0 &&
         memcmp(first->state->cells, second->state->cells, first->n_cells) == 0;
}

/* Fills in the traits and the hash of @position from its state. */
static void describe(Position *position, int n_cells) {
  const LwCaveState *state = position->state;
  gboolean awaits_birth = memchr(state->cells, LW_BD_START, n_cells) != NULL;
  position->n_cells = n_cells;
  position->traits[0] = state->gate_open ? -1 : state->diamonds;
  position->traits[1] = state->magic_ms * 8 + state->magic * 2 + state->is_doomed;
  position->traits[2] = state->slime_random.a * 256 + state->slime_random.b;
  position->traits[3] = awaits_birth ? state->ticks : -1;

  guint64 hash = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(position->traits); i++)
    hash = lw_mix(hash + position->traits[i]);
  for (int cell = 0; cell < n_cells; cell += sizeof(guint64)) {
    guint64 word = 0;
    memcpy(&word, state->cells + cell, MIN(sizeof word, (gsize)(n_cells - cell)));
    hash = lw_mix(hash + word);
  }
  position->hash = (guint)hash;
}

static Position *position_new(const LwCaveWorld *world) {
  Position *position = g_malloc0(sizeof *position + world->state_size);
  position->state = (LwCaveState *)(position + 1);
  return position;
}

/* Whether @position is worth expanding. Of two that are alike, the one with more time left can
 * do all that the other can. */
static gboolean is_news(GHashTable *seen, const Position *position) {
  const Position *known = g_hash_table_lookup(seen, position);
  return !known || known->state->clock_ms < position->state->clock_ms;
}

static void keep_as_best(LwCaveSearch *search, const Position *position) {
  g_byte_array_set_size(search->best, position->state->ticks);
  for (; position->before; position = position->before)
    search->best->data[position->state->ticks - 1] = position->input;
}

static LwExhaustion try_everything(LwCaveSearch *search, guint64 until) {
  const LwCaveWorld *world = search->world;
  g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new(hash_position, positions_are_alike);
  g_autofree Position *next = position_new(world);
  lw_cave_start(world, next->state);
  g_ptr_array_add(queue, g_steal_pointer(&next));

  int n_inputs = search->n_players > 1 ? 2 * LW_BD_SUICIDE : LW_BD_SUICIDE;
  for (guint i = 0; i < queue->len; i++) {
    if (search->budget->exhausted || search->budget->spent >= until)
      return LW_EXHAUSTION_UNFINISHED;
    if (queue->len * (sizeof(Position) + world->state_size) > LW_CAVE_SEARCH_BYTES)
      return LW_EXHAUSTION_USELESS;

    for (int input = 0; input < n_inputs; input++) {
      next = next ? next : position_new(world);
      next->before = queue->pdata[i];
      next->input = (LwInput)input;
      lw_cave_search_copy(search, next->state, next->before->state);

      gboolean lives = lw_cave_search_tick(search, next->state, next->input);
      gboolean won = lives && next->state->outcome == LW_OUTCOME_WON;
      /* One player's push may fail while another moves. */
      if (next->state->draws > 0 && (won || search->n_players > 1))
        return LW_EXHAUSTION_USELESS;
      if (won) {
        keep_as_best(search, next);
        return LW_EXHAUSTION_WON;
      }

      lw_cave_search_charge(search, LOOKUP_PASSES);
      describe(next, world->n_cells);
      if (lives && is_news(seen, next)) {
        g_hash_table_add(seen, next);
        g_ptr_array_add(queue, g_steal_pointer(&next));
      }
    }
  }
  return LW_EXHAUSTION_NO_WIN;
}

LwExhaustion lw_cave_exhaust(LwCaveSearch *search, guint64 until) {
  const LwCaveWorld *world = search->world;
  gboolean has_random_slime =
      world->cave.rules.slime_is_random && memchr(world->cave.cells, LW_BD_SLIME, world->n_cells);
  if (has_random_slime || memchr(world->cave.cells, LW_BD_AMOEBA, world->n_cells))
    return LW_EXHAUSTION_USELESS;

  g_autofree LwCaveWorld *lucky = g_memdup2(world, world->header.size);
  if (lucky->cave.rules.push_chance > 0)
    lucky->cave.rules.push_chance = LW_CERTAIN;
  LwCaveSearch lucky_search = *search;
  lucky_search.world = lucky;
  return try_everything(&lucky_search, until);
}
