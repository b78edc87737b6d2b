/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/problem.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

static void clear_problem(gpointer data) {
  LwProblem *problem = data;
  g_free(problem->message);
  g_free(problem->property);
  g_free(problem->elsewhere);
  g_array_unref(problem->cells);
  g_clear_pointer(&problem->fix, lw_command_free);
}

static void unref_problem(gpointer problem) {
  g_atomic_rc_box_release_full(problem, clear_problem);
}

gpointer lw_problem_ref(gconstpointer problem, gpointer unused) {
  return g_atomic_rc_box_acquire((gpointer)problem);
}

GPtrArray *lw_problems_new(void) {
  return g_ptr_array_new_with_free_func(unref_problem);
}

LwProblem *lw_problems_add(GPtrArray *problems, LwSeverity severity, const char *rule, LwSpan place,
                           const char *format, ...) {
  LwProblem *problem = g_atomic_rc_box_new(LwProblem);
  va_list arguments;
  va_start(arguments, format);
  *problem = (LwProblem){severity,
                         rule,
                         g_strdup_vprintf(format, arguments),
                         MAX(place.line, 1),
                         MAX(place.column, 1),
                         .cells = g_array_new(FALSE, FALSE, sizeof(LwPoint))};
  va_end(arguments);
  g_ptr_array_add(problems, problem);
  return problem;
}

static int compare_problems(gconstpointer first, gconstpointer second) {
  const LwProblem *a = *(LwProblem *const *)first;
  const LwProblem *b = *(LwProblem *const *)second;
  if (a->severity != b->severity)
    return (int)a->severity - (int)b->severity;
  return a->line != b->line ? a->line - b->line : a->column - b->column;
}

void lw_problems_sort(GPtrArray *problems) {
  g_ptr_array_sort(problems, compare_problems);
}

GPtrArray *lw_problems_merge(const GPtrArray *first, const GPtrArray *second) {
  GPtrArray *problems = lw_problems_new();
  g_ptr_array_extend(problems, (GPtrArray *)first, lw_problem_ref, NULL);
  g_ptr_array_extend(problems, (GPtrArray *)second, lw_problem_ref, NULL);
  lw_problems_sort(problems);
  return problems;
}

guint lw_problems_count(const GPtrArray *problems, LwSeverity severity) {
  guint count = 0;
  for (guint i = 0; i < problems->len; i++)
    count += ((const LwProblem *)problems->pdata[i])->severity == severity;
  return count;
}

gboolean lw_problems_have(const GPtrArray *problems, const char *rule) {
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal(((const LwProblem *)problems->pdata[i])->rule, rule))
      return TRUE;
  return FALSE;
}

gboolean lw_problem_is_bad_value(const LwProblem *problem) {
  static const char *const rules[] = {
      "artwork-missing",       "artwork-incomplete", "bad-option",
      "current-without-force", "unclear-option",     "unknown-direction",
      "unknown-symbol",        "unknown-type",       NULL};
  /* As a warning, `map-size` only says that rows are short or long. */
  return g_strv_contains(rules, problem->rule) ||
         (g_str_equal(problem->rule, "map-size") && problem->severity == LW_SEVERITY_ERROR);
}

void lw_problem_move_to(LwProblem *problem, LwSpan place) {
  problem->line = place.line;
  problem->column = place.column;
}

void lw_problem_add_cell(LwProblem *problem, const LwLevel *level, int grid, LwPoint cell) {
  const LwRow *row = lw_grid_row(&level->grids[grid], cell.y);
  if (problem->cells->len == 0 && row)
    lw_problem_move_to(problem, lw_row_cell_span(row, cell.x));
  g_array_append_val(problem->cells, cell);
}

LwCommand *lw_problem_offer_fix(LwProblem *problem, const char *name) {
  g_clear_pointer(&problem->fix, lw_command_free);
  problem->fix = lw_command_new(name);
  return problem->fix;
}

void lw_problem_offer_line_removal(LwProblem *problem, const char *name, int line) {
  lw_command_add(lw_problem_offer_fix(problem, name), (LwEdit){LW_EDIT_REMOVE_LINE, .line = line});
}

void lw_problem_offer_to_keep_one(LwProblem *problem, const char *name, LwSymbol ground) {
  LwCommand *fix = lw_problem_offer_fix(problem, name);
  for (guint i = 0; i + 1 < problem->cells->len; i++) {
    LwPoint cell = g_array_index(problem->cells, LwPoint, i);
    lw_command_set_cell(fix, 0, cell.x, cell.y, ground);
  }
}

static void offer_copy(LwProblem *problem, const LwCommand *original) {
  LwCommand *fix = lw_problem_offer_fix(problem, original->name);
  for (guint i = 0; i < original->edits->len; i++) {
    LwEdit edit = g_array_index(original->edits, LwEdit, i);
    edit.path = g_strdup(edit.path);
    edit.text = g_strdup(edit.text);
    lw_command_add(fix, edit);
  }
}

static void offer_replacement(LwProblem *problem, LwSpan span, const char *text) {
  g_autofree char *shown = g_strstrip(g_strdup(text));
  const char *format = span.length ? _("Change to “%s”") : _("Insert “%s”");
  g_autofree char *name = *shown ? g_strdup_printf(format, shown) : g_strdup(_("Remove It"));
  lw_command_add(lw_problem_offer_fix(problem, name),
                 (LwEdit){LW_EDIT_REPLACE, .span = span, .text = g_strdup(text)});
}

void lw_problems_add_faults(GPtrArray *problems, const GArray *faults) {
  for (guint i = 0; i < faults->len; i++) {
    const LwFault *fault = &g_array_index(faults, LwFault, i);
    LwProblem *problem =
        lw_problems_add(problems, fault->severity, fault->rule, fault->span, "%s", fault->message);
    if (fault->replacement)
      offer_replacement(problem, fault->span, fault->replacement);
    else if (fault->fix)
      offer_copy(problem, fault->fix);
  }
}

char *lw_describe_symbol(LwSymbol symbol) {
  if (g_unichar_isgraph(symbol) && symbol != ' ')
    return g_strdup_printf("“%s”", lw_symbol_text(symbol).text);
  return symbol == ' ' ? g_strdup(_("A space")) : g_strdup_printf("U+%04X", symbol);
}

const char *lw_severity_name(LwSeverity severity) {
  static const char *const names[] = {"error", "warning", "note"};
  return names[severity];
}

void lw_problems_drop_silenced(GPtrArray *problems, const LwLevel *level) {
  guint kept = 0;
  for (guint i = 0; i < problems->len; i++) {
    gpointer problem = problems->pdata[i];
    if (lw_level_silences(level, ((LwProblem *)problem)->rule))
      continue;
    problems->pdata[i] = problems->pdata[kept];
    problems->pdata[kept++] = problem;
  }
  g_ptr_array_set_size(problems, (int)kept);
}

GPtrArray *lw_problems_from_fault(const GError *fault) {
  GPtrArray *problems = lw_problems_new();
  lw_problems_add(problems, LW_SEVERITY_ERROR, "syntax", lw_error_place(fault), "%s",
                  fault->message);
  return problems;
}

gboolean lw_cells_have(const GArray *cells, LwPoint cell) {
  for (guint i = 0; i < cells->len; i++)
    if (lw_point_equal(g_array_index(cells, LwPoint, i), cell))
      return TRUE;
  return FALSE;
}
