/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/search/solution.h"

#include <time.h>

#define NODES_BETWEEN_LOOKS 64

static gint64 read_clock(const LwBudget *budget) {
  struct timespec used;
  if (!budget->own_time || clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used) != 0)
    return g_get_monotonic_time();
  return (gint64)used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000;
}

double lw_budget_seconds_left(const LwBudget *budget) {
  gint64 left = budget->deadline - read_clock(budget);
  return (double)MAX(left, 1) / G_USEC_PER_SEC;
}

LwBudget lw_budget_share(const LwBudget *budget, double fraction) {
  LwBudget share = {.cancellable = budget->cancellable, .own_time = budget->own_time};
  guint64 nodes_left = budget->nodes - MIN(budget->spent, budget->nodes);
  if (budget->seconds > 0)
    share.seconds = lw_budget_seconds_left(budget) * fraction;
  if (budget->nodes > 0)
    share.nodes = MAX((guint64)((double)nodes_left * fraction), 1);
  return share;
}

void lw_budget_start(LwBudget *budget) {
  budget->spent = budget->look_at = 0;
  budget->exhausted = FALSE;
  budget->deadline = budget->seconds > 0
                         ? read_clock(budget) + (gint64)(budget->seconds * G_USEC_PER_SEC)
                         : G_MAXINT64;
}

gboolean lw_budget_look(LwBudget *budget) {
  budget->exhausted = budget->exhausted || (budget->nodes && budget->spent > budget->nodes) ||
                      g_cancellable_is_cancelled(budget->cancellable) ||
                      read_clock(budget) >= budget->deadline;
  budget->look_at = budget->exhausted ? 0 : budget->spent + NODES_BETWEEN_LOOKS;
  if (budget->nodes)
    budget->look_at = MIN(budget->look_at, budget->nodes + 1);
  return !budget->exhausted;
}

LwSolution *lw_solution_new(void) {
  LwSolution *solution = g_new0(LwSolution, 1);
  solution->inputs = g_byte_array_new();
  solution->cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  return solution;
}

LwSolution *lw_solution_copy(const LwSolution *solution) {
  LwSolution *copy = g_memdup2(solution, sizeof *solution);
  copy->inputs =
      g_byte_array_append(g_byte_array_new(), solution->inputs->data, solution->inputs->len);
  copy->reason = g_strdup(solution->reason);
  copy->cells = g_array_copy(solution->cells);
  return copy;
}

void lw_solution_free(LwSolution *solution) {
  g_byte_array_unref(solution->inputs);
  g_array_unref(solution->cells);
  g_free(solution->reason);
  g_free(solution);
}

void lw_solution_conclude(LwSolution *solution, LwVerdict verdict, const char *refutation,
                          const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *reason = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_free(solution->reason);
  solution->verdict = verdict;
  solution->refutation = refutation;
  solution->reason = reason;
}

const char *lw_verdict_name(LwVerdict verdict) {
  static const char *const names[] = {"unknown", "winnable", "unwinnable"};
  return names[verdict];
}

LwSurvey *lw_survey_new(int width, int height) {
  LwSurvey *survey = g_new(LwSurvey, 1);
  *survey = (LwSurvey){width, height, g_malloc0((gsize)width * height + 1),
                       g_array_new(FALSE, FALSE, sizeof(LwOneWay))};
  return survey;
}

void lw_survey_free(LwSurvey *survey) {
  g_free(survey->reachable);
  g_array_unref(survey->one_ways);
  g_free(survey);
}
