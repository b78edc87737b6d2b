/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cave solver. It waits until the player is born, and then two methods take turns in rounds
 * (rounds.c): the exploration looks for a win, and the exhaustive search for a win or a refutation.
 * A win is shortened before it is returned. One that is known with another seed is repaired: the
 * exploration keeps rejoining its route.
 *
 * Both play the real rules. The cave's random numbers are kept on one tape and a state holds
 * only its place on that tape, so states are cheap to copy and a win replays with the same seed.
 * A refutation is claimed only where it holds for every seed. */
#include "engine/games/boulderdash/solver/solve.h"

#include <glib/gi18n.h>

#include "engine/games/boulderdash/rules/mechanics.h"
#include "engine/games/boulderdash/solver/bounds.h"
#include "engine/games/boulderdash/solver/rounds.h"
#include "engine/search/detours.h"

#define TIDYING_TICKS 30000
#include "engine/games/boulderdash/solver/route.h"
#include "formats/boulderdash/cave.h"

static void mark_all(const LwCaveWorld *world, const LwCaveState *state, LwElement element,
                     LwSolution *solution) {
  for (int cell = 0; cell < world->n_cells; cell++)
    if (state->cells[cell] == element) {
      LwPoint point = lw_cave_point(world, cell);
      g_array_append_val(solution->cells, point);
    }
}

/* Says how far the best attempt got, and marks what it left. */
static char *describe_attempt(LwCaveSearch *search, LwSolution *solution) {
  g_autofree LwCaveState *state = lw_cave_search_new_state(search);
  for (guint i = 0; i < search->best->len; i++)
    lw_cave_search_tick(search, state, search->best->data[i]);

  if (state->gate_open) {
    mark_all(search->world, state, LW_BD_EXIT, solution);
    mark_all(search->world, state, LW_BD_OPEN_EXIT, solution);
    return g_strdup(_("the best attempt opened the exit but did not get to it"));
  }

  mark_all(search->world, state, LW_BD_DIAMOND, solution);
  if (lw_cave_count_elements(search->world, state).diamonds < lw_cave_still_needed(state))
    return g_strdup_printf(
        ngettext("the best attempt took %d of %d diamond, and found no way to make enough",
                 "the best attempt took %d of %d diamonds, and found no way to make enough",
                 state->required),
        state->diamonds, state->required);
  return g_strdup_printf(ngettext("the best attempt took %d of %d diamond",
                                  "the best attempt took %d of %d diamonds", state->required),
                         state->diamonds, state->required);
}

static void conclude_without_win(LwCaveSearch *search, LwRoundsEnd end, gboolean may_refute,
                                 LwSolution *solution) {
  g_autofree char *attempt = describe_attempt(search, solution);
  if (end == LW_ROUNDS_UNFINISHED)
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL, _("The search found no win: %s"),
                         attempt);
  else if (may_refute)
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "exhausted-search",
                         _("Every move was tried, and none wins: %s"), attempt);
  else
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("No moves win the cave as this seed builds it: %s"), attempt);
}

/* Gives the verdict on a cave that was lost, or broke a restriction, in @state, before the player
 * was born. */
static void conclude_unborn(const LwCaveSearch *search, const LwCaveState *state,
                            gboolean may_refute, LwSolution *solution) {
  if (state->draws >= LW_CAVE_MAX_DRAWS)
    return;

  LwPoint start = lw_cave_point(search->world, state->player);
  g_array_append_val(solution->cells, start);
  gboolean is_certain = may_refute && state->draws == 0 && search->n_players == 1;
  gboolean is_lost = !lw_cave_search_is_alive(search, state);
  if (is_certain && is_lost)
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "dies-at-start",
                         _("The cave is lost before the player can move"));
  else if (is_certain)
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "exhausted-search",
                         _("What was ruled out happens before the player can move"));
  else if (is_lost)
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("With this seed, the cave is lost before the player can move"));
  else
    lw_solution_conclude(
        solution, LW_VERDICT_UNKNOWN, NULL,
        _("With this seed, what was ruled out happens before the player can move"));
}

static void run_search(LwCaveSearch *search, gboolean may_refute, LwSolution *solution) {
  g_autofree LwCaveState *born = lw_cave_search_new_state(search);
  while (!memchr(born->cells, LW_BD_PLAYER, search->world->n_cells)) {
    if (search->budget->exhausted)
      return;
    if (!lw_cave_search_tick(search, born, LW_BD_WAIT)) {
      conclude_unborn(search, born, may_refute, solution);
      return;
    }
  }

  LwRoundsEnd end = lw_cave_play_rounds(search, born);
  if (end == LW_ROUNDS_WON)
    solution->verdict = LW_VERDICT_WINNABLE;
  else
    conclude_without_win(search, end, may_refute, solution);
}

