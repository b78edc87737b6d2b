/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/tab/tab.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/app/library.h"
#include "editor/tab/sides.h"
#include "editor/widgets/accessibility.h"
#include "engine/catalogue/catalogue.h"

struct _LwTab {
  AdwBin parent_instance;
  LwDocument *document;
  char *folder; /* A tab has either this or a document. */
  LwTabState *state;
  LwPage *page;
  const LwPageInterface *methods;
  LwPageSlots slots;

  GtkBox *frame;
  LwBar *bar;
  LwFileNotice *notice;
  LwProblemPane *problem_pane;
  LwSourceView *source; /* It is made when it is first asked for. */
  GPtrArray *source_problems;
  LwPlaytest *playtest;
  guint go_on_soon;
};

G_DEFINE_INTERFACE(LwPage, lw_page, GTK_TYPE_WIDGET)
G_DEFINE_FINAL_TYPE(LwTab, lw_tab, ADW_TYPE_BIN)

static guint changed_signal;

static void lw_page_default_init(LwPageInterface *methods) {
}

LwTab *lw_tabs_get_front(AdwTabView *tabs) {
  AdwTabPage *slot = adw_tab_view_get_selected_page(lw_sides_get_active(tabs));
  return slot ? LW_TAB(adw_tab_page_get_child(slot)) : NULL;
}

LwTab *lw_tabs_get_nth(AdwTabView *tabs, int index) {
  for (LwWindowSide side = LW_LEFT_SIDE; side <= LW_RIGHT_SIDE; side++) {
    AdwTabView *view = lw_sides_get(tabs, side);
    if (index < adw_tab_view_get_n_pages(view))
      return LW_TAB(adw_tab_page_get_child(adw_tab_view_get_nth_page(view, index)));
    index -= adw_tab_view_get_n_pages(view);
  }
  return NULL;
}

LwPage *lw_tab_get_page(LwTab *self) {
  return self ? self->page : NULL;
}

LwDocument *lw_tab_get_document(LwTab *self) {
  return self ? self->document : NULL;
}

const LwFileKind *lw_tab_get_kind(LwTab *self) {
  LwDocument *document = lw_tab_get_document(self);
  return document ? lw_kind_for_format(lw_document_get_source(document)->format) : NULL;
}

const char *lw_tab_get_path(LwTab *self) {
  if (!self)
    return NULL;
  return self->document ? lw_document_get_path(self->document) : self->folder;
}

LwWorkspace *lw_tab_get_workspace(LwTab *self) {
  return self && self->methods->get_workspace ? self->methods->get_workspace(self->page) : NULL;
}

LwPlaytest *lw_tab_get_playtest(LwTab *self) {
  return self ? self->playtest : NULL;
}

char *lw_tab_find_nearby_path(LwTab *self) {
  const char *own = lw_tab_get_path(self);
  const LwFolderModel *folder = lw_application_get_folder(LW_APPLICATION_DEFAULT);

  /* A chooser starts beside the path that it is given, and should start inside the open folder. */
  if (folder && (!own || g_str_equal(own, folder->path)))
    return g_build_filename(folder->path, "file", NULL);
  return own ? g_strdup(own) : lw_find_visible_neighbour(NULL);
}

LwTabState *lw_tab_get_state(LwTab *self) {
  return self->state;
}

LwFileNotice *lw_tab_get_notice(LwTab *self) {
  return self->notice;
}

LwBar *lw_tab_get_bar(LwTab *self) {
  return self->bar;
}

LwSourceView *lw_tab_get_source_view(LwTab *self) {
  return self->source;
}

LwProblemPane *lw_tab_get_problem_pane(LwTab *self) {
  return self->problem_pane;
}

static char *make_title(LwTab *self) {
  if (!self->document)
    return g_filename_display_basename(self->folder);
  return g_strconcat(lw_document_is_modified(self->document) ? "• " : "",
                     lw_document_get_name(self->document), NULL);
}

static void update_names(LwTab *self) {
  const char *path = lw_tab_get_path(self);
  g_autofree char *title = make_title(self);
  g_autofree char *window_title = g_strdup_printf("%s – Levelwright", title);
  g_autofree char *subtitle = self->methods->describe(self->page);
  g_autofree char *place =
      path ? g_filename_display_name(path) : g_strdup(_("Not saved to a file yet"));
  g_autofree char *tooltip = g_markup_escape_text(place, -1);
  g_object_set(self->state, "title", title, "window-title", window_title, "subtitle", subtitle,
               "tooltip", tooltip, "path", path, NULL);
}

static char *name_step(const char *verb, const LwStep *step) {
  return step ? g_strdup_printf("%s: %s", verb, step->name) : g_strdup(verb);
}

static void update_buttons(LwTab *self) {
  const LwHistory *history = lw_document_get_history(self->document);
  g_autofree char *undo = name_step(_("Undo"), lw_history_peek_undo(history));
  g_autofree char *redo = name_step(_("Redo"), lw_history_peek_redo(history));
  g_object_set(self->state, "undo-tooltip", undo, "redo-tooltip", redo, "can-play",
               lw_tab_get_kind(self)->rules && !self->playtest, NULL);
}

