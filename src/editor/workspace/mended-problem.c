/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/mended-problem.h"

#include <glib/gi18n.h>

const LwMend *lw_findings_get_break(const LwFindings *findings) {
  if (findings->searching || !findings->mends || findings->mends->len == 0 ||
      !findings->analysis->refuted)
    return NULL;

  const LwMend *best = findings->mends->pdata[0];
  return best->kind == LW_MEND_TERRAIN ? best : NULL;
}

static gboolean is_mended(const LwProblem *problem, const LwAnalysis *analysis) {
  if (!analysis->refuted)
    return g_str_equal(problem->rule, "shortcut");
  return g_str_equal(problem->rule, "needs-enemies") ||
         (problem->severity == LW_SEVERITY_ERROR && !lw_problem_is_bad_value(problem));
}

/* The problem that names the refutation is preferred to any other error. */
static int find_mended(const GPtrArray *problems, const LwAnalysis *analysis) {
  int first = -1;
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (analysis->refuted && g_strcmp0(problem->rule, analysis->refuted->refutation) == 0)
      return (int)i;
    if (first < 0 && is_mended(problem, analysis))
      first = (int)i;
  }
  return first;
}

static const LwProblem *add_note(GPtrArray *problems, const LwAnalysis *analysis) {
  lw_problems_add(
      problems, LW_SEVERITY_NOTE, "", (LwSpan){0}, "%s",
      analysis->refuted
          ? analysis->refuted->reason
          : _("No win has been found yet. Each of these changes makes the level winnable"));
  g_ptr_array_insert(problems, 0, g_ptr_array_steal_index(problems, problems->len - 1));
  return problems->pdata[0];
}

/* A problem is shared with the analysis, so a copy takes its place. The copy has no fix, and points
 * at the cells of @mend first. */
static void defer_to_mend(GPtrArray *problems, guint index, const LwMend *mend) {
  const LwProblem *original = problems->pdata[index];
  LwProblem *copy = lw_problems_add(problems, original->severity, original->rule,
                                    (LwSpan){.line = original->line, .column = original->column},
                                    "%s", original->message);
  copy->property = g_strdup(original->property);
  for (guint i = 0; i < mend->cells->len; i++) {
    const LwCellEdit *edit = &g_array_index(mend->cells, LwCellEdit, i);
    LwPoint cell = {edit->x, edit->y};
    if (!lw_cells_have(copy->cells, cell) && !lw_cells_have(original->cells, cell))
      g_array_append_val(copy->cells, cell);
  }

  copy->n_mend_cells = copy->cells->len;
  g_array_append_vals(copy->cells, original->cells->data, original->cells->len);

  /* This moves the last problem, which is the copy, into the gap. */
  g_ptr_array_remove_index_fast(problems, index);
}

/* Returns NULL unless all that @command does is to set one option. */
static const char *find_option_set_by(const LwCommand *command) {
  const LwEdit *edit = command->edits->len == 1 ? &g_array_index(command->edits, LwEdit, 0) : NULL;
  return edit && edit->kind == LW_EDIT_SET ? edit->path : NULL;
}

/* Of a fix and a mend that set the same option only the mend is offered, as it is known to win. */
static void drop_repeated_fixes(GPtrArray *problems, const LwMend *mend) {
  const char *option = find_option_set_by(mend->command);
  for (guint i = 0; option && i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (problem->fix && g_strcmp0(find_option_set_by(problem->fix), option) == 0)
      defer_to_mend(problems, i, mend);
  }
}

/* The mends take room, and can all be seen only under the first problem of their severity. */
static const LwProblem *bring_forward(GPtrArray *problems, int index) {
  LwProblem *problem = g_ptr_array_steal_index(problems, index);
  while (index > 0 && ((LwProblem *)problems->pdata[index - 1])->severity == problem->severity)
    index--;
  g_ptr_array_insert(problems, index, problem);
  return problem;
}

const LwProblem *lw_choose_mended_problem(GPtrArray *problems, const LwFindings *findings) {
  if (findings->searching || !findings->analysis || !(findings->mending || findings->mends))
    return NULL;

  gboolean has_mends = findings->mends && findings->mends->len > 0;
  for (guint i = 0; has_mends && i < findings->mends->len; i++)
    drop_repeated_fixes(problems, findings->mends->pdata[i]);

  int index = find_mended(problems, findings->analysis);
  if (index < 0)
    return has_mends ? add_note(problems, findings->analysis) : NULL;

  /* A problem with a fix of its own already points at its cause. */
  const LwMend *at_break = lw_findings_get_break(findings);
  if (at_break && !((const LwProblem *)problems->pdata[index])->fix)
    defer_to_mend(problems, index, at_break);
  return bring_forward(problems, index);
}
