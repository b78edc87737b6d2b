/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The problems that the searches of an analysis add to those of the checks. */
#include <glib/gi18n.h>

#include "engine/analysis/analysis-private.h"
#include "engine/analysis/help.h"
#include "engine/analysis/standing.h"
#include "engine/search/solver.h"

/* The warnings are in the order of the shortcuts, which lw_analysis_get_shortcut() relies on. */
static void warn_of_shortcuts(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  for (guint i = 0; analysis->shortcuts && i < analysis->shortcuts->found->len; i++) {
    const LwShortcut *shortcut = &g_array_index(analysis->shortcuts->found, LwShortcut, i);
    g_autofree char *words = lw_shortcut_describe(shortcut, request->kind);
    LwProblem *problem = lw_problems_add(analysis->found, LW_SEVERITY_WARNING, "shortcut",
                                         request->level->span, "%s", words);
    for (guint j = 0; j < shortcut->cells->len; j++)
      lw_problem_add_cell(problem, request->level, 0, g_array_index(shortcut->cells, LwPoint, j));
  }
}

const LwShortcut *lw_analysis_get_shortcut(const LwAnalysis *analysis, const LwProblem *problem) {
  for (guint i = 0, number = 0; i < analysis->found->len; i++) {
    const LwProblem *found = analysis->found->pdata[i];
    if (!g_str_equal(found->rule, "shortcut"))
      continue;
    if (found == problem)
      return &g_array_index(analysis->shortcuts->found, LwShortcut, number);
    number++;
  }
  return NULL;
}

static void warn_of_luck(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  const LwReliability *reliability = analysis->reliability;
  if (!lw_analysis_needs_luck(analysis) || lw_level_silences(request->level, "needs-luck"))
    return;

  LwProblem *problem =
      lw_problems_add(analysis->found, LW_SEVERITY_WARNING, "needs-luck", request->level->span,
                      /* Translators: %s is a condition such as “With the enemies on”. */
                      ngettext("%s, the search lost %d of %d game",
                               "%s, the search lost %d of %d games", reliability->tried),
                      _(request->kind->solver->chance_title),
                      lw_reliability_count_lost(reliability), reliability->tried);
  for (guint i = 0; i < reliability->deaths->len; i++)
    lw_problem_add_cell(problem, request->level, 0, g_array_index(reliability->deaths, LwPoint, i));
}

/* A win with the enemies' help turns the errors that leave them out into one warning. */
static void warn_of_help(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  g_autoptr(GPtrArray) checked = analysis->checked;
  analysis->checked = lw_problems_despite_help(checked, request->kind);

  const LwSolution *refuted = analysis->refuted;
  if (!refuted || lw_level_silences(request->level, "needs-enemies"))
    return;
  LwProblem *problem =
      lw_problems_add(analysis->found, LW_SEVERITY_WARNING, "needs-enemies", request->level->span,
                      /* Translators: %s is a cause such as “This gold is out of reach”. */
                      _("%s. The level can be won only with the enemies’ help"), refuted->reason);
  for (guint i = 0; i < refuted->cells->len; i++)
    lw_problem_add_cell(problem, request->level, 0, g_array_index(refuted->cells, LwPoint, i));
}

/* An error among the checks has named the cause already. */
static void tell_if_unwinnable(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  LwStanding standing = lw_analysis_get_standing(analysis);
  if ((standing != LW_STANDING_UNWINNABLE && standing != LW_STANDING_NO_PLAIN_WIN) ||
      lw_problems_count(analysis->checked, LW_SEVERITY_ERROR) > 0)
    return;

  const LwSolution *cause = lw_analysis_get_cause(analysis);
  LwProblem *problem =
      lw_problems_add(analysis->found, LW_SEVERITY_ERROR, "unwinnable", request->level->span,
                      standing == LW_STANDING_UNWINNABLE
                          ? "%s"
                          : _("%s. If the enemies can help, win a playtest to show it"),
                      cause->reason);
  g_array_append_vals(problem->cells, cause->cells->data, cause->cells->len);
}

void lw_analysis_add_problems(const LwAnalysisRequest *request, LwAnalysis *analysis) {
  if (analysis->helped)
    warn_of_help(request, analysis);
  tell_if_unwinnable(request, analysis);
  warn_of_shortcuts(request, analysis);
  warn_of_luck(request, analysis);
}
