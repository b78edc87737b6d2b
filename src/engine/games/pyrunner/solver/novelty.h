/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much a position is like those that the best-first search has seen already. It goes by
 * hashes, and overlooks differences that seldom matter, so nothing here can be part of a
 * refutation. */
#pragma once

#include "engine/games/pyrunner/solver/tree.h"

typedef struct {
  LwPyTree *tree;      /* is charged for the memory */
  gboolean minds_time; /* tells positions apart more finely by how soon their holes close */

  /* Private. */
  guint64 *keys; /* open addressing, with 0 for a free slot */
  gsize n_slots;
  gsize n_keys;
  guint16 *counts;
  gsize n_counts;
} LwPyNovelty;

/* @expected is roughly how many positions there will be. */
LwPyNovelty lw_py_novelty_new(LwPyTree *tree, guint64 expected, gboolean minds_time);
void lw_py_novelty_clear(LwPyNovelty *novelty);

/* Adds @position. Returns FALSE if one was added before that differs only in the exact age of
 * its holes, or in holes that the runner has used and left behind. Positions with another
 * `chance` always differ. */
gboolean lw_py_novelty_add(LwPyNovelty *novelty, const LwPyPosition *position);

/* Counts a visit, and returns how many there were before to this cell of this board: with no spare
 * holes, or else with whichever of these spare holes has been seen here least. Visits while a hole
 * is about to close are counted apart. */
guint lw_py_novelty_visit(LwPyNovelty *novelty, const LwPyPosition *position);
