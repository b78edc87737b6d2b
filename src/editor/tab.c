/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/tab.h"
#include "editor/widgets/reach.h"

#include "engine/catalogue/catalogue.h"
#include "formats/text/paths.h"

typedef struct {
  GtkBox *frame;
  LwBar *bar;
  LwDocument *document;
  LwFileNotice *notice;
  GtkStack *views;
  GtkStack *stage;
  GtkWidget *focus;
  LwSourceView *source; /* made when it is first asked for */
  GPtrArray *problems;
  LwPlaytest *playtest;
} LwTabPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(LwTab, lw_tab, ADW_TYPE_BIN)

static guint changed_signal;

static LwTabPrivate *own(LwTab *self) {
  return lw_tab_get_instance_private(self);
}

void lw_tab_announce(LwTab *self) {
  g_signal_emit(self, changed_signal, 0);
}

LwDocument *lw_tab_get_document(LwTab *self) {
  return own(self)->document;
}

const LwFileKind *lw_tab_get_kind(LwTab *self) {
  LwDocument *document = own(self)->document;
  return document ? lw_kind_for_format(lw_document_get_source(document)->format) : NULL;
}

const char *lw_tab_get_path(LwTab *self) {
  return own(self)->document ? lw_document_get_path(own(self)->document)
                             : LW_TAB_GET_CLASS(self)->get_path(self);
}

gboolean lw_tab_is_at(LwTab *self, const char *path) {
  return lw_tab_get_path(self) && lw_paths_meet(lw_tab_get_path(self), path);
}

gboolean lw_tab_is_modified(LwTab *self) {
  return own(self)->document && lw_document_is_modified(own(self)->document);
}

char *lw_tab_get_title(LwTab *self) {
  if (!own(self)->document)
    return g_filename_display_basename(lw_tab_get_path(self));
  return g_strconcat(lw_tab_is_modified(self) ? "• " : "",
                     lw_document_get_name(own(self)->document), NULL);
}

LwFileNotice *lw_tab_get_notice(LwTab *self) {
  return own(self)->notice;
}

LwBar *lw_tab_get_bar(LwTab *self) {
  return own(self)->bar;
}

void lw_tab_settle(LwTab *self) {
  if (LW_TAB_GET_CLASS(self)->settle)
    LW_TAB_GET_CLASS(self)->settle(self);
}

LwPlaytest *lw_tab_get_playtest(LwTab *self) {
  return own(self)->playtest;
}

static void on_playtest_changed(LwTab *self) {
  LwPlaytest *playtest = own(self)->playtest;
  if (LW_TAB_GET_CLASS(self)->play_changed)
    LW_TAB_GET_CLASS(self)->play_changed(self, playtest ? lw_playtest_get_run(playtest) : NULL);
  lw_tab_announce(self);
}

void lw_tab_show_playtest(LwTab *self, LwPlaytest *playtest) {
  LwTabPrivate *tab = own(self);
  LwPlaytest *old = tab->playtest;
  if (old && LW_TAB_GET_CLASS(self)->play_ending)
    LW_TAB_GET_CLASS(self)->play_ending(self, lw_playtest_get_run(old));
  tab->playtest = playtest;
  if (playtest) {
    gtk_stack_add_child(tab->stage, GTK_WIDGET(playtest));
    g_signal_connect_swapped(playtest, "changed", G_CALLBACK(on_playtest_changed), self);
  }
  gtk_stack_set_visible_child(tab->stage, playtest
                                              ? GTK_WIDGET(playtest)
                                              : gtk_widget_get_first_child(GTK_WIDGET(tab->stage)));
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (old)
    gtk_stack_remove(tab->stage, GTK_WIDGET(old));
  on_playtest_changed(self);
}

void lw_tab_stop(LwTab *self) {
  if (own(self)->playtest)
    lw_tab_show_playtest(self, NULL);
}

