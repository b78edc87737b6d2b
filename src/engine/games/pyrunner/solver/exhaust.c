/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The exhaustive search: it tries every input in every position, to the tick, by the real rules.
 * Positions with the fewest open holes come first, so it finds wins that hang on the timing of
 * one or two holes. Each open hole multiplies the positions by up to 80, so the search comes to
 * an end only where little can be dug.
 *
 * Positions are compared in full, never by hash alone, and a live one is dropped only if it was
 * seen before or the bounds show that it is lost. An empty queue therefore refutes the level. */
#include "engine/games/pyrunner/solver/search.h"
#include "engine/search/queue.h"

#define HOLE_PRIORITY (1U << 20)
#define BOUND_NODES 2

/* Queues the new positions that follow from @position, and returns how many nodes that cost. */
static guint try_inputs(LwPySearch *search, LwPyTree *tree, const LwPyPosition *position,
                        GHashTable *seen, LwQueue *queue) {
  guint nodes = 1;
  for (int input = LW_PY_WAIT; input <= LW_PY_DIG_RIGHT && !search->won; input++) {
    lw_py_tree_visit(tree, position);
    if (input != LW_PY_WAIT && !lw_py_has_effect(tree->world, tree->state, input))
      continue;

    lw_py_tree_play(tree, input);
    if (tree->state->outcome == LW_OUTCOME_DIED)
      continue;

    nodes++;
    LwPyPosition *next = lw_py_tree_draft(tree);
    gboolean changes_board = next->board != position->board;
    if (tree->state->outcome == LW_OUTCOME_WON)
      lw_py_search_keep_win(search, next);
    else if (changes_board)
      lw_py_search_keep_attempt(search, next);

    if (g_hash_table_contains(seen, next))
      continue;
    lw_py_tree_keep(tree, next);
    g_hash_table_add(seen, next);
    tree->bytes += LW_PY_SET_BYTES_A_POSITION;

    /* Most that is lost for good is lost by going down. */
    if (changes_board || next->cell == tree->world->next[position->cell][LW_PY_DOWN]) {
      nodes += BOUND_NODES;
      if (lw_py_position_is_lost(search->reach, &search->finishers, next))
        continue;
    }

    next->cost = position->cost + 1;
    tree->bytes +=
        lw_queue_push(queue, (LwTask){next->n_holes * HOLE_PRIORITY + next->cost, 0, next});
  }
  return nodes;
}

gboolean lw_py_exhaust(LwPySearch *search) {
  g_autoptr(LwPyTree) tree = lw_py_tree_new(search->reach);
  g_autoptr(GHashTable) seen = lw_py_position_set_new();
  LwQueue queue = {0};
  lw_queue_push(&queue, (LwTask){.node = tree->root});

  gboolean goes_on = TRUE;
  while (goes_on && queue.length > 0 && !search->won && tree->bytes < LW_PY_SEARCH_BYTES) {
    const LwPyPosition *position = lw_queue_pop(&queue).node;
    goes_on = lw_py_search_spend(search, try_inputs(search, tree, position, seen, &queue));
  }

  if (queue.length == 0 && !search->won)
    search->refutation =
        (LwPyRefutation){LW_PY_EXHAUSTED_SEARCH, search->stage, .cells = search->missing};
  g_free(queue.tasks);
  return tree->bytes < LW_PY_SEARCH_BYTES;
}
