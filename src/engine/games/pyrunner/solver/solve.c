/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's solver, for a level without its enemies. It first tries the bounds (bounds.c),
 * which need no search. Then three methods take turns until one has an answer or the budget
 * ends: the best-first search looks for a win, the relaxed game looks for a refutation, and in
 * every third round the exhaustive search looks for either. The turns grow from round to round,
 * so an easy level is answered quickly and a hard one still gets long searches.
 *
 * Only a refutation makes a level unwinnable. If the budget ends first, the verdict is unknown. */
#include <glib/gi18n.h>

#include "engine/games/pyrunner/solver/search.h"
#include "engine/games/pyrunner/solver/solve.h"
#include "engine/games/pyrunner/solver/verdicts.h"

#define FIRST_TURN_NODES 60000
#define LARGEST_TURN_NODES 20000000
#define REFUTE_SHARE 2 /* a turn of the best-first search is this many times as long */
#define EXHAUST_SHARE 4
#define ROUNDS_AN_EXHAUSTION 3
#define MOST_ROUNDS 200 /* an end, for a budget that has none */

static gboolean is_over(const LwPySearch *search) {
  return search->won || search->refutation.kind || search->budget->exhausted;
}

/* Gives the next method @turn_nodes to spend. Returns FALSE if there is no need of another turn. */
static gboolean begin_turn(LwPySearch *search, guint64 turn_nodes) {
  search->turn_ends = search->budget->spent + turn_nodes;
  return !is_over(search);
}

static void take_turns(LwPySearch *search) {
  guint64 turn_nodes = FIRST_TURN_NODES;
  gboolean may_exhaust = TRUE;

  for (int round = 0; round < MOST_ROUNDS && begin_turn(search, turn_nodes); round++) {
    lw_py_search_best_first(search, round);
    if (begin_turn(search, turn_nodes / REFUTE_SHARE))
      lw_py_refute(search);
    if (round % ROUNDS_AN_EXHAUSTION == 1 && may_exhaust &&
        begin_turn(search, turn_nodes / EXHAUST_SHARE))
      may_exhaust = lw_py_exhaust(search);

    turn_nodes = MIN(turn_nodes + turn_nodes / 2, LARGEST_TURN_NODES);
  }
}

static void show_cells(LwSolution *solution, const LwPyCells *cells) {
  LW_PY_FOR_CELLS(cell, cells) {
    LwPoint place = lw_py_point(cell);
    g_array_append_val(solution->cells, place);
  }
}

static void give_up(const LwPySearch *search, LwSolution *solution) {
  const LwPyReach *reach = search->reach;
  int total = search->total_gold;

  show_cells(solution, &search->missing);
  if (search->stage == reach->world->stages)
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("The search ran out of time; its best attempt left no gold to take, but "
                           "did not get out"));
  else
    lw_solution_conclude(
        solution, LW_VERDICT_UNKNOWN, NULL,
        ngettext("The search ran out of time; its best attempt took %d of %d piece of gold",
                 "The search ran out of time; its best attempt took %d of %d pieces of gold",
                 total),
        search->most_taken, total);
}

void lw_py_solve(const LwSearchRequest *request, LwSolution *solution) {
  g_autofree LwPyReach *reach = lw_py_reach_new_restricted(request->world, &request->restrictions);
  g_autofree LwPySearch *search = g_new(LwPySearch, 1);
  *search =
      (LwPySearch){reach, .budget = request->budget, .inputs = solution->inputs, .most_taken = -1};
  for (int stage = 0; stage < reach->world->stages; stage++)
    search->total_gold += lw_py_cells_count(&reach->terrain[stage].gold);

  search->refutation = lw_py_find_refutation(reach, &search->finishers);
  take_turns(search);
  g_free(search->onward);

  if (search->won) {
    solution->verdict = LW_VERDICT_WINNABLE;
  } else if (search->refutation.kind) {
    g_autofree char *reason = lw_py_refutation_describe(&search->refutation, request->level);
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE,
                         lw_py_refutation_name(&search->refutation), "%s", reason);
    show_cells(solution, &search->refutation.cells);
  } else {
    give_up(search, solution);
  }
}