gboolean lw_tab_shows_source(LwTab *self) {
  LwTabPrivate *tab = own(self);
  return tab->source && gtk_stack_get_visible_child(tab->views) == GTK_WIDGET(tab->source);
}

void lw_tab_show_source(LwTab *self, gboolean shown) {
  LwTabPrivate *tab = own(self);
  lw_tab_settle(self);
  if (shown && !tab->source) {
    tab->source = lw_source_view_new(tab->document);
    lw_source_view_set_problems(tab->source, tab->problems);
    gtk_stack_add_child(tab->views, GTK_WIDGET(tab->source));
  }
  gtk_stack_set_visible_child(tab->views, shown
                                              ? GTK_WIDGET(tab->source)
                                              : gtk_widget_get_first_child(GTK_WIDGET(tab->views)));
  lw_file_notice_set_over_source(tab->notice, shown);
  if (LW_TAB_GET_CLASS(self)->source_shown)
    LW_TAB_GET_CLASS(self)->source_shown(self, shown);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  lw_tab_announce(self);
}

void lw_tab_go_to_line(LwTab *self, int line, int column) {
  if (!lw_tab_shows_source(self))
    lw_tab_show_source(self, TRUE);
  lw_source_view_go_to(own(self)->source, line, column);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

LwSourceView *lw_tab_get_source_view(LwTab *self) {
  return own(self)->source;
}

void lw_tab_set_problems(LwTab *self, GPtrArray *problems) {
  LwTabPrivate *tab = own(self);
  G_GNUC_UNUSED g_autoptr(GPtrArray) old = tab->problems;
  tab->problems = g_ptr_array_ref(problems);
  if (tab->source)
    lw_source_view_set_problems(tab->source, problems);
}

void lw_tab_set_content(LwTab *self, GtkWidget *content) {
  gtk_widget_set_vexpand(content, TRUE);
  gtk_box_append(own(self)->frame, content);
}

void lw_tab_set_document(LwTab *self, LwDocument *document, GtkStack *views, GtkStack *stage,
                         GtkWidget *focus) {
  LwTabPrivate *tab = own(self);
  tab->document = g_object_ref(document);
  tab->views = views;
  tab->stage = stage;
  tab->focus = focus;
  tab->notice = lw_file_notice_new(document);
  gtk_box_prepend(tab->frame, GTK_WIDGET(tab->notice));
}

static gboolean lw_tab_grab_focus(GtkWidget *widget) {
  LwTabPrivate *tab = own(LW_TAB(widget));
  if (tab->playtest)
    return gtk_widget_grab_focus(GTK_WIDGET(tab->playtest));
  if (lw_tab_shows_source(LW_TAB(widget)))
    return gtk_widget_grab_focus(GTK_WIDGET(tab->source));
  return tab->focus ? gtk_widget_grab_focus(tab->focus)
                    : gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void take_focus(GtkWidget *widget, const char *action, GVariant *parameter) {
  gtk_widget_grab_focus(widget);
}

static void lw_tab_finalize(GObject *object) {
  g_clear_object(&own(LW_TAB(object))->document);
  g_ptr_array_unref(own(LW_TAB(object))->problems);
  G_OBJECT_CLASS(lw_tab_parent_class)->finalize(object);
}

static void lw_tab_class_init(LwTabClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_tab_finalize;
  GTK_WIDGET_CLASS(class)->grab_focus = lw_tab_grab_focus;
  GTK_WIDGET_CLASS(class)->focus = lw_focus_within;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "page.focus-canvas", NULL, take_focus);
  changed_signal =
      g_signal_new("changed", LW_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_tab_init(LwTab *self) {
  LwTabPrivate *tab = own(self);
  tab->problems = lw_problems_new();
  tab->frame = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  tab->bar = g_object_new(LW_TYPE_BAR, NULL);
  gtk_box_append(tab->frame, GTK_WIDGET(tab->bar));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(tab->frame));
}