void lw_tab_update(LwTab *self) {
  if (!self->page)
    return;

  update_names(self);
  g_object_set(self->state, "playing", self->playtest != NULL, NULL);
  if (self->document)
    update_buttons(self);
  g_signal_emit(self, changed_signal, 0);
}

void lw_tab_finish_edit(LwTab *self) {
  if (self->methods->finish_edit)
    self->methods->finish_edit(self->page);
}

gboolean lw_tab_take_file(LwTab *self, const char *path) {
  return !self->playtest && self->methods->take_file && self->methods->take_file(self->page, path);
}

void lw_tab_select_file(LwTab *self, const char *name) {
  if (self->methods->select_file)
    self->methods->select_file(self->page, name);
}

gboolean lw_tab_can_play(LwTab *self) {
  return self->methods->play != NULL;
}

void lw_tab_play(LwTab *self, const LwSetup *setup) {
  self->methods->play(self->page, setup);
}

void lw_tab_watch(LwTab *self, const LwWatching *watching) {
  if (self->methods->watch)
    self->methods->watch(self->page, watching);
}

/* With a NULL @part, the stack shows the page's own child. */
static void show_in_slot(GtkStack *slot, GtkWidget *part) {
  gtk_stack_set_visible_child(slot, part ? part : gtk_widget_get_first_child(GTK_WIDGET(slot)));
}

static void go_on(gpointer data) {
  LwTab *self = data;
  self->go_on_soon = 0;
  self->methods->run_over(self->page, lw_playtest_get_run(self->playtest));
}

static void on_playtest_changed(LwTab *self) {
  LwRun *run = self->playtest ? lw_playtest_get_run(self->playtest) : NULL;
  if (self->methods->run_changed)
    self->methods->run_changed(self->page, run);

  /* Going on replaces the playtest, so it must wait until that has finished calling. */
  if (run && run->over && self->methods->run_over && !self->go_on_soon)
    self->go_on_soon = g_idle_add_once(go_on, self);
  lw_tab_update(self);
}

static void replace_playtest(LwTab *self, LwPlaytest *playtest) {
  LwPlaytest *old = self->playtest;
  g_clear_handle_id(&self->go_on_soon, g_source_remove);
  if (old && self->methods->run_leaving)
    self->methods->run_leaving(self->page, lw_playtest_get_run(old));

  self->playtest = playtest;
  if (playtest)
    gtk_stack_add_child(self->slots.playtest, GTK_WIDGET(playtest));
  show_in_slot(self->slots.playtest, GTK_WIDGET(playtest));
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (old)
    gtk_stack_remove(self->slots.playtest, GTK_WIDGET(old));
  on_playtest_changed(self);
}

