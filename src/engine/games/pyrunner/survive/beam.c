/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The beam search. On each tick every game in the beam tries every move by the real rules. The
 * results are ranked by the heuristic (heuristic.h) plus a little noise, and the best go on.
 * Only a few may share a cell, so that the beam holds different plans and not one plan many
 * times. Nothing here knows how to dodge or to trap an enemy: the games that fail to do so die
 * or fall behind.
 *
 * The inputs of all games are kept as one tree, from which those of the best are read at the
 * end. */
#include "engine/games/pyrunner/survive/beam.h"

#include <string.h>

#include "engine/games/pyrunner/rules/chase.h"

#define N_MOVES LW_PY_HINT
#define PATIENCE_TICKS 200 /* long enough to wait for a hole to close, and to go round */
#define RANKS_A_TICK 8
#define NOISE_TICKS 2
#define GAMES_A_CELL 3
#define WIDTH_FOR_ONE_MORE 64 /* a wider beam lets more games share a cell */
#define TRAP_RANGE 5          /* a dig that is no short cut is tried only with an enemy this near */
#define FURTHEST_LURE 40
#define LONGEST_LURE_WAIT 30
#define N_KINDS 4096 /* that can be told apart */
#define MOST_STEPS (LW_SOLVER_MAX_BYTES / 8 / sizeof(Step))
#define FIRST_STEP G_MAXUINT32

/* The inputs of all the games, as a tree. */
typedef struct {
  guint32 before;
  LwInput input;
} Step;

typedef struct {
  LwPyState *state;
  Step step;    /* the one that led here */
  guint32 last; /* where that is in the tree, once the game is chosen to go on */
  int cost;
  int rank; /* the cost, with noise */
  int order;
} Game;

typedef struct {
  LwPyBeam *beam;
  gsize state_size;
  GPtrArray *spare_states;
  GArray *steps; /* Step */
  GArray *games; /* Game */
  GArray *tries; /* Game: each game after each move */
  int best_cost;
  guint32 best_step;
  int idle_ticks;
  int lure;       /* the spot to go to first */
  int lure_ticks; /* how much longer to head for it */
} Search;

static LwPyState *copy_state(const Search *search, const LwPyState *state) {
  GPtrArray *spare = search->spare_states;
  LwPyState *copy = spare->len ? g_ptr_array_steal_index_fast(spare, spare->len - 1)
                               : g_malloc(search->state_size);
  return memcpy(copy, state, search->state_size);
}

static void discard(const Search *search, GArray *games) {
  for (guint i = 0; i < games->len; i++)
    if (g_array_index(games, Game, i).state)
      g_ptr_array_add(search->spare_states, g_array_index(games, Game, i).state);
  g_array_set_size(games, 0);
}

static gboolean enemy_is_near(const LwPyWorld *world, const LwPyState *state) {
  for (int i = 0; i < state->n_enemies; i++)
    if (state->enemies[i].cell != LW_PY_OUTSIDE &&
        lw_py_distance_between(world, state->enemies[i].cell, state->runner.cell) <= TRAP_RANGE)
      return TRUE;
  return FALSE;
}

static const guint16 *distances_from_runner(const LwPyBeam *beam, const LwPyState *state) {
  LwPyDistanceTable *table = beam->route->stages[state->stages_done].table;
  return lw_py_distance_table_from(
      table, lw_py_distance_table_spot(table, state->runner.cell, state->switch_thrown));
}

static void choose_lure(Search *search, const LwPyState *state) {
  const guint16 *distances = distances_from_runner(search->beam, state);
  LwRandom *random = &search->beam->random;
  int count = 0;
  for (int spot = 0; spot < LW_PY_SPOTS; spot++)
    if (distances[spot] <= FURTHEST_LURE && lw_random_below(random, ++count) == 0)
      search->lure = spot;
  search->lure_ticks = distances[search->lure] + lw_random_below(random, LONGEST_LURE_WAIT);
}

static int rank_of(const Search *search, const LwPyState *state, int cost) {
  if (cost == LW_PY_BEAM_WON)
    return cost;
  int ticks =
      search->lure_ticks > 0 ? distances_from_runner(search->beam, state)[search->lure] : cost;
  return ticks * RANKS_A_TICK + lw_random_below(&search->beam->random, NOISE_TICKS * RANKS_A_TICK);
}

static int cost_of(const LwPyBeam *beam, const LwPyState *state) {
  if (state->outcome == LW_OUTCOME_PLAYING)
    return lw_py_heuristic_cost(beam->heuristic, state);
  return state->outcome == LW_OUTCOME_WON ? LW_PY_BEAM_WON : LW_PY_HOPELESS;
}

