/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/solving.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/play/session.h"
#include "engine/search/solver.h"

gboolean lw_inputs_win(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                       GByteArray *inputs) {
  g_autoptr(LwSession) session = lw_session_new(kind, level, setup, NULL);
  if (!session)
    return FALSE;
  lw_session_play(session, inputs->data, inputs->len);
  if (lw_session_status(session)->outcome != LW_OUTCOME_WON)
    return FALSE;
  g_byte_array_set_size(inputs, lw_session_inputs(session)->len);
  return TRUE;
}

/* Plays the win that a solver has proposed, and takes the verdict back if it is not one. */
static void verify(const LwFileKind *kind, gconstpointer world, const LwRestrictions *restrictions,
                   LwSolution *solution) {
  if (solution->verdict != LW_VERDICT_WINNABLE)
    return;

  g_autoptr(LwUsage) usage = lw_usage_new(kind, world, solution->inputs);
  g_byte_array_set_size(solution->inputs, usage->n_inputs);
  if (!usage->wins) {
    g_warning("The solver proposed moves that do not win");
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("The moves that the search found did not win when they were played"));
  } else if (!lw_usage_obeys(usage, restrictions)) {
    g_byte_array_set_size(solution->inputs, 0);
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("The only win that was found does what was ruled out"));
  }
}

/* Refutes a level whose player starts in a cell that is to be avoided. */
static gboolean refute_start(const LwSolveRequest *request, gconstpointer world,
                             LwSolution *solution) {
  if (request->restrictions.n_avoid == 0)
    return FALSE;
  g_autoptr(LwUsage) start = lw_usage_new(request->kind, world, solution->inputs);
  if (lw_usage_obeys(start, &request->restrictions))
    return FALSE;

  lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "avoided-start",
                       _("The player starts in a cell that is to be avoided"));
  g_array_append_vals(solution->cells, start->cells->data, 1);
  return TRUE;
}

LwSolution *lw_solve(const LwFileKind *kind, const LwLevel *level, guint32 seed, LwBudget budget) {
  return lw_solve_restricted(&(LwSolveRequest){kind, level, .seed = seed}, &budget);
}

LwSolution *lw_solve_restricted(const LwSolveRequest *request, LwBudget *budget) {
  const LwFileKind *kind = request->kind;
  const LwLevel *level = request->level;
  LwSolution *solution = lw_solution_new();
  lw_budget_start(budget);
  if (level->refusal) {
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL, "%s", level->refusal->message);
    return solution;
  }

  if (!kind->solver) {
    lw_solution_conclude(
        solution, LW_VERDICT_UNKNOWN, NULL,
        kind->editing ? _("%s has no solver; win a playtest to show that the level can be won")
                      : _("%s has no solver: its maps are generated, and the "
                          "start of each reaches every exit"),
        _(kind->game->title));
    return solution;
  }

  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  LwSetup setup = {.seed = request->seed, .rules = rules};
  g_autoptr(GError) error = NULL;
  gpointer world = kind->rules->world_new(level, &setup, &error);
  if (!world) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "cannot-start", "%s", error->message);
    return solution;
  }

  if (!refute_start(request, world, solution))
    kind->solver->solve(&(LwSearchRequest){level, world, request->restrictions, budget}, solution);
  verify(kind, world, &request->restrictions, solution);
  kind->rules->world_free(world);

  if (solution->verdict == LW_VERDICT_UNKNOWN && !solution->reason)
    solution->reason = g_strdup(_("The search ran out of time"));
  return solution;
}

static void note_end(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                     const LwSolution *attempt, GArray *deaths) {
  g_autoptr(LwSession) session = lw_session_new(kind, level, setup, NULL);
  if (!session)
    return;

  lw_session_play(session, attempt->inputs->data, attempt->inputs->len);
  const LwStatus *status = lw_session_status(session);
  LwPoint cell = {(int)floor(status->x), (int)floor(status->y)};
  if (!lw_cells_have(deaths, cell))
    g_array_append_val(deaths, cell);
}

gboolean lw_level_has_chance(const LwFileKind *kind, const LwLevel *level) {
  return kind->solver && kind->solver->has_chance && kind->solver->has_chance(level);
}

