/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The positions that a search has seen, and the real engine to try moves from them. A whole
 * LwPyState is far too big to keep for each, so a position is the runner, the holes and a board
 * that it shares with others. The tree owns all its boards and positions. There are no enemies. */
#pragma once

#include "engine/games/pyrunner/solver/bounds.h"

#define LW_PY_MAX_MOVES 255 /* between a position and its parent */

/* All that changes when gold is taken or a switch is touched. */
typedef struct {
  guint8 tiles[LW_PY_CELLS]; /* with every hole closed */
  int stage;
  int waiting; /* the cell whose object the runner keeps out, or LW_PY_OUTSIDE */
  guint id;    /* from 0, in the order in which they were first seen */
  int gold_left;
  LwPyCells gold;
  LwPyCells left_gates;
} LwPyBoard;

typedef struct {
  guint16 cell;
  guint8 ticks_left;
  guint8 used; /* the search's own mark; FALSE in a new hole */
} LwPyOpenHole;

typedef struct LwPyPosition {
  const struct LwPyPosition *parent;
  const LwPyBoard *board;
  guint32 cost; /* the search's own */
  guint32 risk; /* likewise */
  guint16 cell;
  guint8 chance; /* the search's own too: what the holes make possible, or 0 */
  guint8 n_holes;
  guint8 n_moves;
  LwPyOpenHole holes[]; /* the oldest first, and then the moves from the parent */
} LwPyPosition;

typedef struct {
  const LwPyReach *reach;
  const LwPyWorld *world;
  LwPyState *state; /* of the last position visited, after the moves played since */
  LwPyPosition *root;
  gsize bytes;

  /* Private. */
  const LwPyPosition *visited;
  const LwPyBoard *board; /* of `state`, or NULL if it has to be looked up */
  LwInput moves[LW_PY_MAX_MOVES];
  int n_moves;
  GHashTable *boards;
  GPtrArray *blocks;
  char *room;
  gsize room_left;
} LwPyTree;

LwPyTree *lw_py_tree_new(const LwPyReach *reach);
void lw_py_tree_free(LwPyTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyTree, lw_py_tree_free)

/* Sets the engine to @position. */
void lw_py_tree_visit(LwPyTree *tree, const LwPyPosition *position);
/* Plays one tick. Returns FALSE if the game is over, won or lost. A tick that breaks the reach's
 * restrictions loses. */
gboolean lw_py_tree_play(LwPyTree *tree, LwInput input);
/* Returns the position that the moves have led to. The next draft overwrites it, unless it is
 * kept first. */
LwPyPosition *lw_py_tree_draft(LwPyTree *tree);
void lw_py_tree_keep(LwPyTree *tree, const LwPyPosition *draft);

/* Fills the empty @spread with what the runner might still do in this stage, from @position. */
void lw_py_position_spread(const LwPyReach *reach, const LwPyPosition *position,
                           LwPySpread *spread);
/* Whether the bounds show that there is no win from @position. */
gboolean lw_py_position_is_lost(const LwPyReach *reach, const LwPyFinishers *finishers,
                                const LwPyPosition *position);
/* Replaces @inputs with all the moves from the start. */
void lw_py_position_moves(const LwPyPosition *position, GByteArray *inputs);

/* An empty set in which positions count as one only if the same games follow from them. */
GHashTable *lw_py_position_set_new(void);
#define LW_PY_SET_BYTES_A_POSITION 40
