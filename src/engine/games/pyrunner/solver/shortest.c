/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks for the shortest win, given one to beat. Three searches take turns that grow from round to
 * round. Each drops a position that cannot beat the best win even by the bound of ticks-left.h.
 *
 * The beam plays macro moves, and follows only the most promising few positions of each tick. It
 * finds short wins in large levels, and proves nothing.
 *
 * The easy game has no timing: the runner may enter any floor that he might dig, and pays one tick
 * for each such cell, the first time. Every real win is a win of this game that takes no longer, so
 * its shortest win is a lower bound. It is quick because it has no holes that go unused.
 *
 * The exact search is A* over every input. It ends only in small levels, or close to the bound. */
#include <string.h>

#include "engine/games/pyrunner/solver/deadlines.h"
#include "engine/games/pyrunner/solver/macro-moves.h"
#include "engine/games/pyrunner/solver/novelty.h"
#include "engine/games/pyrunner/solver/relaxed-game.h"
#include "engine/games/pyrunner/solver/solve.h"
#include "engine/games/pyrunner/solver/ticks-left.h"
#include "engine/search/queue.h"

#define FIRST_WIDTH 4
#define WIDENING 4
#define LEAST_TURN_NODES 30000
#define BOUND_NODES 4
#define MOST_PAID_HOLES 16 /* Any more are free, which still leaves a lower bound. */
#define PRIORITY_SHIFT 16

typedef enum { BEAM, EASY_GAME, EXACT } Method;

typedef struct {
  LwPySearch search; /* Its inputs are the best win. */
  LwPyTicksLeft *bound;
  LwPyDeadlines deadlines;
  guint fewest_ticks; /* No win is shorter. */
} Quest;

typedef struct {
  Quest *quest;
  Method method;
  LwPyTree *tree;
  GHashTable *seen;
  LwQueue queue;
  guint ticks_to_beat;
  guint nodes; /* not yet paid for */
} Pass;

/* Takes in @position, which the runner has reached after @ticks, unless it is of no use. */
static void offer(Pass *pass, LwPyPosition *position, guint ticks, gboolean wins) {
  pass->nodes++;
  if (wins && ticks < pass->ticks_to_beat) {
    pass->ticks_to_beat = ticks;
    if (pass->method != EASY_GAME)
      lw_py_position_moves(position, pass->quest->search.inputs);
  }
  guint left = wins ? LW_PY_NEVER : lw_py_ticks_left(pass->quest->bound, position);
  if (ticks + left >= pass->ticks_to_beat)
    return;

  const LwPyPosition *known = g_hash_table_lookup(pass->seen, position);
  if (known && known->cost <= ticks)
    return;
  position->cost = ticks;
  lw_py_tree_keep(pass->tree, position);
  g_hash_table_add(pass->seen, position);

  guint order = pass->method == BEAM ? ticks : ticks + left;
  pass->tree->bytes +=
      LW_PY_SET_BYTES_A_POSITION +
      lw_queue_push(&pass->queue, (LwTask){order << PRIORITY_SHIFT | left, ticks + left, position});
}

static void arrive(gpointer data, LwPyPosition *position, gboolean wins) {
  offer(data, position, position->parent->cost + position->n_moves, wins);
}

static void try_every_input(Pass *pass, const LwPyPosition *position) {
  LwPyTree *tree = pass->tree;
  for (int input = LW_PY_WAIT; input <= LW_PY_DIG_RIGHT; input++) {
    lw_py_tree_visit(tree, position);
    if (input != LW_PY_WAIT && !lw_py_has_effect(tree->world, tree->state, input))
      continue;

    lw_py_tree_play(tree, input);
    if (tree->state->outcome != LW_OUTCOME_DIED)
      arrive(pass, lw_py_tree_draft(tree), tree->state->outcome == LW_OUTCOME_WON);
  }
}

/* Adds @cell to the holes of @position, in order. Returns whether it had to be paid for. */
static gboolean pay_for_hole(LwPyPosition *position, int cell) {
  int at = 0;
  while (at < position->n_holes && position->holes[at].cell < cell)
    at++;
  if (position->n_holes == MOST_PAID_HOLES ||
      (at < position->n_holes && position->holes[at].cell == cell))
    return FALSE;

  memmove(position->holes + at + 1, position->holes + at,
          (position->n_holes++ - at) * sizeof(LwPyOpenHole));
  position->holes[at] = (LwPyOpenHole){.cell = cell};
  return TRUE;
}

/* In the easy game, the holes of a position are those that have been paid for. The rules see only
 * the one that the runner is about to enter. */
static void try_easy_steps(Pass *pass, const LwPyPosition *position) {
  LwPyTree *tree = pass->tree;
  const LwPyCells *diggable = &tree->reach->from_start[position->board->stage].holes;
  const LwPyPosition bare = {.board = position->board, .cell = position->cell};

  for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
    int target = tree->world->next[position->cell][direction];
    lw_py_tree_visit(tree, &bare);
    gboolean is_dug = lw_py_cells_have(diggable, target);
    if (is_dug)
      tree->state->tiles[target] = LW_PY_HOLE;
    lw_py_tree_play(tree, LW_PY_GO_LEFT + direction);
    if (is_dug)
      tree->state->tiles[target] = LW_LEV_BRICK;
    if (tree->state->outcome == LW_OUTCOME_DIED)
      continue;

    LwPyPosition *next = lw_py_tree_draft(tree);
    *next = (LwPyPosition){position, next->board, .cell = next->cell, .n_holes = position->n_holes};
    memcpy(next->holes, position->holes, position->n_holes * sizeof(LwPyOpenHole));
    gboolean pays = is_dug && next->cell == target && pay_for_hole(next, target);
    offer(pass, next, position->cost + 1 + pays, tree->state->outcome == LW_OUTCOME_WON);
  }
}

