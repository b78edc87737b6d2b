/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/shortcuts.h"

#include <glib/gi18n.h>

#include "engine/analysis/questions.h"
#include "engine/search/solver.h"

static void clear_shortcut(gpointer data) {
  LwShortcut *shortcut = data;
  g_byte_array_unref(shortcut->inputs);
  g_array_unref(shortcut->cells);
}

static void clear_shortcuts(gpointer data) {
  LwShortcuts *shortcuts = data;
  lw_design_unref(shortcuts->design);
  g_array_unref(shortcuts->found);
}

LwShortcuts *lw_shortcuts_ref(const LwShortcuts *shortcuts) {
  return g_atomic_rc_box_acquire((gpointer)shortcuts);
}

void lw_shortcuts_unref(LwShortcuts *shortcuts) {
  g_atomic_rc_box_release_full(shortcuts, clear_shortcuts);
}

/* Returns an LwQuestion for each mark. They borrow the design's cells. */
static GArray *list_questions(const LwSolver *solver, const LwDesign *design) {
  const GArray *cells = design->cells;
  GArray *questions = g_array_new(FALSE, FALSE, sizeof(LwQuestion));

  for (int i = 0; i < lw_solver_count_mechanics(solver); i++) {
    LwQuestion question = {.restrictions = {.without = LW_MECHANIC_BIT(i)}};
    if (lw_design_marks_mechanic(design, solver->mechanics[i].name))
      g_array_append_val(questions, question);
  }
  for (guint i = 0; i < cells->len; i++) {
    LwQuestion question = {
        .restrictions = {.avoid = &g_array_index(cells, LwPoint, i), .n_avoid = 1}};
    g_array_append_val(questions, question);
  }
  return questions;
}

gboolean lw_usage_follows_intent(const LwUsage *usage, const LwSolver *solver,
                                 const LwDesign *design) {
  g_autoptr(GArray) questions = list_questions(solver, design);
  for (guint i = 0; i < questions->len; i++)
    if (lw_usage_obeys(usage, &g_array_index(questions, LwQuestion, i).restrictions))
      return FALSE;
  return TRUE;
}

/* Adds @win to @found if it is the answer to any of @questions. */
static void add_if_shortcut(GArray *found, GByteArray *win, const GArray *questions) {
  LwShortcut shortcut = {g_byte_array_ref(win), 0, g_array_new(FALSE, FALSE, sizeof(LwPoint))};
  for (guint i = 0; i < questions->len; i++) {
    const LwQuestion *question = &g_array_index(questions, LwQuestion, i);
    if (question->win != win)
      continue;
    shortcut.mechanics |= question->restrictions.without;
    g_array_append_vals(shortcut.cells, question->restrictions.avoid,
                        question->restrictions.n_avoid);
  }

  if (shortcut.mechanics || shortcut.cells->len > 0)
    g_array_append_val(found, shortcut);
  else
    clear_shortcut(&shortcut);
}

LwShortcuts *lw_find_shortcuts(const LwShortcutRequest *request) {
  g_autoptr(GArray) questions = list_questions(request->kind->solver, request->design);
  g_autoptr(GPtrArray) wins = lw_wins_new();
  const GByteArray *likely = request->likely_win;
  if (likely)
    g_ptr_array_add(wins, g_byte_array_append(g_byte_array_new(), likely->data, likely->len));
  lw_answer_questions(&(LwQuestioning){request->kind, request->level, request->seed, wins,
                                       request->stops_at_first, request->budget},
                      questions);

  LwShortcuts *shortcuts = g_atomic_rc_box_new0(LwShortcuts);
  shortcuts->design = lw_design_ref(request->design);
  shortcuts->seed = request->seed;
  shortcuts->found = g_array_new(FALSE, FALSE, sizeof(LwShortcut));
  g_array_set_clear_func(shortcuts->found, clear_shortcut);
  for (guint i = 0; i < wins->len; i++)
    add_if_shortcut(shortcuts->found, wins->pdata[i], questions);
  for (guint i = 0; i < questions->len; i++)
    shortcuts->undecided += g_array_index(questions, LwQuestion, i).verdict == LW_VERDICT_UNKNOWN;
  return shortcuts;
}

char *lw_shortcut_describe(const LwShortcut *shortcut, const LwFileKind *kind) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  for (int i = 0; i < lw_solver_count_mechanics(kind->solver); i++)
    if (shortcut->mechanics & LW_MECHANIC_BIT(i))
      g_ptr_array_add(parts, g_strdup(_(kind->solver->mechanics[i].without)));

  guint count = shortcut->cells->len;
  const LwPoint *cells = (const LwPoint *)shortcut->cells->data;
  if (count == 1)
    g_ptr_array_add(parts, g_strdup_printf(_("without entering the marked cell at %d,%d"),
                                           cells[0].x, cells[0].y));
  else if (count > 1)
    g_ptr_array_add(parts,
                    g_strdup_printf(ngettext("without entering %u of the marked cells",
                                             "without entering %u of the marked cells", count),
                                    count));

  g_autofree char *ways = g_strjoinv(", ", (char **)parts->pdata);
  /* Translators: %s is one or more phrases such as “without digging”. */
  return g_strdup_printf(_("There is a shortcut: the level can be won %s"), ways);
}