/* @best gets the inputs that are found. */
static void search_init(LwCaveSearch *search, const LwCaveWorld *world, LwBudget *budget,
                        GByteArray *best) {
  *search = (LwCaveSearch){
      .world = world,
      .budget = budget,
      .dice = {g_memdup2(&world->cave.random, sizeof(LwTwister)), g_new(guint32, LW_CAVE_MAX_DRAWS),
               .tape_size = LW_CAVE_MAX_DRAWS},
      .n_players = lw_cave_count(&world->cave, LW_BD_START, LW_BD_START),
      .previous = g_malloc(world->state_size),
      .best = best,
      .regrets = g_new0(guint8, world->n_cells),
  };
}

static void search_clear(LwCaveSearch *search) {
  g_free(search->dice.twister);
  g_free(search->dice.tape);
  g_free(search->avoided);
  g_free(search->previous);
  g_free(search->regrets);
  g_free(search->known_win);
}

/* The exploration leaves a win full of pauses and detours. A cut might break a restriction, so a
 * win that has to obey any stays as it is. */
static void tidy_win(const LwSearchRequest *request, GByteArray *win) {
  LwBudget budget = {.nodes = TIDYING_TICKS, .cancellable = request->budget->cancellable};
  lw_budget_start(&budget);
  if (!lw_restrictions_any(&request->restrictions))
    lw_cut_detours(&(LwDetourSearch){&lw_cave_mechanics, request->world, .budget = &budget}, win);
}

void lw_cave_solve(const LwSearchRequest *request, gboolean may_refute, LwSolution *solution) {
  const LwCaveWorld *world = request->world;
  if (may_refute && lw_cave_refute_restricted(&world->cave, &request->restrictions, solution))
    return;

  LwCaveSearch search;
  search_init(&search, world, request->budget, solution->inputs);
  search.without = request->restrictions.without;
  search.avoided =
      lw_restrictions_mask(&request->restrictions, world->cave.width, world->cave.height);

  run_search(&search, may_refute, solution);
  if (solution->verdict == LW_VERDICT_WINNABLE)
    tidy_win(request, solution->inputs);
  search_clear(&search);
}

gboolean lw_cave_plays_by_chance(const LwCave *cave) {
  const LwCaveRules *rules = &cave->rules;
  /* A magic wall turns diamonds into rocks. */
  gboolean may_have_rocks = lw_cave_count(cave, LW_BD_ROCK, LW_BD_FALLING_ROCK) > 0 ||
                            lw_cave_count(cave, LW_BD_TNT, LW_BD_FALLING_TNT) > 0 ||
                            lw_cave_count(cave, LW_BD_MAGIC_WALL, LW_BD_MAGIC_WALL) > 0;
  return (may_have_rocks && rules->push_chance > 0 && rules->push_chance < LW_CERTAIN) ||
         (rules->slime_is_random && lw_cave_count(cave, LW_BD_SLIME, LW_BD_SLIME) > 0) ||
         lw_cave_count(cave, LW_BD_AMOEBA, LW_BD_AMOEBA) > 0;
}

static LwCaveRoute *find_route(LwCaveKnownWin known, LwBudget *budget) {
  LwCaveSearch search;
  search_init(&search, known.world, budget, NULL);
  LwCaveRoute *route = lw_cave_route_new(&search, known.inputs);
  search_clear(&search);
  return route;
}

/* Whether @inputs win as they are. */
static gboolean still_wins(LwCaveSearch *search, const GByteArray *inputs) {
  g_autofree LwCaveState *state = lw_cave_search_new_state(search);
  for (guint i = 0; i < inputs->len && lw_cave_search_tick(search, state, inputs->data[i]); i++)
    if (state->outcome == LW_OUTCOME_WON)
      return TRUE;
  return FALSE;
}

void lw_cave_repair(const LwCaveWorld *world, LwCaveKnownWin known, LwBudget *budget,
                    LwSolution *solution) {
  LwCaveSearch search;
  search_init(&search, world, budget, solution->inputs);
  search.takes_any_win = TRUE;

  if (still_wins(&search, known.inputs)) {
    g_byte_array_append(solution->inputs, known.inputs->data, known.inputs->len);
    solution->verdict = LW_VERDICT_WINNABLE;
  } else {
    search.known_win = known.world ? find_route(known, budget) : NULL;
    run_search(&search, FALSE, solution);
  }
  search_clear(&search);
}