/* Plays @input and adds the result to the tries. Takes over @state, which is @game's or a copy. */
static void try_move(Search *search, const Game *game, LwPyState *state, LwInput input) {
  LwPyBeam *beam = search->beam;
  lw_py_step_with_cache(beam->world, state, input, beam->chases);

  int cost = cost_of(beam, state);
  gboolean idle_dig = state->runner.digs && cost > game->cost && !enemy_is_near(beam->world, state);
  if (cost == LW_PY_HOPELESS || idle_dig) {
    g_ptr_array_add(search->spare_states, state);
    return;
  }

  int rank = rank_of(search, state, cost);
  Game next = {
      state, {game->last, input}, .cost = cost, .rank = rank, .order = (int)search->tries->len};
  g_array_append_val(search->tries, next);
}

static void try_all_moves(Search *search) {
  const LwPyBeam *beam = search->beam;
  for (guint i = 0; i < search->games->len && !beam->budget->exhausted; i++) {
    Game *game = &g_array_index(search->games, Game, i);
    guint count = 1;
    for (int input = LW_PY_GO_LEFT; input < N_MOVES; input++) {
      if (lw_py_has_effect(beam->world, game->state, input)) {
        try_move(search, game, copy_state(search, game->state), input);
        count++;
      }
    }

    try_move(search, game, g_steal_pointer(&game->state), LW_PY_WAIT);
    lw_budget_spend(beam->budget, count);
  }
  discard(search, search->games);
}

static int compare_games(gconstpointer a, gconstpointer b) {
  const Game *first = a;
  const Game *second = b;
  return first->rank != second->rank ? first->rank - second->rank : first->order - second->order;
}

/* Games of one kind have the runner in the same cell and the same hole dug last. */
static guint kind_of(const LwPyState *state) {
  int hole = state->n_holes ? state->holes[state->n_holes - 1].cell : LW_PY_OUTSIDE;
  return lw_mix((guint64)hole * LW_PY_CELLS + state->runner.cell) % N_KINDS;
}

/* Moves the best of the tries into the beam, up to its width, and discards the rest. */
static void choose_games(Search *search) {
  int width = search->beam->width;
  int share = 1 + width / WIDTH_FOR_ONE_MORE;
  guint8 in_cell[LW_PY_CELLS] = {0};
  guint8 of_kind[N_KINDS] = {0};

  g_array_sort(search->tries, compare_games);
  for (guint i = 0; i < search->tries->len && (int)search->games->len < width; i++) {
    Game *game = &g_array_index(search->tries, Game, i);
    guint kind = kind_of(game->state);
    if (of_kind[kind] >= share || in_cell[game->state->runner.cell] >= share * GAMES_A_CELL)
      continue;

    of_kind[kind]++;
    in_cell[game->state->runner.cell]++;
    game->last = search->steps->len;
    g_array_append_val(search->steps, game->step);
    g_array_append_val(search->games, *game);
    game->state = NULL;

    if (game->cost < search->best_cost) {
      search->best_cost = game->cost;
      search->best_step = game->last;
      search->idle_ticks = 0;
    }
  }
  discard(search, search->tries);
}

static void append_best_inputs(const Search *search, GByteArray *inputs) {
  const Step *steps = (const Step *)search->steps->data;
  guint end = inputs->len;
  for (guint32 at = search->best_step; at != FIRST_STEP; at = steps[at].before)
    end++;

  g_byte_array_set_size(inputs, end);
  for (guint32 at = search->best_step; at != FIRST_STEP; at = steps[at].before)
    inputs->data[--end] = steps[at].input;
}

int lw_py_beam_search(LwPyBeam *beam, GByteArray *inputs) {
  g_autoptr(GPtrArray) spare_states = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(Game));
  g_autoptr(GArray) tries = g_array_new(FALSE, FALSE, sizeof(Game));
  Search search = {beam,  lw_py_state_size(beam->world), spare_states,           steps, games,
                   tries, .best_cost = LW_PY_HOPELESS,   .best_step = FIRST_STEP};

  Game first = {g_malloc0(search.state_size), .last = FIRST_STEP, .cost = LW_PY_HOPELESS};
  g_array_append_val(games, first);
  lw_py_start(beam->world, first.state, NULL);
  for (guint i = 0; i < inputs->len && lw_budget_spend(beam->budget, 1); i++)
    lw_py_step_with_cache(beam->world, first.state, inputs->data[i], beam->chases);
  if (beam->opening == LW_PY_LURE_FIRST)
    choose_lure(&search, first.state);

  while (games->len > 0 && search.best_cost != LW_PY_BEAM_WON &&
         search.idle_ticks++ < PATIENCE_TICKS && steps->len < MOST_STEPS &&
         !beam->budget->exhausted) {
    try_all_moves(&search);
    choose_games(&search);
    if (search.lure_ticks > 0 && --search.lure_ticks == 0)
      search.idle_ticks = 0;
  }

  append_best_inputs(&search, inputs);
  discard(&search, games);
  return search.best_cost;
}