void lw_tab_show_run(LwTab *self, LwRun *run, const LwLevel *level, LwPainter *painter,
                     gpointer artwork) {
  LwPlaytest *playtest = lw_playtest_new(run, level, painter);
  g_signal_connect_object(artwork, "changed", G_CALLBACK(lw_playtest_redraw), playtest,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(playtest, "changed", G_CALLBACK(on_playtest_changed), self);
  replace_playtest(self, playtest);
}

void lw_tab_stop(LwTab *self) {
  if (self->playtest)
    replace_playtest(self, NULL);
}

gboolean lw_tab_shows_source(LwTab *self) {
  return self->source &&
         gtk_stack_get_visible_child(self->slots.source) == GTK_WIDGET(self->source);
}

void lw_tab_show_source(LwTab *self, gboolean shown) {
  lw_tab_finish_edit(self);
  if (shown && !self->source) {
    self->source = lw_source_view_new(self->document);
    lw_source_view_set_problems(self->source, self->source_problems);
    gtk_stack_add_child(self->slots.source, GTK_WIDGET(self->source));
  }

  show_in_slot(self->slots.source, shown ? GTK_WIDGET(self->source) : NULL);
  lw_file_notice_set_over_source(self->notice, shown);
  if (self->methods->source_shown)
    self->methods->source_shown(self->page, shown);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  lw_tab_update(self);
}

void lw_tab_go_to_line(LwTab *self, int line, int column) {
  if (!lw_tab_shows_source(self))
    lw_tab_show_source(self, TRUE);
  lw_source_view_go_to(self->source, line, column);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

void lw_tab_set_problems(LwTab *self, GPtrArray *listed, GPtrArray *in_source) {
  lw_problem_pane_show(self->problem_pane, listed);
  gtk_widget_set_visible(GTK_WIDGET(self->problem_pane), self->document || listed->len > 0);

  G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->source_problems;
  self->source_problems = g_ptr_array_ref(in_source);
  if (self->source)
    lw_source_view_set_problems(self->source, in_source);
}

void lw_tab_show_problem(LwTab *self, const LwProblem *problem) {
  if (!self->methods->show_problem || !self->methods->show_problem(self->page, problem))
    lw_tab_go_to_line(self, MAX(problem->line, 1), MAX(problem->column, 1));
}

static void run_fix(LwTab *self, const LwProblem *problem, const LwCommand *command) {
  g_autoptr(GError) error = NULL;
  if (self->methods->run_fix)
    self->methods->run_fix(self->page, command);
  else if (!lw_document_run(self->document, 0, command, NULL, &error))
    lw_bar_show(self->bar, "error", _("That could not be done"), error->message, TRUE);
}

static gboolean can_silence_problems(LwTab *self) {
  const LwFormat *format = self->document ? lw_document_get_source(self->document)->format : NULL;
  return format && (format->has_comments || format->silence_key) && !format->lists;
}

void lw_tab_set_page(LwTab *self, LwPage *page, const LwPageSlots *slots) {
  self->page = page;
  self->methods = LW_PAGE_GET_IFACE(page);
  self->slots = *slots;
  gtk_widget_set_vexpand(GTK_WIDGET(page), TRUE);
  gtk_box_append(self->frame, GTK_WIDGET(page));

  self->problem_pane = lw_problem_pane_new(can_silence_problems(self));
  g_signal_connect_swapped(self->problem_pane, "chosen", G_CALLBACK(lw_tab_show_problem), self);
  g_signal_connect_swapped(self->problem_pane, "mend", G_CALLBACK(run_fix), self);
  gtk_paned_set_end_child(slots->problems, GTK_WIDGET(self->problem_pane));

  gboolean has_views = self->document && !self->methods->is_only_source;
  const char *name = has_views ? _(self->methods->name) : "";
  g_autofree char *tooltip = g_strdup_printf(_("%s (Ctrl+U)"), name);
  g_object_set(self->state, "page-name", name, "page-tooltip", tooltip, "has-document",
               self->document != NULL, "has-views", has_views, "has-undo", self->document != NULL,
               "has-panes", self->methods->get_workspace != NULL, NULL);
}

static gboolean lw_tab_grab_focus(GtkWidget *widget) {
  LwTab *self = LW_TAB(widget);
  if (self->playtest)
    return gtk_widget_grab_focus(GTK_WIDGET(self->playtest));
  if (lw_tab_shows_source(self))
    return gtk_widget_grab_focus(GTK_WIDGET(self->source));
  return gtk_widget_grab_focus(GTK_WIDGET(self->page));
}

static void take_focus(GtkWidget *widget, const char *action, GVariant *parameter) {
  gtk_widget_grab_focus(widget);
}

static void lw_tab_dispose(GObject *object) {
  LwTab *self = LW_TAB(object);
  g_clear_handle_id(&self->go_on_soon, g_source_remove);
  g_autoptr(GObject) page = self->page ? g_object_ref(G_OBJECT(self->page)) : NULL;
  self->page = NULL;
  G_OBJECT_CLASS(lw_tab_parent_class)->dispose(object);

  /* A file chooser may still hold the page, which must not go on calling a tab that has gone. */
  if (page)
    g_object_run_dispose(page);
}

static void lw_tab_finalize(GObject *object) {
  LwTab *self = LW_TAB(object);
  g_clear_object(&self->document);
  g_free(self->folder);
  g_object_unref(self->state);
  g_ptr_array_unref(self->source_problems);
  G_OBJECT_CLASS(lw_tab_parent_class)->finalize(object);
}

static void lw_tab_class_init(LwTabClass *class) {
  G_OBJECT_CLASS(class)->dispose = lw_tab_dispose;
  G_OBJECT_CLASS(class)->finalize = lw_tab_finalize;
  GTK_WIDGET_CLASS(class)->grab_focus = lw_tab_grab_focus;
  GTK_WIDGET_CLASS(class)->focus = lw_focus_within;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "page.focus-canvas", NULL, take_focus);
  changed_signal =
      g_signal_new("changed", LW_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_tab_init(LwTab *self) {
  self->state = g_object_new(LW_TYPE_TAB_STATE, NULL);
  self->source_problems = lw_problems_new();
  self->frame = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  self->bar = g_object_new(LW_TYPE_BAR, NULL);
  gtk_box_append(self->frame, GTK_WIDGET(self->bar));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->frame));
}

LwTab *lw_tab_new(LwDocument *document) {
  LwTab *self = g_object_new(LW_TYPE_TAB, NULL);
  self->document = g_object_ref(document);
  self->notice = lw_file_notice_new(document);
  gtk_box_prepend(self->frame, GTK_WIDGET(self->notice));
  g_signal_connect_object(document, "file-changed", G_CALLBACK(lw_tab_update), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

LwTab *lw_tab_new_for_folder(const char *folder) {
  LwTab *self = g_object_new(LW_TYPE_TAB, NULL);
  self->folder = g_canonicalize_filename(folder, NULL);
  return self;
}
