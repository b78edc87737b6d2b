/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/studio-page.h"

#include <glib/gi18n.h>

#include "editor/games/panels.h"
#include "editor/panes/problem-pane.h"
#include "editor/studio/completion.h"
#include "editor/studio/indenter.h"
#include "editor/widgets/parts.h"

#define TEXT_WIDTH 420
#define WIDEST_FORM 520

struct _LwStudioPage {
  LwTab parent_instance;
  LwStudio *studio;
  LwPreviewPane *preview;
  LwProblemPane *problems;
  AdwClamp *form;     /* filled when it is first shown */
  gboolean complains; /* the tab's bar tells of the last playtest */
  int stopped_line;
};

G_DEFINE_FINAL_TYPE(LwStudioPage, lw_studio_page, LW_TYPE_TAB)

LwStudio *lw_studio_page_get_studio(LwStudioPage *self) {
  return self->studio;
}

LwPreviewPane *lw_studio_page_get_preview(LwStudioPage *self) {
  return self->preview;
}

int lw_studio_page_get_stopped_line(LwStudioPage *self) {
  return self->stopped_line;
}

static void complain(LwStudioPage *self, const char *title, const char *detail) {
  self->complains = TRUE;
  lw_bar_show(lw_tab_get_bar(LW_TAB(self)), "error", title, detail, TRUE);
}

static void drop_complaint(LwStudioPage *self) {
  if (self->complains)
    lw_bar_hide(lw_tab_get_bar(LW_TAB(self)));
  self->complains = FALSE;
  self->stopped_line = 0;
}

static void play(LwTab *tab, const LwSetup *asked) {
  LwStudioPage *self = LW_STUDIO_PAGE(tab);
  LwStudio *studio = self->studio;
  LwSetup setup = {lw_studio_seed_to_play(studio), .rules = asked->rules};
  lw_tab_stop(tab);
  drop_complaint(self);
  g_autoptr(GError) error = NULL;
  LwRun *run = lw_run_new(studio->kind, lw_studio_level(studio), &setup, &error);
  if (!run) {
    complain(self, _("This cannot be played yet"), error->message);
    return;
  }
  LwPlaytest *playtest = lw_playtest_new(run, lw_studio_level(studio), lw_studio_painter(studio));
  g_signal_connect_object(studio->painters, "changed", G_CALLBACK(lw_playtest_redraw), playtest,
                          G_CONNECT_SWAPPED);
  lw_tab_show_playtest(tab, playtest);
}

static void play_ending(LwTab *tab, LwRun *run) {
  LwStudioPage *self = LW_STUDIO_PAGE(tab);
  const LwStatus *status = lw_session_status(run->session);
  if (!status->error)
    return;
  self->stopped_line = status->error_line;
  complain(self, _("A script was stopped"), status->error);
  g_autofree char *label = g_strdup_printf(_("_Go to Line %d"), status->error_line);
  lw_bar_add_button(lw_tab_get_bar(tab), label, "win.stopped-line");
}

static char *describe(LwTab *tab) {
  return g_strdup(lw_studio_level(LW_STUDIO_PAGE(tab)->studio)->title);
}

static void source_shown(LwTab *tab, gboolean shown) {
  LwStudioPage *self = LW_STUDIO_PAGE(tab);
  const LwPanels *panels = lw_panels_for(self->studio->kind);
  if (!shown && panels->form && !adw_clamp_get_child(self->form))
    adw_clamp_set_child(self->form, panels->form(self->studio));
}

static void on_problem_chosen(LwStudioPage *self, const LwProblem *problem) {
  lw_tab_go_to_line(LW_TAB(self), MAX(problem->line, 1), MAX(problem->column, 1));
}

static void on_mend(LwStudioPage *self, const LwProblem *problem, const LwCommand *command) {
  g_autoptr(GError) error = NULL;
  if (!lw_document_run(self->studio->document, 0, command, NULL, &error))
    complain(self, _("That could not be done"), error->message);
}

static void on_studio_changed(LwStudioPage *self, LwStudioChange changes) {
  if (changes & LW_STUDIO_LEVEL) {
    drop_complaint(self);
    lw_tab_set_problems(LW_TAB(self), self->studio->problems);
    lw_problem_pane_show(self->problems, self->studio->problems);
  }
  lw_tab_announce(LW_TAB(self));
}

