/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/mend/trial.h"

#include "engine/analysis/solving.h"
#include "engine/mend/shortcuts.h"

#define WINS_REPLAYED 2
#define MARGIN_OVER_A_WIN 2

/* Levels that differ in a cell or two are often won by the very same moves. */
static LwSolution *replay_wins(const LwWorkbench *bench, const LwLevel *level) {
  const LwFileKind *kind = bench->request->kind;
  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  LwSetup setup = {.seed = bench->request->seed, .rules = rules};

  for (guint i = 1; i <= MIN(bench->wins->len, WINS_REPLAYED); i++) {
    const GByteArray *win = bench->wins->pdata[bench->wins->len - i];
    g_autoptr(LwSolution) solution = lw_solution_new();
    g_byte_array_append(solution->inputs, win->data, win->len);
    solution->verdict = LW_VERDICT_WINNABLE;
    if (lw_inputs_win(kind, level, &setup, solution->inputs))
      return g_steal_pointer(&solution);
  }
  return NULL;
}

static LwSolution *look_for_win(LwWorkbench *bench, const LwLevel *level, LwBudget *budget) {
  LwSolution *solution = replay_wins(bench, level);
  if (solution)
    return solution;

  LwSolveRequest request = {bench->request->kind, level, .seed = bench->request->seed};
  solution = lw_solve_restricted(&request, budget);
  if (solution->verdict != LW_VERDICT_WINNABLE)
    return solution;

  if (bench->wins->len == 0)
    bench->trial_nodes = MAX(bench->trial_nodes, budget->spent * MARGIN_OVER_A_WIN);
  g_ptr_array_add(bench->wins, g_byte_array_ref(solution->inputs));
  return solution;
}

LwSolution *lw_try_level(LwWorkbench *bench, const LwLevel *level, guint patience) {
  LwBudget share = lw_budget_share(&bench->budget, 1);
  guint64 nodes = bench->trial_nodes * patience;
  share.nodes = share.nodes > 0 ? MIN(share.nodes, nodes) : nodes;

  LwSolution *solution = lw_mend_request_closes_shortcut(bench->request)
                             ? lw_try_without_shortcuts(bench, level, patience, &share)
                             : look_for_win(bench, level, &share);
  lw_budget_spend(&bench->budget, share.spent);
  return solution;
}
