/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/study-lines.h"

#include <glib/gi18n.h>

#include "editor/workspace/design-edits.h"
#include "engine/analysis/play-time.h"

static const LwStudyStage stages[LW_N_COLUMNS] = {
    [LW_COLUMN_WIN] = LW_STUDY_VERDICT,
    [LW_COLUMN_NEEDS] = LW_STUDY_MECHANICS,
    [LW_COLUMN_IDLE] = LW_STUDY_IDLE,
};

static void free_line(gpointer data) {
  LwStudyLine *line = data;
  g_free(line->title);
  g_free(line->value);
  g_clear_pointer(&line->win, g_byte_array_unref);
  g_free(line->win_title);
  g_clear_pointer(&line->cells, g_array_unref);
  g_free(line);
}

static LwStudyLine *add_line(GPtrArray *lines, const char *title, const char *value) {
  LwStudyLine *line = g_new(LwStudyLine, 1);
  *line = (LwStudyLine){g_strdup(title), g_strdup(value), .style = "dim-label"};
  g_ptr_array_add(lines, line);
  return line;
}

static gboolean is_won(const LwStudy *study) {
  return study->solution->verdict == LW_VERDICT_WINNABLE;
}

static char *describe_length(const LwMeasures *measures) {
  int ticks = (int)measures->values[LW_MEASURE_TICKS];
  if (!measures->has[LW_MEASURE_SECONDS])
    return g_strdup_printf(ngettext("%d turn", "%d turns", ticks), ticks);

  g_autofree char *time = lw_format_play_time(measures->values[LW_MEASURE_SECONDS]);
  /* Translators: %s is a time such as “0:04”. */
  return g_strdup_printf(ngettext("%s (%d tick)", "%s (%d ticks)", ticks), time, ticks);
}

static void add_count(GPtrArray *lines, const LwMeasures *measures, LwMeasure measure) {
  g_autofree char *count = g_strdup_printf("%.0f", measures->values[measure]);
  if (measures->has[measure])
    add_line(lines, lw_measure_title(measure), count);
}

static void add_timing(GPtrArray *lines, const LwMeasures *measures) {
  int ticks = (int)measures->values[LW_MEASURE_TIGHTEST_TIMING];
  g_autofree char *slack =
      g_strdup_printf(ngettext("%d tick to spare", "%d ticks to spare", ticks), ticks);
  if (measures->has[LW_MEASURE_SECONDS])
    add_line(lines, _("Tightest timing"),
             measures->has[LW_MEASURE_TIGHTEST_TIMING] ? slack : _("No hurry"));
}

static void add_shorter_win(GPtrArray *lines, const LwStudy *study) {
  guint saved = study->solution->inputs->len - study->shorter->len;
  g_autofree char *gain = g_strdup_printf(ngettext("%u tick less", "%u ticks less", saved), saved);
  LwStudyLine *line = add_line(lines, _("A shorter win"), gain);
  line->win = g_byte_array_ref(study->shorter);
  line->win_title = g_strdup(line->title);
}

static void add_win(GPtrArray *lines, const LwStudy *study) {
  const LwMeasures *measures = &study->measures;
  if (!is_won(study))
    return;

  g_autofree char *length =
      measures->has[LW_MEASURE_TICKS] ? describe_length(measures) : g_strdup(_("Studying…"));
  LwStudyLine *line =
      add_line(lines, study->is_shortest ? _("Proved shortest") : _("Length"), length);
  line->win = g_byte_array_ref(study->solution->inputs);
  line->win_title = g_strdup(_("Best run"));

  add_count(lines, measures, LW_MEASURE_DIGS);
  add_timing(lines, measures);
  add_count(lines, measures, LW_MEASURE_WAYS_TO_GET_STUCK);
  if (study->shorter)
    add_shorter_win(lines, study);
}

