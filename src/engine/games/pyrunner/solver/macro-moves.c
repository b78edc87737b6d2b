/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves of the best-first search. Single ticks would give it far too many positions, so it
 * moves in "macro moves": short scripts of inputs, such as digging a row of holes and stepping
 * in, each followed by the fall that it starts. Every script is played by the real rules, so
 * each position that comes out can really be reached. The scripts do not cover every way to
 * play, which is why that search can find a win but never refute one. */
#include "engine/games/pyrunner/solver/macro-moves.h"

#define SHORT_ROW 3
#define LONG_ROW 12

typedef struct {
  LwPyTree *tree;
  const LwPyPosition *position;
  LwPyArrival arrive;
  gpointer data;
} Trial;

static gboolean can(const Trial *trial, LwInput input) {
  const LwPyTree *tree = trial->tree;
  return tree->state->outcome == LW_OUTCOME_PLAYING &&
         lw_py_has_effect(tree->world, tree->state, input);
}

/* Plays @input for one tick. Returns FALSE, and plays nothing, if it would have no effect. */
static gboolean play(const Trial *trial, LwInput input) {
  if (!can(trial, input))
    return FALSE;
  lw_py_tree_play(trial->tree, input);
  return TRUE;
}

static gboolean is_falling(const LwPyTree *tree) {
  int cell = tree->state->runner.cell;
  return tree->state->outcome == LW_OUTCOME_PLAYING && tree->state->tiles[cell] != LW_LEV_POLE &&
         !lw_py_is_held(tree->world, tree->state, cell);
}

/* Marks the hole at @cell, if there is one, and those beside and above that lead to it. */
static void mark_used(const LwPyWorld *world, LwPyPosition *draft, int cell) {
  for (int i = 0; i < draft->n_holes; i++) {
    if (draft->holes[i].cell != cell || draft->holes[i].used)
      continue;
    draft->holes[i].used = TRUE;
    for (int direction = LW_PY_LEFT; direction <= LW_PY_UP; direction++)
      mark_used(world, draft, world->next[cell][direction]);
  }
}

/* Lets the runner fall until he has a choice again, though no further than once round a map that
 * wraps. If he survives, the position is handed to the search. */
static void land(const Trial *trial) {
  LwPyTree *tree = trial->tree;
  int passed[LW_LEV_HEIGHT + 1] = {tree->state->runner.cell};
  int n_passed = 1;
  while (n_passed <= LW_LEV_HEIGHT && is_falling(tree)) {
    lw_py_tree_play(tree, LW_PY_WAIT);
    passed[n_passed++] = tree->state->runner.cell;
  }
  if (tree->state->outcome == LW_OUTCOME_DIED)
    return;

  LwPyPosition *draft = lw_py_tree_draft(tree);
  for (int i = 0; i < n_passed; i++)
    if (tree->state->tiles[passed[i]] == LW_PY_HOLE)
      mark_used(tree->world, draft, passed[i]);
  trial->arrive(trial->data, draft, tree->state->outcome == LW_OUTCOME_WON);
}

static void try_steps(const Trial *trial) {
  LwPyTree *tree = trial->tree;
  lw_py_tree_visit(tree, trial->position);
  /* A level that starts on its way out still takes a tick to win. */
  if (!trial->position->parent || !lw_py_is_held(tree->world, tree->state, trial->position->cell)) {
    lw_py_tree_play(tree, LW_PY_WAIT);
    land(trial);
    lw_py_tree_visit(tree, trial->position);
  }

  for (int input = LW_PY_GO_LEFT; input <= LW_PY_GO_DOWN; input++) {
    if (!play(trial, input))
      continue;
    land(trial);
    lw_py_tree_visit(tree, trial->position);
  }
}

/* From the trial's position, digs @width holes on @side, backing away after each. Returns FALSE
 * if one of those digs or steps is impossible. */
static gboolean dig_row(const Trial *trial, LwPyDirection side, int width) {
  lw_py_tree_visit(trial->tree, trial->position);
  for (int dug = 0; dug < width; dug++) {
    if (dug > 0 && !play(trial, LW_PY_GO_RIGHT - side))
      return FALSE;
    if (!play(trial, LW_PY_DIG_LEFT + side))
      return FALSE;
  }
  return TRUE;
}

static void try_rows(const Trial *trial, int narrowest, int widest) {
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    for (int width = narrowest; width <= widest && dig_row(trial, side, width); width++) {
      gboolean can_climb_down = can(trial, LW_PY_GO_DOWN);
      if (play(trial, LW_PY_GO_LEFT + side))
        land(trial);
      if (can_climb_down && dig_row(trial, side, width) && play(trial, LW_PY_GO_DOWN))
        land(trial);
    }
  }
}

static void try_spare_holes(const Trial *trial) {
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++)
    if (dig_row(trial, side, 1))
      land(trial);
}

static void try_wait(const Trial *trial, int ticks) {
  LwPyTree *tree = trial->tree;
  lw_py_tree_visit(tree, trial->position);
  if (ticks <= 0 || !lw_py_is_held(tree->world, tree->state, trial->position->cell))
    return;

  while (ticks-- > 0 && lw_py_tree_play(tree, LW_PY_WAIT))
    ;
  land(trial);
}

void lw_py_try_macro_moves(LwPyTree *tree, const LwPyPosition *position, LwPyMacroMove kind,
                           LwPyArrival arrive, gpointer data) {
  static const int head_starts[] = {1, 2, 3, 5, 8, 13, 21, 40};
  const Trial trial = {tree, position, arrive, data};

  switch (kind) {
  case LW_PY_STEPS:
    try_steps(&trial);
    break;
  case LW_PY_ONE_HOLE:
    try_rows(&trial, 1, 1);
    break;
  case LW_PY_SHORT_ROWS:
    try_rows(&trial, 2, SHORT_ROW);
    break;
  case LW_PY_LONG_ROWS:
    try_rows(&trial, SHORT_ROW + 1, LONG_ROW);
    break;
  case LW_PY_SPARE_HOLES:
    try_spare_holes(&trial);
    break;
  case LW_PY_REFILLS:
    if (position->n_holes > 0)
      try_wait(&trial, position->holes[0].ticks_left);
    if (position->n_holes > 1)
      try_wait(&trial, position->holes[position->n_holes - 1].ticks_left);
    break;
  case LW_PY_LINGERING:
    lw_py_tree_visit(tree, position);
    if (tree->state->tiles[position->cell] == LW_PY_HOLE)
      try_wait(&trial, position->holes[0].ticks_left - LW_PY_TICKS_TO_GET_OUT);
    break;
  default:
    for (gsize i = 0; position->n_holes > 0 && i < G_N_ELEMENTS(head_starts); i++)
      try_wait(&trial, position->holes[0].ticks_left - head_starts[i]);
  }
}
