/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A state's notes of what the walk has changed. */
#include <string.h>

#include "engine/games/hworld/play-state.h"

#define BLOCK_SIDE 8
#define COORDINATE_BITS 16
#define KIND_SHIFT (2 * COORDINATE_BITS)
#define NODE_SHIFT (KIND_SHIFT + 2)
#define HP_BITS 32

static guint64 key_of(guint node, LwHwNoteKind kind, LwPoint at) {
  return (guint64)node << NODE_SHIFT | (guint64)kind << KIND_SHIFT |
         (guint64)at.y << COORDINATE_BITS | (guint64)at.x;
}

/* Returns the index of the first note whose key is not less than @key. */
static guint position_of(const LwHwState *state, guint64 key) {
  guint low = 0;
  for (guint high = state->n_notes; low < high;) {
    guint middle = (low + high) / 2;
    if (state->notes[middle].key < key)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static const LwHwNote *find(const LwHwState *state, guint64 key) {
  guint at = position_of(state, key);
  return at < state->n_notes && state->notes[at].key == key ? &state->notes[at] : NULL;
}

static void forget(LwHwState *state, guint64 first_key, guint64 end_key) {
  guint first = position_of(state, first_key);
  guint end = position_of(state, end_key);
  memmove(state->notes + first, state->notes + end, (state->n_notes - end) * sizeof(LwHwNote));
  state->n_notes -= end - first;
}

/* Another level goes back to how it was generated. If there is none, what was seen here goes. */
static void make_room(LwHwState *state) {
  guint node = state->notes[state->n_notes - 1].key >> NODE_SHIFT;
  if (node == state->node)
    node = state->notes[0].key >> NODE_SHIFT;
  LwPoint corner = {0, 0};
  guint64 end_of_seen = key_of(node, LW_HW_SPENT, corner);
  gboolean only_seen = node == state->node && state->notes[0].key < end_of_seen;
  forget(state, key_of(node, LW_HW_SEEN, corner),
         only_seen ? end_of_seen : key_of(node + 1, LW_HW_SEEN, corner));
}

static LwHwNote *find_or_add(const LwHwPlay *play, LwHwState *state, guint64 key) {
  if (find(state, key))
    return &state->notes[position_of(state, key)];
  if (state->n_notes == play->most_notes)
    make_room(state);
  guint at = position_of(state, key);
  memmove(state->notes + at + 1, state->notes + at, (state->n_notes++ - at) * sizeof(LwHwNote));
  state->notes[at] = (LwHwNote){key, 0};
  return &state->notes[at];
}

static guint64 block_key(const LwHwState *state, LwHwNoteKind kind, LwPoint square) {
  return key_of(state->node, kind, (LwPoint){square.x / BLOCK_SIDE, square.y / BLOCK_SIDE});
}

static guint64 bit_of(LwPoint square) {
  return (guint64)1 << (square.y % BLOCK_SIDE * BLOCK_SIDE + square.x % BLOCK_SIDE);
}

gboolean lw_hw_is_marked(const LwHwState *state, LwHwNoteKind kind, LwPoint square) {
  const LwHwNote *note = find(state, block_key(state, kind, square));
  return note && note->value & bit_of(square);
}

void lw_hw_mark(const LwHwPlay *play, LwHwState *state, LwHwNoteKind kind, LwPoint square) {
  find_or_add(play, state, block_key(state, kind, square))->value |= bit_of(square);
}

LwHwMonster lw_hw_monster_at(const LwHwPlay *play, const LwHwState *state, LwPoint square) {
  const LwHwNote *note = find(state, key_of(state->node, LW_HW_MONSTER, square));
  if (note)
    return (LwHwMonster){(int)(note->value >> HP_BITS), (int)(guint32)note->value};
  int index = lw_hw_placed_at(play, state, LW_PLACED_MONSTER, square);
  return (LwHwMonster){index, index < 0 ? 0 : lw_hw_full_hp(play, state, index)};
}

void lw_hw_put_monster(const LwHwPlay *play, LwHwState *state, LwPoint square,
                       LwHwMonster monster) {
  guint64 key = key_of(state->node, LW_HW_MONSTER, square);
  if (monster.hp == 0 && lw_hw_placed_at(play, state, LW_PLACED_MONSTER, square) < 0)
    forget(state, key, key + 1);
  else
    find_or_add(play, state, key)->value = (guint64)monster.index << HP_BITS | (guint32)monster.hp;
}

gboolean lw_hw_is_roused(const LwHwState *state, LwPoint square) {
  return find(state, key_of(state->node, LW_HW_MONSTER, square)) != NULL;
}
