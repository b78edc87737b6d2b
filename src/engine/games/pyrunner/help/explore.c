/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search plays many short stretches in the real engine (tactics.h), each from a game that an
 * earlier one left in an archive (archive.h). A game is kept if something in it is new for that
 * much progress (outlook.h). Nothing here knows the ways in which an enemy can help: a runner who
 * has crossed on a head is in a new cell, and gold that an enemy has picked up is a better outlook.
 *
 * Whether an enemy picks gold up as it passes is down to the seed, so some stretches begin a game
 * with a new one. When a round has made no progress for some time, the gold that it left is made to
 * count for more, and a more patient round starts afresh. */
#include "engine/games/pyrunner/help/explore.h"

#include <string.h>

#include "engine/games/pyrunner/help/archive.h"
#include "engine/games/pyrunner/help/tactics.h"
#include "engine/games/pyrunner/rules/chase.h"

#define STRETCH_TICKS 60
#define FIRST_PATIENCE 150000
#define VISITS_BEFORE_DETAIL 50
#define VISITS_BEFORE_WIDER_LOOK 1000
#define HOLE_RANGE 3
#define ENEMY_RANGE 1
#define WIDER_ENEMY_RANGE 2
#define MOST_ROUNDS 1000 /* an end, for a budget that has none */
#define STRETCHES_A_NEW_SEED 16
#define MOST_TICKS 30000

typedef enum { RUNNER_AT, HOLES_NEAR, ENEMY_NEAR, ENEMY_AT, N_FEATURE_KINDS } FeatureKind;

typedef struct {
  const LwPyWorld *world;
  LwBudget *budget;
  LwPyChaseCache *chases;
  LwPyJudge *judge;
  LwPyTactics *tactics;
  LwRandom random;
  guint32 next_seed;

  /* These belong to the round. */
  LwPyArchive *archive;
  LwPyState *best;
  int least_cost;
  guint64 progress_at; /* what the budget had spent by then */

  /* These describe the game that is being played. */
  LwPyGame game;
  LwPyGoldList gold;
  guint64 gold_sum;
  guint64 region;
  LwPyGroup *group; /* NULL if the game is lost */
} Search;

/* Changes whenever any gold is taken, picked up or dropped. */
static guint64 sum_up_gold(const LwPyState *state) {
  guint64 sum = state->gold_left * (LW_PY_MAX_STAGES + 1) + state->stages_done;
  sum = sum * LW_PY_CELLS + state->n_waiting;
  for (int i = 0; i < state->n_enemies; i++)
    sum = sum * (LW_PY_CELLS + 1) + state->enemies[i].gold_from;
  return sum;
}

static void judge_game(Search *search) {
  const LwPyState *state = search->game.state;
  guint64 gold_sum = sum_up_gold(state);
  guint64 region = lw_py_judge_get_region(search->judge, state);
  if (search->group && gold_sum == search->gold_sum && region == search->region)
    return;

  if (!search->group || gold_sum != search->gold_sum)
    lw_py_list_gold(state, &search->gold);
  search->gold_sum = gold_sum;
  search->region = region;

  LwPyOutlook outlook = lw_py_judge_game(search->judge, state, &search->gold);
  search->group = outlook.is_lost ? NULL : lw_py_archive_find_group(search->archive, outlook);
  if (search->group && outlook.work + outlook.doubt < search->least_cost) {
    search->least_cost = outlook.work + outlook.doubt;
    search->progress_at = search->budget->spent;
    memcpy(search->best, state, lw_py_state_size(search->world));
  }
}

static void offer(Search *search, FeatureKind kind, int cell, guint64 detail) {
  LwPyFeature feature = {cell, detail * N_FEATURE_KINDS + kind};
  lw_py_archive_offer(search->archive, search->group, feature, &search->game);
}

static gboolean is_near_runner(const Search *search, int cell, int range) {
  return lw_py_distance_between(search->world, cell, search->game.state->runner.cell) <= range;
}

static void offer_holes(Search *search) {
  const LwPyState *state = search->game.state;
  guint64 pattern = 0;
  for (int i = 0; i < state->n_holes; i++) {
    int cell = state->holes[i].cell;
    if (is_near_runner(search, cell, HOLE_RANGE))
      pattern += lw_mix(2 * cell + state->has_enemy[cell] + 1);
  }
  if (pattern)
    offer(search, HOLES_NEAR, state->runner.cell, pattern);
}

