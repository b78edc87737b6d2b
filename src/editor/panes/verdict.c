/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict in the status bar, and behind it the whole story and what can be done next. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"
#include "engine/analysis/standing.h"
#include "engine/play/editing.h"
#include "engine/search/solver.h"

/* A verdict that comes back sooner than this is not worth a flicker. */
#define SHOW_SEARCH_AFTER_MS 150

struct _LwVerdictButton {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  guint show_search;
  GtkImage *icon;
  GtkLabel *label;
  GtkPopover *popover;
  GtkLabel *title;
  GtkLabel *story;
  GtkWidget *watch;
  GtkWidget *longer;
  GtkWidget *by_playing;
  GtkWidget *keep;
  GtkWidget *one_ways;
  GtkBox *stages;
};

G_DEFINE_FINAL_TYPE(LwVerdictButton, lw_verdict_button, ADW_TYPE_BIN)

/* @analysis is NULL during the search, and @remark may be NULL. */
static void show(LwVerdictButton *self, const LwAnalysis *analysis, const char *remark,
                 const char *story) {
  g_autofree char *title = lw_image_show_verdict(self->icon, analysis);
  g_autofree char *label = g_strjoin(" · ", title, remark, NULL);
  gtk_label_set_label(self->label, label);
  lw_set_spoken_name(gtk_widget_get_ancestor(GTK_WIDGET(self->label), GTK_TYPE_MENU_BUTTON), label);
  gtk_label_set_label(self->title, title);
  gtk_label_set_label(self->story, story);
}

static void show_searching(gpointer data) {
  LwVerdictButton *self = data;
  g_autofree char *story =
      g_strdup_printf(_("Searching for a win, for up to %g s."), self->workspace->findings.seconds);
  self->show_search = 0;
  show(self, NULL, NULL, story);
  gtk_widget_set_visible(self->watch, FALSE);
}

static void add_line(GString *story, const char *line) {
  g_string_append_printf(story, "%s%s", story->len > 0 ? "\n" : "", line);
}

static void tell_of_seeds(GString *story, const LwSolver *solver, const LwFindings *findings) {
  const LwReliability *reliability = findings->analysis->reliability;
  /* An analysis rests at this depth only if it has seeds to try. */
  if (findings->analysis->depth == LW_DEPTH_BEST_RUN)
    /* Translators: %s is a condition such as “With the enemies on”. */
    g_string_append_printf(g_string_append_c(story, '\n'), _("%s, the search is still playing."),
                           _(solver->chance_title));
  else if (reliability)
    g_string_append_printf(g_string_append_c(story, '\n'),
                           /* Translators: %s is a condition such as “With the enemies on”. */
                           ngettext("%s, the search won %d of %d game.",
                                    "%s, the search won %d of %d games.", reliability->tried),
                           _(solver->chance_title), reliability->won, reliability->tried);

  if (reliability && reliability->undecided > 0)
    g_string_append_printf(g_string_append_c(story, ' '),
                           ngettext("It ran out of time in %d game, which may still be winnable.",
                                    "It ran out of time in %d games, which may still be winnable.",
                                    reliability->undecided),
                           reliability->undecided);
}

static void tell_of_win(GString *story, const LwSolver *solver, const LwFindings *findings) {
  const LwProof *win = lw_analysis_get_win(findings->analysis);
  if (win->played)
    g_string_append(story, _("Your own run wins this level."));
  else if (!solver->plain_title || !win->plain)
    g_string_append_printf(story, _("The search won this level, with random seed %u."), win->seed);
  else
    /* Translators: %s is a condition such as “without enemies”. */
    g_string_append_printf(story, _("The search won this level %s."), _(solver->plain_title));

  if (!win->plain)
    /* Translators: %s is a condition such as “without enemies”. */
    g_string_append_printf(g_string_append_c(story, ' '), _("No win has been found %s."),
                           _(solver->plain_title));
  tell_of_seeds(story, solver, findings);
}

/* What follows the reason why there is no plain win. */
static const char *describe_outlook(const LwFindings *findings) {
  const LwAnalysis *analysis = findings->analysis;
  switch (lw_analysis_get_standing(analysis)) {
  case LW_STANDING_NEEDS_ENEMIES:
    return analysis->helped->played
               ? _("Your own run wins with the enemies’ help, but players cannot count on them.")
               : _("The search won with the enemies’ help, but players cannot count on them.");
  case LW_STANDING_NO_PLAIN_WIN:
    return lw_findings_are_trying(findings)
               ? _("Looking for a win with the enemies’ help…")
               : _("The enemies might help, but no such win has been found yet.");
  case LW_STANDING_UNWINNABLE:
    return analysis->with_enemies ? _("Not even the enemies can help.") : NULL;
  case LW_STANDING_NO_GOAL:
    return _("A room that is set into other levels needs neither.");
  default:
    return _("The level may still be winnable.");
  }
}