static void lw_studio_page_finalize(GObject *object) {
  g_object_unref(LW_STUDIO_PAGE(object)->studio);
  G_OBJECT_CLASS(lw_studio_page_parent_class)->finalize(object);
}

static void lw_studio_page_class_init(LwStudioPageClass *class) {
  LwTabClass *tab_class = LW_TAB_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_studio_page_finalize;
  tab_class->view_name = N_("Form");
  tab_class->describe = describe;
  tab_class->play = play;
  tab_class->play_ending = play_ending;
  tab_class->source_shown = source_shown;
}

static void lw_studio_page_init(LwStudioPage *self) {
  self->form = g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDEST_FORM, "tightening-threshold",
                            WIDEST_FORM, "margin-bottom", 12, NULL);
}

static GtkWidget *new_split(GtkOrientation orientation, gpointer start, gpointer end) {
  return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", start, "end-child",
                      end, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
}

static GtkWidget *new_side(LwStudioPage *self) {
  const LwPanels *panels = lw_panels_for(self->studio->kind);
  if (!panels->instead_of_preview)
    return GTK_WIDGET(self->preview);
  GtkStack *side = g_object_new(GTK_TYPE_STACK, NULL);
  gtk_stack_add_child(side, panels->instead_of_preview(self->studio));
  gtk_stack_add_child(side, GTK_WIDGET(self->preview));
  return GTK_WIDGET(side);
}

/* From a scrolled window that has the focus itself, Tab would pass over all that is in it. */
static gboolean enter_form(GtkWidget *scroller, GVariant *unused, gpointer form) {
  return gtk_widget_is_focus(scroller) && gtk_widget_child_focus(form, GTK_DIR_TAB_FORWARD);
}

static void lay_out(LwStudioPage *self) {
  GtkStack *views = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", self->form, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                     "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Tab, 0),
                       gtk_callback_action_new(enter_form, self->form, NULL)));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(scroller, keys);
  gtk_stack_add_child(views, scroller);
  GtkWidget *text = new_split(GTK_ORIENTATION_VERTICAL, views, self->problems);
  gtk_paned_set_resize_end_child(GTK_PANED(text), FALSE);
  gtk_widget_set_size_request(text, TEXT_WIDTH, -1);
  GtkStack *stage = g_object_new(GTK_TYPE_STACK, NULL);
  gtk_stack_add_child(stage, new_split(GTK_ORIENTATION_HORIZONTAL, text, new_side(self)));
  lw_tab_set_document(LW_TAB(self), self->studio->document, views, stage, scroller);
  lw_tab_set_content(LW_TAB(self), GTK_WIDGET(stage));
}

LwStudioPage *lw_studio_page_new(LwProject *project, LwDocument *document) {
  LwStudioPage *self = g_object_new(LW_TYPE_STUDIO_PAGE, NULL);
  LwStudio *studio = self->studio = lw_studio_new(project, document);
  self->preview = lw_preview_pane_new(studio, lw_panels_for(studio->kind)->views);
  self->problems = lw_problem_pane_new(studio->kind->format->has_comments);
  lay_out(self);
  g_signal_connect_swapped(self->problems, "chosen", G_CALLBACK(on_problem_chosen), self);
  g_signal_connect_swapped(self->problems, "mend", G_CALLBACK(on_mend), self);
  g_signal_connect_object(studio, "go-to", G_CALLBACK(lw_tab_go_to_line), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "file-changed", G_CALLBACK(lw_tab_announce), self,
                          G_CONNECT_SWAPPED);
  lw_studio_watch(studio, G_CALLBACK(on_studio_changed), self);

  lw_tab_show_source(LW_TAB(self), TRUE);
  GtkSourceView *text = lw_source_view_get_text_view(lw_tab_get_source_view(LW_TAB(self)));
  lw_indent_by_braces(text);
  if (lw_panels_for(studio->kind)->complete)
    lw_offer_completion(text, studio, lw_panels_for(studio->kind)->complete);
  return self;
}