static void offer_enemies(Search *search, int range) {
  const LwPyState *state = search->game.state;
  int runner = state->runner.cell;
  for (int i = 0; i < state->n_enemies; i++) {
    const LwPyEnemy *enemy = &state->enemies[i];
    if (state->tick % LW_PY_ENEMY_CYCLE == 0)
      offer(search, ENEMY_AT, enemy->cell, enemy->gold_from != LW_PY_OUTSIDE);

    gboolean is_lower =
        enemy->cell != LW_PY_OUTSIDE && lw_py_point(enemy->cell).y > lw_py_point(runner).y;
    if (is_lower && is_near_runner(search, enemy->cell, range))
      offer(search, ENEMY_NEAR, runner, enemy->cell);
  }
}

/* The longer a group has held the search up, the finer are the differences that count in it. */
static void offer_game(Search *search) {
  const LwPyState *state = search->game.state;
  guint visits = lw_py_group_count_visits(search->group);
  offer(search, RUNNER_AT, state->runner.cell, state->switch_thrown);
  if (visits < VISITS_BEFORE_DETAIL)
    return;

  offer_holes(search);
  offer_enemies(search, visits < VISITS_BEFORE_WIDER_LOOK ? ENEMY_RANGE : WIDER_ENEMY_RANGE);
}

static void start_game(Search *search) {
  LwPyGame *game = &search->game;
  memset(game->state, 0, lw_py_state_size(search->world));
  lw_py_start(search->world, game->state, NULL);
  game->state->random = game->seed = search->next_seed++;
  game->history = 0;
  g_byte_array_set_size(game->inputs, 0);
}

/* Returns whether the game was won. */
static gboolean play_stretch(Search *search) {
  LwPyGame *game = &search->game;
  if (lw_random_below(&search->random, STRETCHES_A_NEW_SEED) == 0)
    start_game(search);
  else
    lw_py_archive_resume(search->archive, game);
  lw_py_tactics_reset(search->tactics);
  search->group = NULL;
  judge_game(search);

  for (int left = STRETCH_TICKS; left > 0 && lw_budget_spend(search->budget, 1);) {
    left -= !lw_py_tactics_is_busy(search->tactics);
    LwInput input = lw_py_tactics_choose(search->tactics, game->state, &search->gold);
    lw_py_step_with_cache(search->world, game->state, input, search->chases);
    g_byte_array_append(game->inputs, &input, 1);
    if (game->state->outcome != LW_OUTCOME_PLAYING || game->state->tick > MOST_TICKS)
      break;

    judge_game(search);
    if (!search->group)
      break;
    offer_game(search);
  }
  return game->state->outcome == LW_OUTCOME_WON;
}

/* Returns whether it won, and then sets @win. It gives up after @patience nodes without progress.
 */
static gboolean play_round(Search *search, guint64 patience, GByteArray *win) {
  g_autoptr(LwPyArchive) archive = lw_py_archive_new(search->world, &search->random);
  search->archive = archive;
  search->least_cost = G_MAXINT;
  search->group = NULL;

  start_game(search);
  judge_game(search);
  if (!search->group)
    return FALSE;
  offer_game(search);

  while (!search->budget->exhausted && search->budget->spent < search->progress_at + patience &&
         !lw_py_archive_is_full(archive)) {
    if (play_stretch(search)) {
      lw_py_archive_read_inputs(archive, &search->game, win);
      return TRUE;
    }
  }
  lw_py_judge_learn(search->judge, search->best);
  return FALSE;
}

guint32 lw_py_explore(gconstpointer fixed, LwBudget *budget, LwSolution *solution) {
  const LwPyWorld *world = fixed;
  g_autofree LwPyChaseCache *chases = g_new(LwPyChaseCache, 1);
  lw_py_chase_cache_init(chases);
  g_autofree LwPyJointReach *joint = lw_py_joint_reach_new(world);
  g_autoptr(LwPyJudge) judge = lw_py_judge_new(joint);
  g_autofree LwPyState *state = g_malloc(lw_py_state_size(world));
  g_autofree LwPyState *best = g_malloc(lw_py_state_size(world));
  g_autoptr(GByteArray) inputs = g_byte_array_new();

  Search search = {world,
                   budget,
                   chases,
                   judge,
                   .random = world->header.seed,
                   .next_seed = world->header.seed,
                   .best = best,
                   .game = {state, .inputs = inputs}};
  g_autoptr(LwPyTactics) tactics = lw_py_tactics_new(joint, &search.random);
  search.tactics = tactics;

  guint64 patience = FIRST_PATIENCE;
  for (int round = 0; round < MOST_ROUNDS && !budget->exhausted; round++) {
    if (play_round(&search, patience, solution->inputs)) {
      solution->verdict = LW_VERDICT_WINNABLE;
      break;
    }
    patience += patience / 3;
  }
  return search.game.seed;
}
