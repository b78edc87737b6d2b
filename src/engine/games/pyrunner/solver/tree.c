/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compact storage for the positions of a search. Everything that changes seldom (the tiles, the
 * stage, the gates) is a "board", which is stored once and shared. A position adds only the
 * runner's cell, the open holes, and the inputs that led to it from its parent. Both are cut
 * from large blocks of memory, and are freed together with the tree.
 *
 * To try moves, a position is unpacked into one real LwPyState, which the real rules then step.
 * So the searches have no rules of their own that could differ from the game's. */
#include "engine/games/pyrunner/solver/tree.h"

#include <string.h>

#include "engine/games/pyrunner/solver/mechanic-list.h"

#define BLOCK_BYTES ((gsize)96 << 10)
#define BOARD_KEY_BYTES offsetof(LwPyBoard, id)
#define LARGEST_POSITION                                                             \
  (sizeof(LwPyPosition) + LW_PY_MAX_HOLES * sizeof(LwPyOpenHole) + LW_PY_MAX_MOVES + \
   sizeof(gpointer))

static guint hash_board(gconstpointer board) {
  guint64 hash = 0;
  for (gsize at = 0; at + sizeof hash <= BOARD_KEY_BYTES; at += sizeof hash) {
    guint64 word;
    memcpy(&word, (const char *)board + at, sizeof word);
    hash = (hash ^ hash >> 29 ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  }
  return (guint)(hash >> 32);
}

static gboolean boards_equal(gconstpointer board, gconstpointer other) {
  return memcmp(board, other, BOARD_KEY_BYTES) == 0;
}

static void make_room(LwPyTree *tree, gsize size) {
  if (tree->room_left >= size)
    return;
  tree->room_left = MAX(size, BLOCK_BYTES);
  tree->room = g_malloc(tree->room_left);
  tree->bytes += tree->room_left;
  g_ptr_array_add(tree->blocks, tree->room);
}

static gpointer allocate(LwPyTree *tree, gsize size) {
  size = (size + sizeof(guint64) - 1) & ~(sizeof(guint64) - 1);
  make_room(tree, size);
  tree->room += size;
  tree->room_left -= size;
  return tree->room - size;
}

/* Returns the board of the tree's state, and stores it if it is new. */
static const LwPyBoard *find_board(LwPyTree *tree) {
  const LwPyState *state = tree->state;
  LwPyBoard board = {.stage = state->stages_done,
                     .waiting = state->n_waiting > 0 ? state->runner.cell : LW_PY_OUTSIDE};
  memcpy(board.tiles, state->tiles, sizeof board.tiles);
  for (int i = 0; i < state->n_holes; i++)
    board.tiles[state->holes[i].cell] = LW_LEV_BRICK;

  LwPyBoard *known = g_hash_table_lookup(tree->boards, &board);
  if (known)
    return known;

  board.id = g_hash_table_size(tree->boards);
  board.gold_left = state->gold_left;
  const LwPyTerrain *terrain = &tree->reach->terrain[board.stage];

  LW_PY_FOR_CELLS(cell, &terrain->gold) {
    if (board.tiles[cell] == LW_LEV_GOLD || cell == board.waiting)
      lw_py_cells_add(&board.gold, cell);
  }
  LW_PY_FOR_CELLS(cell, &terrain->gates) {
    if (board.tiles[cell] == LW_LEV_GATE_LEFT)
      lw_py_cells_add(&board.left_gates, cell);
  }

  known = allocate(tree, sizeof board);
  *known = board;
  g_hash_table_add(tree->boards, known);
  return known;
}

LwPyTree *lw_py_tree_new(const LwPyReach *reach) {
  g_return_val_if_fail(reach->world->max_enemies == 0, NULL);
  LwPyTree *tree = g_new0(LwPyTree, 1);
  tree->reach = reach;
  tree->world = reach->world;
  tree->state = g_malloc0(lw_py_state_size(tree->world));
  tree->boards = g_hash_table_new(hash_board, boards_equal);
  tree->blocks = g_ptr_array_new_with_free_func(g_free);

  lw_py_start(tree->world, tree->state, NULL);
  tree->root = lw_py_tree_draft(tree);
  lw_py_tree_keep(tree, tree->root);
  return tree;
}

void lw_py_tree_free(LwPyTree *tree) {
  g_hash_table_unref(tree->boards);
  g_ptr_array_unref(tree->blocks);
  g_free(tree->state);
  g_free(tree);
}

static void lay_board(LwPyState *state, const LwPyBoard *board) {
  memcpy(state->tiles, board->tiles, sizeof board->tiles);
  state->stages_done = board->stage;
  state->gold_left = board->gold_left;
  if (state->n_waiting > 0)
    memset(state->waiting, 0, sizeof state->waiting);
  state->n_waiting = board->waiting != LW_PY_OUTSIDE;
  if (state->n_waiting > 0)
    state->waiting[board->waiting] = TRUE;
}

void lw_py_tree_visit(LwPyTree *tree, const LwPyPosition *position) {
  LwPyState *state = tree->state;
  for (int i = 0; i < state->n_holes; i++)
    state->tiles[state->holes[i].cell] = LW_LEV_BRICK;

  if (tree->board != position->board)
    lay_board(state, position->board);
  tree->board = position->board;
  tree->visited = position;
  tree->n_moves = 0;

  state->tick = state->score = 0;
  state->outcome = LW_OUTCOME_PLAYING;
  state->runner.cell = position->cell;

  state->n_holes = position->n_holes;
  for (int i = 0; i < position->n_holes; i++) {
    state->holes[i] = (LwPyHole){position->holes[i].cell, position->holes[i].ticks_left};
    state->tiles[position->holes[i].cell] = LW_PY_HOLE;
  }
}

static gboolean breaks_restrictions(const LwPyReach *reach, const LwPyState *state) {
  return lw_py_cells_have(&reach->avoided, state->runner.cell) ||
         (reach->without && (reach->without & lw_py_mechanics_of_last_tick(state)));
}

gboolean lw_py_tree_play(LwPyTree *tree, LwInput input) {
  LwPyState *state = tree->state;
  g_assert(tree->n_moves < LW_PY_MAX_MOVES);
  tree->moves[tree->n_moves++] = input;

  gboolean was_waiting = state->n_waiting > 0;
  lw_py_step(tree->world, state, input);
  if (was_waiting || lw_events_have(&state->events, LW_EVENT_TOOK) ||
      lw_events_have(&state->events, LW_EVENT_SWITCHED))
    tree->board = NULL;
  if (breaks_restrictions(tree->reach, state))
    state->outcome = LW_OUTCOME_DIED;
  return state->outcome == LW_OUTCOME_PLAYING;
}

LwPyPosition *lw_py_tree_draft(LwPyTree *tree) {
  const LwPyState *state = tree->state;
  const LwPyPosition *parent = tree->visited;
  if (!tree->board)
    tree->board = find_board(tree);

  make_room(tree, LARGEST_POSITION);
  LwPyPosition *draft = (gpointer)tree->room;
  *draft = (LwPyPosition){parent, tree->board, .cell = state->runner.cell,
                          .n_holes = state->n_holes, .n_moves = tree->n_moves};

  /* The holes that are still open keep their `used` marks from the parent. */
  int closed = 0;
  while (parent && closed < parent->n_holes && parent->holes[closed].ticks_left <= state->tick)
    closed++;
  for (int i = 0; i < state->n_holes; i++) {
    gboolean used = parent && closed + i < parent->n_holes && parent->holes[closed + i].used;
    draft->holes[i] =
        (LwPyOpenHole){state->holes[i].cell, state->holes[i].closes_at - state->tick, used};
  }

  memcpy(draft->holes + draft->n_holes, tree->moves, tree->n_moves);
  return draft;
}

void lw_py_tree_keep(LwPyTree *tree, const LwPyPosition *draft) {
  allocate(tree, sizeof *draft + draft->n_holes * sizeof(LwPyOpenHole) + draft->n_moves);
}

void lw_py_position_spread(const LwPyReach *reach, const LwPyPosition *position,
                           LwPySpread *spread) {
  lw_py_cells_add(&spread->cells, position->cell);
  for (int i = 0; i < position->n_holes; i++)
    lw_py_cells_add(&spread->holes, position->holes[i].cell);
  lw_py_spread(reach, position->board->stage, &position->board->left_gates, spread);
}

gboolean lw_py_position_is_lost(const LwPyReach *reach, const LwPyFinishers *finishers,
                                const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  /* An object is waiting for the runner to leave its cell. The terrain has it there already, where
   * it might wrongly hold him back. */
  if (board->waiting != LW_PY_OUTSIDE)
    return FALSE;

  LwPySpread spread = {0};
  lw_py_position_spread(reach, position, &spread);
  return lw_py_is_lost(reach, finishers, board->stage, &board->gold, &spread);
}

void lw_py_position_moves(const LwPyPosition *position, GByteArray *inputs) {
  guint length = 0;
  for (const LwPyPosition *step = position; step; step = step->parent)
    length += step->n_moves;

  g_byte_array_set_size(inputs, length);
  for (const LwPyPosition *step = position; step && length > 0; step = step->parent) {
    length -= step->n_moves;
    memcpy(inputs->data + length, step->holes + step->n_holes, step->n_moves);
  }
}

static guint hash_position(gconstpointer key) {
  const LwPyPosition *position = key;
  guint hash = position->board->id * LW_PY_CELLS + position->cell;
  for (int i = 0; i < position->n_holes; i++)
    hash = (hash ^ hash >> 15) * 0x9e3779b1U + position->holes[i].cell * LW_PY_MAX_HOLES +
           position->holes[i].ticks_left;
  return hash;
}

static gboolean positions_equal(gconstpointer key, gconstpointer other_key) {
  const LwPyPosition *position = key;
  const LwPyPosition *other = other_key;
  return position->board == other->board && position->cell == other->cell &&
         position->n_holes == other->n_holes &&
         memcmp(position->holes, other->holes, position->n_holes * sizeof(LwPyOpenHole)) == 0;
}

GHashTable *lw_py_position_set_new(void) {
  return g_hash_table_new(hash_position, positions_equal);
}