static void show_findings(LwVerdictButton *self) {
  const LwFindings *findings = &self->workspace->findings;
  const LwAnalysis *analysis = findings->analysis;
  LwStanding standing = lw_analysis_get_standing(analysis);

  g_autoptr(GString) story = g_string_new(NULL);
  if (standing == LW_STANDING_WINNABLE)
    tell_of_win(story, self->workspace->kind->solver, findings);
  else
    g_string_printf(story, _("%s."), lw_analysis_get_cause(analysis)->reason);
  if (standing != LW_STANDING_WINNABLE && describe_outlook(findings))
    add_line(story, describe_outlook(findings));
  if (findings->stale)
    add_line(story, _("Your saved run no longer wins."));

  const char *luck = lw_analysis_needs_luck(analysis) ? _("needs luck") : NULL;
  show(self, analysis, luck, story->str);

  gboolean is_won = lw_analysis_get_win(analysis) != NULL;
  gboolean has_attempt = standing == LW_STANDING_UNKNOWN && analysis->solution->inputs->len > 0;
  gboolean is_open = standing == LW_STANDING_UNKNOWN || standing == LW_STANDING_NO_PLAIN_WIN ||
                     (analysis->reliability && analysis->reliability->undecided > 0);
  gtk_widget_set_visible(self->watch, is_won || has_attempt);
  gtk_widget_set_visible(self->longer, is_open);
  gtk_widget_set_visible(self->by_playing, !is_won && standing != LW_STANDING_NO_GOAL);
  gtk_widget_set_visible(self->keep, is_won);
}

static void on_workspace_changed(LwVerdictButton *self, LwChange changes) {
  const LwFindings *findings = &self->workspace->findings;
  int stages = lw_kind_count_stages(self->workspace->kind, lw_workspace_level(self->workspace));
  for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->stages));
       button && changes & LW_CHANGE_PROPERTIES; button = gtk_widget_get_next_sibling(button))
    gtk_widget_set_visible(button, lw_widget_get_index(button) <= stages + 1);
  if (!(changes & LW_CHANGE_FINDINGS))
    return;
  if (findings->analysis && findings->searching) {
    if (!self->show_search)
      self->show_search = g_timeout_add_once(SHOW_SEARCH_AFTER_MS, show_searching, self);
    return;
  }
  g_clear_handle_id(&self->show_search, g_source_remove);
  if (findings->analysis)
    show_findings(self);
  else
    show_searching(self);
}

static void close_popover(LwVerdictButton *self) {
  gtk_popover_popdown(self->popover);
}

static void lw_verdict_button_dispose(GObject *object) {
  g_clear_handle_id(&LW_VERDICT_BUTTON(object)->show_search, g_source_remove);
  G_OBJECT_CLASS(lw_verdict_button_parent_class)->dispose(object);
}

static void lw_verdict_button_class_init(LwVerdictButtonClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_verdict_button_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/verdict.ui");
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, icon);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, label);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, popover);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, title);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, story);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, watch);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, longer);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, by_playing);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, keep);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, one_ways);
  gtk_widget_class_bind_template_child(widget_class, LwVerdictButton, stages);
  gtk_widget_class_bind_template_callback(widget_class, close_popover);
  gtk_widget_class_bind_template_callback(widget_class, lw_widget_give_keyboard_back);
}

static void lw_verdict_button_init(LwVerdictButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static char *name_stage_choice(int choice) {
  if (choice > 1)
    return g_strdup_printf(_("After %d"), choice - 1);
  return g_strdup(choice == 1 ? _("Start") : _("Off"));
}

static char *explain_stage_choice(int choice) {
  if (choice > 1)
    return g_strdup_printf(ngettext("Show where the player can get after %d round of gold",
                                    "Show where the player can get after %d rounds of gold",
                                    choice - 1),
                           choice - 1);
  return choice == 1 ? g_strdup(_("Show where the player can get from the start")) : NULL;
}

GtkWidget *lw_verdict_button_new(LwWorkspace *workspace) {
  LwVerdictButton *self = g_object_new(LW_TYPE_VERDICT_BUTTON, NULL);
  self->workspace = workspace;
  const LwSolver *solver = workspace->kind->solver;
  gtk_widget_set_visible(self->one_ways, solver && solver->surveys_one_ways);
  if (solver && solver->one_ways_help)
    gtk_widget_set_tooltip_text(self->one_ways, _(solver->one_ways_help));
  for (int choice = 0; choice <= workspace->kind->editing->max_stages + 1; choice++) {
    g_autofree char *label = name_stage_choice(choice);
    g_autofree char *help = explain_stage_choice(choice);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "action-target",
                     g_variant_new_int32(choice), "action-name", "win.show-reachable", NULL);
    lw_widget_set_tooltip(button, help);
    lw_widget_set_index(button, choice);
    gtk_box_append(self->stages, button);
  }
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
