/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cave solver. It waits until the player is born, and then two methods take turns in rounds
 * that grow: the exploration (explore.c) looks for a win, and the exhaustive search (exhaust.c)
 * gets a small share to look for a win or a refutation. A win is shortened before it is
 * returned.
 *
 * Both play the real rules. The cave's random numbers are kept on one tape and a state holds
 * only its place on that tape, so states are cheap to copy and a win replays with the same seed.
 * A refutation is claimed only where it holds for every seed. */
#include "engine/games/boulderdash/solver/solve.h"

#include <glib/gi18n.h>

#include "engine/games/boulderdash/solver/heuristic.h"
#include "engine/games/boulderdash/solver/search.h"

#define FIRST_ROUND_NODES 8000
#define LONGEST_ROUND_NODES 400000
#define EXHAUSTION_SHARE 8 /* it gets one part in so many */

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

static void take_turns(LwCaveSearch *search, const LwCaveState *born, gboolean may_refute,
                       LwSolution *solution) {
  LwBudget *budget = search->budget;
  LwExhaustion exhaustion = LW_EXHAUSTION_UNFINISHED;
  guint64 nodes = FIRST_ROUND_NODES;
  for (int round = 0; !budget->exhausted && exhaustion != LW_EXHAUSTION_NO_WIN; round++) {
    gboolean won = lw_cave_explore(search, born, round, budget->spent + nodes);
    if (!won && exhaustion == LW_EXHAUSTION_UNFINISHED)
      exhaustion = lw_cave_exhaust(search, budget->spent + nodes / EXHAUSTION_SHARE);

    if (won || exhaustion == LW_EXHAUSTION_WON) {
      lw_cave_shorten_win(search);
      solution->verdict = LW_VERDICT_WINNABLE;
      return;
    }
    nodes = MIN(nodes * 3 / 2, LONGEST_ROUND_NODES);
  }

  g_autofree char *attempt = describe_attempt(search, solution);
  if (exhaustion != LW_EXHAUSTION_NO_WIN)
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL, _("The search found no win: %s"),
                         attempt);
  else if (may_refute)
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "exhausted-search",
                         _("Every move was tried, and none wins: %s"), attempt);
  else
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("No moves win the cave as this seed builds it: %s"), attempt);
}

/* Gives the verdict on a cave that was lost, in @state, before the player was born. */
static void conclude_unborn(const LwCaveSearch *search, const LwCaveState *state,
                            gboolean may_refute, LwSolution *solution) {
  if (state->draws >= LW_CAVE_MAX_DRAWS)
    return;

  LwPoint start = lw_cave_point(search->world, state->player);
  g_array_append_val(solution->cells, start);
  if (may_refute && state->draws == 0 && search->n_players == 1)
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "dies-at-start",
                         _("The cave is lost before the player can move"));
  else
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("With this seed, the cave is lost before the player can move"));
}

void lw_cave_solve(const LwCaveWorld *world, gboolean may_refute, LwBudget *budget,
                   LwSolution *solution) {
  LwTwister twister = world->cave.random;
  g_autofree guint32 *tape = g_new(guint32, LW_CAVE_MAX_DRAWS);
  LwCaveSearch search = {
      world, budget, {&twister, tape, .tape_size = LW_CAVE_MAX_DRAWS}, .best = solution->inputs};
  for (int cell = 0; cell < world->n_cells; cell++)
    search.n_players += world->cave.cells[cell] == LW_BD_START;

  g_autofree LwCaveState *born = lw_cave_search_new_state(&search);
  while (!memchr(born->cells, LW_BD_PLAYER, world->n_cells)) {
    if (budget->exhausted)
      return;
    if (!lw_cave_search_tick(&search, born, LW_BD_WAIT)) {
      conclude_unborn(&search, born, may_refute, solution);
      return;
    }
  }
  take_turns(&search, born, may_refute, solution);
}
