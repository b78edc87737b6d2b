/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/studio-page.h"

#include <glib/gi18n.h>

#include "editor/games/panels.h"
#include "editor/studio/completion.h"
#include "editor/studio/indenter.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define TEXT_WIDTH 420
#define WIDEST_FORM 520

struct _LwStudioPage {
  AdwBin parent_instance;
  LwTab *tab;
  LwStudio *studio;
  LwPreviewPane *preview;
  GtkWidget *scroller;
  AdwClamp *form;     /* filled when it is first shown */
  gboolean complains; /* the tab's bar tells of the last playtest */
  int stopped_line;
};

static void lw_studio_page_iface_init(LwPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LwStudioPage, lw_studio_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(LW_TYPE_PAGE, lw_studio_page_iface_init))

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
  lw_bar_show(lw_tab_get_bar(self->tab), "error", title, detail, TRUE);
}

static void drop_complaint(LwStudioPage *self) {
  if (self->complains)
    lw_bar_hide(lw_tab_get_bar(self->tab));
  self->complains = FALSE;
  self->stopped_line = 0;
}

static void play(LwPage *page, const LwSetup *asked) {
  LwStudioPage *self = LW_STUDIO_PAGE(page);
  LwStudio *studio = self->studio;
  LwSetup setup = {lw_studio_seed_to_play(studio), .rules = asked->rules};
  lw_tab_stop(self->tab);
  drop_complaint(self);
  g_autoptr(GError) error = NULL;
  LwRun *run = lw_run_new(studio->kind, lw_studio_level(studio), &setup, &error);
  if (!run) {
    complain(self, _("This cannot be played yet"), error->message);
    return;
  }
  lw_tab_show_run(self->tab, run, lw_studio_level(studio), lw_studio_painter(studio),
                  studio->painters);
}

static void tell_of_stopped_script(LwPage *page, LwRun *run) {
  LwStudioPage *self = LW_STUDIO_PAGE(page);
  const LwStatus *status = lw_session_status(run->session);
  if (!status->error)
    return;
  self->stopped_line = status->error_line;
  complain(self, _("A script was stopped"), status->error);
  g_autofree char *label = g_strdup_printf(_("_Go to Line %d"), status->error_line);
  lw_bar_add_button(lw_tab_get_bar(self->tab), label, "win.stopped-line");
}

static char *describe(LwPage *page) {
  return g_strdup(lw_studio_level(LW_STUDIO_PAGE(page)->studio)->title);
}

static void source_shown(LwPage *page, gboolean shown) {
  LwStudioPage *self = LW_STUDIO_PAGE(page);
  const LwPanels *panels = lw_panels_for(self->studio->kind);
  if (!shown && panels->form && !adw_clamp_get_child(self->form))
    adw_clamp_set_child(self->form, panels->form(self->studio));
}

static void on_studio_changed(LwStudioPage *self, LwStudioChange changes) {
  if (changes & LW_STUDIO_LEVEL) {
    drop_complaint(self);
    lw_tab_set_problems(self->tab, self->studio->problems, self->studio->problems);
  }
  lw_tab_update(self->tab);
}

static void lw_studio_page_iface_init(LwPageInterface *page) {
  page->name = N_("Form");
  page->describe = describe;
  page->source_shown = source_shown;
  page->play = play;
  page->run_leaving = tell_of_stopped_script;
}

static gboolean lw_studio_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(LW_STUDIO_PAGE(widget)->scroller);
}

static void lw_studio_page_finalize(GObject *object) {
  g_object_unref(LW_STUDIO_PAGE(object)->studio);
  G_OBJECT_CLASS(lw_studio_page_parent_class)->finalize(object);
}

static void lw_studio_page_class_init(LwStudioPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_studio_page_finalize;
  widget_class->grab_focus = lw_studio_page_grab_focus;
  widget_class->focus = lw_focus_within;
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
  GtkWidget *scroller = self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                                      "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Tab, 0),
                       gtk_callback_action_new(enter_form, self->form, NULL)));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(scroller, keys);
  gtk_stack_add_child(views, scroller);
  GtkWidget *text = new_split(GTK_ORIENTATION_VERTICAL, views, NULL);
  gtk_paned_set_resize_end_child(GTK_PANED(text), FALSE);
  gtk_widget_set_size_request(text, TEXT_WIDTH, -1);
  GtkStack *stage = g_object_new(GTK_TYPE_STACK, NULL);
  gtk_stack_add_child(stage, new_split(GTK_ORIENTATION_HORIZONTAL, text, new_side(self)));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(stage));
  lw_tab_set_page(self->tab, LW_PAGE(self),
                  &(LwPageSlots){.problems = GTK_PANED(text), .source = views, .playtest = stage});
}

LwStudioPage *lw_studio_page_new(LwTab *tab, LwProject *project) {
  LwStudioPage *self = g_object_new(LW_TYPE_STUDIO_PAGE, NULL);
  self->tab = tab;
  LwStudio *studio = self->studio = lw_studio_new(project, lw_tab_get_document(tab));
  self->preview = lw_preview_pane_new(studio, lw_panels_for(studio->kind)->views);
  lay_out(self);
  g_signal_connect_object(studio, "go-to", G_CALLBACK(lw_tab_go_to_line), tab, G_CONNECT_SWAPPED);
  lw_studio_watch(studio, G_CALLBACK(on_studio_changed), self);

  lw_tab_show_source(self->tab, TRUE);
  GtkSourceView *text = lw_source_view_get_text_view(lw_tab_get_source_view(self->tab));
  lw_indent_by_braces(text);
  if (lw_panels_for(studio->kind)->complete)
    lw_offer_completion(text, studio, lw_panels_for(studio->kind)->complete);
  return self;
}
