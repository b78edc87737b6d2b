/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A fresh win is rid of its pauses and detours, which works in any game. Then a search looks for a
 * shorter one from the start: the game's own if it has one, and otherwise one of all runs. */
#include "engine/analysis/best-run.h"

#include "engine/analysis/breadth-first.h"
#include "engine/analysis/shorten.h"
#include "engine/analysis/solving.h"

#define USUAL_NODES 5000000
/* Budgets from that of a verdict to that of a study get the usual effort. */
#define LEAST_USUAL_SECONDS 2.0
#define MOST_USUAL_SECONDS 4.0
/* The time is only a guard, for levels so large that a node takes long. */
#define GUARD_SECONDS 8.0

/* The parts of the effort. */
#define FRESH_SHARE 0.1
#define MAJOR_SHARE 0.3
#define MINOR_SHARE 0.075

LwBudget lw_best_run_effort(LwBudget budget) {
  if (budget.nodes > 0)
    return budget;

  double scale = budget.seconds / CLAMP(budget.seconds, LEAST_USUAL_SECONDS, MOST_USUAL_SECONDS);
  return (LwBudget){.seconds = GUARD_SECONDS * scale,
                    .nodes = MAX((guint64)(USUAL_NODES * scale), 1),
                    .cancellable = budget.cancellable,
                    .own_time = TRUE};
}

static LwBudget share_of(LwBudget effort, double fraction) {
  lw_budget_start(&effort);
  return lw_budget_share(&effort, fraction);
}

static void take_if_shorter(GByteArray *win, const GByteArray *other) {
  if (other->len < win->len)
    g_byte_array_append(g_byte_array_set_size(win, 0), other->data, other->len);
}

static GByteArray *tidy(const LwSubject *subject, const GByteArray *win, LwBudget budget) {
  return lw_shorten_win(
      &(LwShortening){subject->kind, subject->level, subject->setup, win, .budget = budget});
}

/* Returns whether the search has proved that it leaves the shortest of all wins in @win. */
static gboolean search_for_shortest(const LwSubject *subject, LwBudget budget, GByteArray *win) {
  const LwSolver *solver = subject->kind->solver;
  lw_budget_start(&budget);
  if (!solver->find_shortest)
    return lw_try_all_shorter_runs(subject, &budget, win);
  return solver->find_shortest(
      &(LwSearchRequest){subject->level, subject->world, .budget = &budget}, win);
}

gboolean lw_find_best_run(const LwSubject *subject, LwBudget effort, GByteArray *win) {
  /* The larger share goes to the method that is likelier to find a shorter win. */
  gboolean has_own_search = subject->kind->solver->find_shortest != NULL;
  LwBudget major = share_of(effort, MAJOR_SHARE);
  LwBudget minor = share_of(effort, MINOR_SHARE);

  g_autoptr(LwSolution) fresh =
      lw_solve(subject->kind, subject->level, subject->setup.seed, share_of(effort, FRESH_SHARE));
  const GByteArray *start = fresh->verdict == LW_VERDICT_WINNABLE ? fresh->inputs : win;
  g_autoptr(GByteArray) run = tidy(subject, start, has_own_search ? minor : major);
  guint tidy_length = run->len;

  gboolean is_proved = search_for_shortest(subject, has_own_search ? major : minor, run);
  if (!lw_inputs_win(subject->kind, subject->level, &subject->setup, run)) {
    g_warning("The search for the shortest win proposed moves that do not win");
    return FALSE;
  }

  if (!is_proved && run->len < tidy_length) {
    g_autoptr(GByteArray) tidied = tidy(subject, run, minor);
    take_if_shorter(run, tidied);
  }

  /* The caller knows a better way, such as the designer's own. That may have detours too. */
  if (win->len < run->len) {
    g_autoptr(GByteArray) tidied = tidy(subject, win, minor);
    take_if_shorter(win, tidied);
    return FALSE;
  }

  take_if_shorter(win, run);
  return is_proved;
}