static void add_need(GPtrArray *lines, const LwMechanicNeed *need) {
  static const char *const words[] = {[LW_NEED_UNKNOWN] = N_("Unknown"),
                                      [LW_NEED_NEEDED] = N_("Needed"),
                                      [LW_NEED_AVOIDABLE] = N_("Avoidable")};
  LwStudyLine *line = add_line(lines, _(need->mechanic->title), _(words[need->need]));
  line->mechanic = need->mechanic;
  if (need->need == LW_NEED_NEEDED)
    line->style = "success";
  if (need->win) {
    line->win = g_byte_array_ref(need->win);
    /* Translators: %s is such as “without digging”. */
    line->win_title = g_strdup_printf(_("A win %s"), _(need->mechanic->without));
  }
}

static const LwMechanicNeed *find_need(const LwStudy *study, const LwMechanic *mechanic) {
  for (guint i = 0; i < study->mechanics->len; i++)
    if (g_array_index(study->mechanics, LwMechanicNeed, i).mechanic == mechanic)
      return &g_array_index(study->mechanics, LwMechanicNeed, i);
  return NULL;
}

/* A mechanic that is marked is listed even if the level no longer has it, to be unmarked. */
static void add_needs(GPtrArray *lines, LwWorkspace *workspace) {
  const LwSolver *solver = workspace->kind->solver;
  for (int i = 0; i < lw_solver_count_mechanics(solver); i++) {
    const LwMechanic *mechanic = &solver->mechanics[i];
    const LwMechanicNeed *need = find_need(workspace->findings.study, mechanic);
    gboolean is_marked = lw_design_marks_mechanic(lw_workspace_design(workspace), mechanic->name);
    if (need)
      add_need(lines, need);
    else if (is_marked)
      add_line(lines, _(mechanic->title), _("Not in the level"))->mechanic = mechanic;

    if (is_marked && (!need || need->win))
      ((LwStudyLine *)lines->pdata[lines->len - 1])->style = "warning";
  }
}

static void add_idle(GPtrArray *lines, const LwIdle *idle) {
  for (guint i = 0; i < idle->things->len; i++) {
    const LwIdleThing *thing = &g_array_index(idle->things, LwIdleThing, i);
    LwPoint cell = g_array_index(thing->cells, LwPoint, 0);
    /* Translators: %s is a thing such as “Ladder”. */
    g_autofree char *title =
        g_strdup_printf(_("%s at %d,%d"), _(thing->kind->title), cell.x, cell.y);
    LwStudyLine *line = add_line(lines, title, thing->win ? _("Avoidable") : _("Out of reach"));
    line->cells = g_array_ref(thing->cells);
    if (thing->win) {
      line->win = g_byte_array_ref(thing->win);
      line->win_title = g_strdup_printf(_("A win that avoids %d,%d"), cell.x, cell.y);
    }
  }

  g_autofree char *count = g_strdup_printf("%u", idle->undecided);
  if (idle->undecided > 0)
    add_line(lines, _("Undecided"), count);
}

GPtrArray *lw_list_study_lines(LwWorkspace *workspace, LwStudyColumn column) {
  const LwStudy *study = workspace->findings.study;
  GPtrArray *lines = g_ptr_array_new_with_free_func(free_line);
  if (!study || study->stage < stages[column])
    return lines;

  if (column == LW_COLUMN_WIN)
    add_win(lines, study);
  else if (column == LW_COLUMN_NEEDS)
    add_needs(lines, workspace);
  else
    add_idle(lines, &study->idle);
  return lines;
}

const char *lw_describe_empty_column(LwWorkspace *workspace, LwStudyColumn column) {
  const LwStudy *study = workspace->findings.study;
  if (lw_document_get_source(workspace->document)->fault)
    return column == LW_COLUMN_WIN ? _("The text has an error") : "";
  if (!study || study->stage < stages[column])
    return _("Studying…");

  if (column == LW_COLUMN_WIN)
    return _("There is no win to measure");
  if (column == LW_COLUMN_NEEDS)
    return _("Only plain movement");
  return is_won(study) ? _("Everything is needed") : _("Nothing is out of reach");
}
