/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/studio-page.h"

#include <glib/gi18n.h>

#include "editor/games/panels.h"
#include "editor/panes/pane-size.h"
#include "editor/panes/set-chooser.h"
#include "editor/properties/form.h"
#include "editor/studio/completion.h"
#include "editor/studio/indenter.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

struct _LwStudioPage {
  AdwBin parent_instance;
  LwTab *tab;
  LwStudio *studio;
  LwPreviewPane *preview;
  GtkStack *stage; /* holds the split, or the playtest */
  GtkPaned *split;
  GtkPaned *text;  /* holds the views, and under them the problems */
  GtkStack *views; /* holds the form and the source */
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

/* Each game's form is a box of groups. */
static GtkWidget *new_form(LwStudio *studio) {
  LwForm form = {studio, .box = GTK_BOX(lw_panels_for(studio->kind)->form(studio))};
  if (lw_kind_keeps_artwork_in_design(studio->kind)) {
    lw_form_add_group(&form, _("In Levelwright"));
    gtk_list_box_append(form.group, lw_set_chooser_row_new(studio));
  }
  return GTK_WIDGET(form.box);
}

static void source_shown(LwPage *page, gboolean shown) {
  LwStudioPage *self = LW_STUDIO_PAGE(page);
  const LwPanels *panels = lw_panels_for(self->studio->kind);
  if (!shown && panels->form && !adw_clamp_get_child(self->form))
    adw_clamp_set_child(self->form, new_form(self->studio));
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
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/studio-page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwStudioPage, stage);
  gtk_widget_class_bind_template_child(widget_class, LwStudioPage, split);
  gtk_widget_class_bind_template_child(widget_class, LwStudioPage, text);
  gtk_widget_class_bind_template_child(widget_class, LwStudioPage, views);
  gtk_widget_class_bind_template_child(widget_class, LwStudioPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwStudioPage, form);
}

/* From a scrolled window that has the focus itself, Tab would pass over all that is in it. */
static gboolean enter_form(GtkWidget *scroller, GVariant *unused, gpointer form) {
  return gtk_widget_is_focus(scroller) && gtk_widget_child_focus(form, GTK_DIR_TAB_FORWARD);
}

static void lw_studio_page_init(LwStudioPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_widget_capture_keys(self->scroller, "Tab", enter_form, self->form);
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

LwStudioPage *lw_studio_page_new(LwTab *tab, LwProject *project) {
  LwStudioPage *self = g_object_new(LW_TYPE_STUDIO_PAGE, NULL);
  self->tab = tab;
  LwStudio *studio = self->studio = lw_studio_new(project, lw_tab_get_document(tab));
  self->preview = lw_preview_pane_new(studio, lw_panels_for(studio->kind)->views);
  gtk_paned_set_end_child(self->split, new_side(self));
  lw_paned_keep_size(self->split, "preview");
  lw_tab_set_page(
      tab, LW_PAGE(self),
      &(LwPageSlots){.problems = self->text, .source = self->views, .playtest = self->stage});

  g_signal_connect_object(studio, "go-to", G_CALLBACK(lw_tab_go_to_line), tab, G_CONNECT_SWAPPED);
  lw_studio_watch(studio, G_CALLBACK(on_studio_changed), self);

  lw_tab_show_source(self->tab, TRUE);
  GtkSourceView *text = lw_source_view_get_text_view(lw_tab_get_source_view(self->tab));
  lw_indent_by_braces(text);
  if (lw_panels_for(studio->kind)->complete)
    lw_offer_completion(text, studio, lw_panels_for(studio->kind)->complete);
  return self;
}
