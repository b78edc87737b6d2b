/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/mend/shortcuts.h"

#include "engine/analysis/shortcuts.h"
#include "engine/analysis/story.h"

/* Where nothing can be proved, a shortcut counts as closed once so long a search has missed it. */
#define CONVINCING_PATIENCE 16

static LwSolution *find_intended_win(const LwWorkbench *bench, const LwLevel *level,
                                     LwBudget *budget) {
  const LwMendRequest *request = bench->request;
  if (!request->own_run)
    return lw_solve_restricted(&(LwSolveRequest){request->kind, level, .seed = request->seed},
                               budget);

  LwSolution *solution = lw_solution_new();
  g_autoptr(GByteArray) inputs =
      lw_proof_replay(request->own_run, request->kind, level, LW_UNDER_OWN_RULES);
  solution->verdict = inputs ? LW_VERDICT_WINNABLE : LW_VERDICT_UNWINNABLE;
  if (inputs)
    g_byte_array_append(solution->inputs, inputs->data, inputs->len);
  return solution;
}

LwSolution *lw_try_without_shortcuts(const LwWorkbench *bench, const LwLevel *level, guint patience,
                                     LwBudget *budget) {
  const LwMendRequest *request = bench->request;
  LwSolution *solution = find_intended_win(bench, level, budget);
  if (solution->verdict != LW_VERDICT_WINNABLE) {
    g_byte_array_set_size(solution->inputs, 0);
    return solution;
  }

  g_autoptr(LwShortcuts) shortcuts = lw_find_shortcuts(&(LwShortcutRequest){
      request->kind, level, request->design, request->seed, .likely_win = request->verdict->inputs,
      .stops_at_first = TRUE, .budget = *budget});
  budget->spent += shortcuts->undecided > 0 ? budget->nodes : 0;

  if (shortcuts->found->len > 0) {
    const GByteArray *inputs = g_array_index(shortcuts->found, LwShortcut, 0).inputs;
    solution->verdict = LW_VERDICT_UNWINNABLE;
    g_byte_array_append(g_byte_array_set_size(solution->inputs, 0), inputs->data, inputs->len);
    return solution;
  }

  LwBudget whole = bench->budget;
  gboolean was_cut_short = !lw_budget_look(&whole) || budget->nodes < bench->trial_nodes * patience;
  if (shortcuts->undecided > 0 && (patience < CONVINCING_PATIENCE || was_cut_short)) {
    solution->verdict = LW_VERDICT_UNKNOWN;
    g_byte_array_set_size(solution->inputs, 0);
  }
  return solution;
}

static LwStory *tell_own_run(const LwMendRequest *request, const LwLevel *level) {
  const LwProof *run = request->own_run;
  g_autoptr(GByteArray) inputs =
      run ? lw_proof_replay(run, request->kind, level, LW_UNDER_OWN_RULES) : NULL;
  if (!inputs)
    return NULL;

  g_autoptr(LwValue) rules = run->plain ? lw_kind_plain_rules(request->kind) : NULL;
  return lw_story_new(request->kind, level, &(LwSetup){run->seed, .rules = rules}, inputs, NULL);
}

void lw_propose_obstructions(const LwWorkbench *bench, const LwProposalRequest *request) {
  const LwFileKind *kind = bench->request->kind;
  if (request->scope != LW_PROPOSE_LIKELY || request->failure->inputs->len == 0)
    return;

  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  g_autoptr(LwStory) shortcut =
      lw_story_new(kind, request->level, &(LwSetup){request->seed, .rules = rules},
                   request->failure->inputs, NULL);
  g_autoptr(LwStory) own = tell_own_run(bench->request, request->level);

  for (guint i = 1; i < shortcut->steps->len; i++) {
    LwPoint cell = lw_story_step(shortcut, i)->cell;
    gboolean has_moved = !lw_point_equal(cell, lw_story_step(shortcut, i - 1)->cell);
    if (has_moved && !(own && lw_story_enters(own, cell)))
      bench->mending->obstruct(request, cell);
  }
}