static Pass begin_pass(Quest *quest, Method method) {
  Pass pass = {quest, method, lw_py_tree_new(quest->search.reach), lw_py_position_set_new(),
               .ticks_to_beat = quest->search.inputs->len};
  lw_py_ticks_left_use_tree(quest->bound, pass.tree);
  lw_queue_push(&pass.queue, (LwTask){.node = pass.tree->root});
  return pass;
}

static void clear_pass(Pass *pass) {
  g_free(pass->queue.tasks);
  g_hash_table_unref(pass->seen);
  lw_py_tree_free(pass->tree);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pass, clear_pass)

/* Returns the next position that might still beat the best win, or NULL if there is none. A task's
 * kind is the fewest ticks that a win through its position takes. */
static const LwPyPosition *take_next(Pass *pass) {
  while (pass->queue.length > 0) {
    LwTask task = lw_queue_pop(&pass->queue);
    if (task.kind < pass->ticks_to_beat)
      return task.node;
  }
  return NULL;
}

static gboolean may_go_on(Pass *pass) {
  guint nodes = pass->nodes + 1;
  pass->nodes = 0;
  return lw_py_search_spend(&pass->quest->search, nodes) && pass->tree->bytes < LW_PY_SEARCH_BYTES;
}

/* Returns whether a wider beam might do better. */
static gboolean run_beam(Quest *quest, guint width) {
  g_auto(Pass) pass = begin_pass(quest, BEAM);
  LwPyNovelty novelty = lw_py_novelty_new(pass.tree, 1, FALSE);
  gboolean was_full = FALSE;
  guint tick = 0;
  guint followed = 0;

  const LwPyPosition *position = NULL;
  while ((position = take_next(&pass))) {
    followed = position->cost == tick ? followed : 0;
    tick = position->cost;
    was_full |= followed == width;
    if (followed == width || !lw_py_novelty_add(&novelty, position))
      continue;

    pass.nodes += BOUND_NODES;
    if (!may_go_on(&pass))
      break;
    if (lw_py_is_too_late(&quest->deadlines, position))
      continue;

    followed++;
    for (int kind = LW_PY_STEPS; kind <= LW_PY_LONG_ROWS; kind++)
      lw_py_try_macro_moves(pass.tree, position, kind, arrive, &pass);
  }

  lw_py_novelty_clear(&novelty);
  return was_full && !position;
}

/* Raises the quest's lower bound if it comes to an end. Returns whether a longer turn would help.
 */
static gboolean run_proof(Quest *quest, Method method) {
  g_auto(Pass) pass = begin_pass(quest, method);
  for (const LwPyPosition *position = NULL; (position = take_next(&pass));) {
    if (!may_go_on(&pass))
      return pass.tree->bytes < LW_PY_SEARCH_BYTES;
    if (method == EXACT)
      try_every_input(&pass, position);
    else
      try_easy_steps(&pass, position);
  }

  quest->fewest_ticks = MAX(quest->fewest_ticks, pass.ticks_to_beat);
  return FALSE;
}

static gboolean is_proved(const Quest *quest) {
  return quest->fewest_ticks >= quest->search.inputs->len;
}

/* Gives the next search @nodes to spend. Returns FALSE if there is no need of another turn. */
static gboolean begin_turn(Quest *quest, guint64 nodes) {
  LwBudget *budget = quest->search.budget;
  quest->search.turn_ends = budget->spent + nodes;
  return !is_proved(quest) && !budget->exhausted;
}

static void take_turns(Quest *quest) {
  const LwBudget *budget = quest->search.budget;
  gboolean helps[] = {[BEAM] = TRUE, [EASY_GAME] = TRUE, [EXACT] = TRUE};
  guint64 turn_nodes = LEAST_TURN_NODES;

  for (guint width = FIRST_WIDTH; helps[BEAM] || helps[EASY_GAME] || helps[EXACT];
       width *= WIDENING) {
    guint64 spent_before = budget->spent;
    helps[BEAM] = helps[BEAM] && begin_turn(quest, G_MAXUINT32) && run_beam(quest, width);
    turn_nodes =
        helps[BEAM] ? MAX(turn_nodes, (budget->spent - spent_before) / 2) : turn_nodes * WIDENING;

    for (Method method = EASY_GAME; method <= EXACT; method++)
      helps[method] = helps[method] && begin_turn(quest, turn_nodes) && run_proof(quest, method);
  }
}

gboolean lw_py_find_shortest(const LwSearchRequest *request, GByteArray *win) {
  if (win->len >= LW_PY_NEVER)
    return FALSE;

  g_autofree LwPyReach *reach = lw_py_reach_new_restricted(request->world, &request->restrictions);
  g_autofree Quest *quest = g_new0(Quest, 1);
  quest->search = (LwPySearch){reach, .budget = request->budget, .inputs = win};
  quest->deadlines.search = &quest->search;
  quest->deadlines.looks_ahead = TRUE;

  /* The fewer cells he might visit, the closer the bound. */
  LwPyRelaxedGame relaxed = {0};
  lw_py_find_refutation(reach, &quest->search.finishers);
  if (begin_turn(quest, LEAST_TURN_NODES) && lw_py_explore_relaxed_game(&quest->search, &relaxed))
    lw_py_reach_narrow(reach, relaxed.cells);

  g_autoptr(LwPyTicksLeft) bound = lw_py_ticks_left_new(&quest->search);
  quest->bound = bound;
  take_turns(quest);

  lw_py_deadlines_clear(&quest->deadlines);
  return is_proved(quest);
}