LwSolution *lw_try_seed(const LwFileKind *kind, const LwLevel *level, LwSeededWin plain_win,
                        guint32 seed, LwBudget *budget) {
  LwSetup setup = {.seed = seed};
  LwSolution *attempt = lw_solution_new();
  lw_budget_start(budget);

  /* A cave that the seed fills may be left without a start. */
  gpointer world = kind->rules->world_new(level, &setup, NULL);
  if (!world)
    return attempt;

  kind->solver->survive(level, world, plain_win, budget, attempt);
  verify(kind, world, &(LwRestrictions){0}, attempt);
  kind->rules->world_free(world);
  return attempt;
}

/* Returns the win of the newest known run that the solver made for @seed and that holds, or NULL.
 */
static LwSolution *replay_seed(const LwSeedRequest *request, guint32 seed) {
  for (guint i = request->known ? request->known->len : 0; i-- > 0;) {
    const LwProof *run = request->known->pdata[i];
    g_autoptr(GByteArray) inputs =
        run->seed == seed && !run->plain && !run->played
            ? lw_proof_replay(run, request->kind, request->level, LW_UNDER_OWN_RULES)
            : NULL;
    if (!inputs)
      continue;

    LwSolution *solution = lw_solution_new();
    solution->verdict = LW_VERDICT_WINNABLE;
    g_byte_array_append(solution->inputs, inputs->data, inputs->len);
    return solution;
  }
  return NULL;
}

static void note_run(LwReliability *reliability, const LwSeedRequest *request, guint32 seed,
                     const LwSolution *attempt) {
  reliability->wins |= (guint32)(attempt->verdict == LW_VERDICT_WINNABLE) << reliability->runs->len;
  g_ptr_array_add(reliability->runs, lw_proof_new(request->kind, request->level, attempt->inputs,
                                                  (LwProofOrigin){.seed = seed}));
}

LwReliability *lw_try_seeds(const LwFileKind *kind, const LwLevel *level,
                            const GByteArray *plain_win, guint32 first_seed, LwBudget budget) {
  return lw_retry_seeds(
      &(LwSeedRequest){kind, level, {plain_win, first_seed}, .first_seed = first_seed}, budget);
}

LwReliability *lw_retry_seeds(const LwSeedRequest *request, LwBudget budget) {
  const LwFileKind *kind = request->kind;
  const LwLevel *level = request->level;
  if (!lw_level_has_chance(kind, level))
    return NULL;
  LwReliability *reliability = g_new0(LwReliability, 1);
  reliability->deaths = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  reliability->runs = lw_proof_list_new();
  lw_budget_start(&budget);

  for (int left = LW_RELIABILITY_SEEDS; left > 0 && !g_cancellable_is_cancelled(budget.cancellable);
       left--) {
    /* What a quick seed leaves over goes to the rest. */
    LwBudget share = lw_budget_share(&budget, 1.0 / left);

    LwSetup setup = {.seed = request->first_seed + reliability->tried++};
    g_autoptr(LwSolution) attempt = replay_seed(request, setup.seed);
    if (!attempt) {
      attempt = lw_try_seed(kind, level, request->plain_win, setup.seed, &share);
      budget.spent += share.spent;
    }

    note_run(reliability, request, setup.seed, attempt);
    if (attempt->verdict == LW_VERDICT_WINNABLE)
      reliability->won++;
    else if (attempt->verdict == LW_VERDICT_UNKNOWN && share.exhausted)
      reliability->undecided++;
    else
      note_end(kind, level, &setup, attempt, reliability->deaths);
  }
  return reliability;
}

GPtrArray *lw_reliability_list_wins(const LwReliability *reliability) {
  GPtrArray *wins = lw_proof_list_new();
  for (guint i = 0; reliability && i < reliability->runs->len; i++)
    if (reliability->wins >> i & 1)
      g_ptr_array_add(wins, lw_proof_copy(reliability->runs->pdata[i]));
  return wins;
}

LwReliability *lw_reliability_copy(const LwReliability *reliability) {
  LwReliability *copy = g_memdup2(reliability, sizeof *reliability);
  copy->deaths = g_array_copy(reliability->deaths);
  copy->runs = g_ptr_array_ref(reliability->runs);
  return copy;
}

void lw_reliability_free(LwReliability *reliability) {
  g_array_unref(reliability->deaths);
  g_ptr_array_unref(reliability->runs);
  g_free(reliability);
}
