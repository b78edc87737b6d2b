/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the best-first search from doing the same thing twice, with two tables. A set of hashes
 * drops any position that differs from an earlier one only in ways that seldom matter: the exact
 * age of its holes, or holes that the runner has used and left behind. A table of counters says
 * how often a cell has been visited, so that the search can put off crowded cells.
 *
 * Both tables may confuse positions that differ. That can cost a win, but never makes a wrong
 * one. */
#include "engine/games/pyrunner/solver/novelty.h"

#include "engine/games/pyrunner/solver/macro-moves.h"

#define NEAR_COLUMNS 10
#define FEW_DIGS 3
#define FIRST_SLOTS 4096
#define MOST_COUNTS ((guint64)1 << 22)

LwPyNovelty lw_py_novelty_new(LwPyTree *tree, guint64 expected, gboolean minds_time) {
  gsize n_counts = (gsize)1 << g_bit_storage(MIN(2 * expected, MOST_COUNTS));
  tree->bytes += n_counts * sizeof(guint16);
  return (LwPyNovelty){tree,
                       minds_time,
                       .keys = g_new0(guint64, FIRST_SLOTS),
                       .n_slots = FIRST_SLOTS,
                       .counts = g_new0(guint16, n_counts),
                       .n_counts = n_counts};
}

void lw_py_novelty_clear(LwPyNovelty *novelty) {
  g_clear_pointer(&novelty->keys, g_free);
  g_clear_pointer(&novelty->counts, g_free);
}

static gboolean is_near(const LwPyWorld *world, int cell, int hole) {
  int row = hole / LW_LEV_WIDTH;
  int columns = ABS(hole % LW_LEV_WIDTH - cell % LW_LEV_WIDTH);
  return (row == cell / LW_LEV_WIDTH || row == world->next[cell][LW_PY_DOWN] / LW_LEV_WIDTH) &&
         MIN(columns, LW_LEV_WIDTH - columns) <= NEAR_COLUMNS;
}

static guint64 hash_place(const LwPyPosition *position) {
  return lw_mix((guint64)(position->board->id + 1) << 32 | (guint64)position->chance << 16 |
                position->cell);
}

static guint64 hash_hole(LwPyOpenHole hole, guint urgency) {
  return lw_mix((guint64)(hole.cell + 1) << 16 | urgency << 12);
}

static gboolean is_fresh(LwPyOpenHole hole) {
  return hole.ticks_left > LW_PY_HOLE_TICKS / 2;
}

static guint64 key_of(const LwPyNovelty *novelty, const LwPyPosition *position) {
  const LwPyWorld *world = novelty->tree->world;
  guint64 key = hash_place(position);
  for (int i = 0; i < position->n_holes; i++) {
    LwPyOpenHole hole = position->holes[i];
    if (!hole.used || is_near(world, position->cell, hole.cell))
      key += hash_hole(hole, novelty->minds_time ? g_bit_storage(hole.ticks_left)
                                                 : (guint)is_fresh(hole));
  }
  /* A runner who may soon dig no more has something to wait for. */
  if (position->n_holes + FEW_DIGS > world->dig_limit)
    key += lw_mix(position->n_holes);
  return key | 1;
}

static guint64 *find_slot(guint64 *keys, gsize n_slots, guint64 key) {
  gsize at = (gsize)(key >> 1) & (n_slots - 1);
  while (keys[at] && keys[at] != key)
    at = (at + 1) & (n_slots - 1);
  return &keys[at];
}

gboolean lw_py_novelty_add(LwPyNovelty *novelty, const LwPyPosition *position) {
  guint64 key = key_of(novelty, position);
  guint64 *slot = find_slot(novelty->keys, novelty->n_slots, key);
  if (*slot)
    return FALSE;

  *slot = key;
  if (++novelty->n_keys * 2 < novelty->n_slots)
    return TRUE;

  /* The table is half full, so its keys move to one of twice the size. */
  g_autofree guint64 *old = novelty->keys;
  novelty->keys = g_new0(guint64, novelty->n_slots * 2);
  for (gsize i = 0; i < novelty->n_slots; i++)
    if (old[i])
      *find_slot(novelty->keys, novelty->n_slots * 2, old[i]) = old[i];
  novelty->tree->bytes += novelty->n_slots * sizeof key;
  novelty->n_slots *= 2;
  return TRUE;
}

/* Counts a visit under @hash, and returns how many there were before. */
static guint count(LwPyNovelty *novelty, guint64 hash) {
  guint16 *counter = &novelty->counts[hash & (novelty->n_counts - 1)];
  return *counter < G_MAXUINT16 ? (*counter)++ : *counter;
}

guint lw_py_novelty_visit(LwPyNovelty *novelty, const LwPyPosition *position) {
  gboolean is_late =
      position->n_holes > 0 && position->holes[0].ticks_left <= LW_PY_TICKS_TO_GET_OUT;
  guint64 place = hash_place(position) + is_late;

  guint least = G_MAXUINT;
  for (int i = 0; i < position->n_holes; i++) {
    if (position->holes[i].used)
      continue;
    guint visits =
        count(novelty, place + hash_hole(position->holes[i], is_fresh(position->holes[i])));
    least = MIN(least, visits);
  }
  return least < G_MAXUINT ? least : count(novelty, place);
}
