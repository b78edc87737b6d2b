/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/readme-pane.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/document/draft.h"
#include "editor/panes/source-view.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/plain-text.h"
#include "formats/text/paths.h"

#define SAVE_MS 500
#define HEIGHT 220

static const char *const names[] = {"README.txt", "README.md", "README"};

struct _LwReadmePane {
  AdwBin parent_instance;
  LwAdventureModel *model;
  GtkExpander *expander;
  LwDocument *document; /* Only while the pane is unfolded. It has no file until it has a text. */
  LwWatch *watch;
  guint save_soon;
};

G_DEFINE_FINAL_TYPE(LwReadmePane, lw_readme_pane, ADW_TYPE_BIN)

static guint changed_signal;

/* A bundle takes documents from the levels' folders, and from beside the adventure. The former are
 * the adventure's own, whereas a game's folder holds many adventures and the game's own README. */
static char *find_path(const LwAdventure *adventure) {
  g_autofree char *folder = NULL;
  for (guint i = 0; !folder && i < adventure->entries->len; i++) {
    const LwEntry *entry = lw_adventure_entry(adventure, i);
    if (entry->source && !entry->outside)
      folder = g_path_get_dirname(entry->path);
  }

  const char *places[] = {folder ? folder : adventure->folder, adventure->folder};
  for (guint place = 0; place < G_N_ELEMENTS(places); place++) {
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
      g_autofree char *found = lw_path_find_any_case(NULL, places[place], names[i]);
      if (found)
        return g_build_filename(places[place], found, NULL);
    }
  }
  return g_build_filename(places[0], names[0], NULL);
}

static void follow_file(LwReadmePane *self) {
  g_autoptr(LwFileStamps) stamps = lw_file_stamps_new();
  if (self->document && lw_document_get_path(self->document))
    lw_file_stamps_add(stamps, lw_document_get_path(self->document));
  lw_watch_follow(self->watch, stamps);
}

static gboolean write_file(LwReadmePane *self, GError **error) {
  if (lw_document_get_path(self->document))
    return lw_document_save(self->document, NULL, error);

  /* A README that has appeared meanwhile is somebody's work. */
  g_autofree char *path = find_path(self->model->adventure);
  gboolean is_saved =
      !g_file_test(path, G_FILE_TEST_EXISTS) && lw_document_save(self->document, path, error);
  follow_file(self);
  return is_saved;
}

/* Returns the document, which the pane no longer shows or keeps a draft of. */
static LwDocument *let_go(LwReadmePane *self) {
  LwDocument *document = g_steal_pointer(&self->document);
  g_clear_handle_id(&self->save_soon, g_source_remove);
  g_signal_handlers_disconnect_by_data(document, self);
  gtk_expander_set_child(self->expander, NULL);
  gtk_expander_set_expanded(self->expander, FALSE);
  lw_drafts_forget(document);
  follow_file(self);
  return document;
}

static void save(LwReadmePane *self) {
  g_clear_handle_id(&self->save_soon, g_source_remove);
  g_autoptr(GError) error = NULL;
  if (!self->document || !lw_document_is_modified(self->document) || write_file(self, &error))
    return;

  LwApplication *application = LW_APPLICATION_DEFAULT;
  g_autoptr(LwDocument) document = let_go(self);
  const char *path = lw_document_get_path(document);
  if (path && lw_project_find(self->model->project, path))
    lw_document_leave_file(document);
  lw_application_add_document(application, document);
  lw_application_inform(application, _("The README is not saved; your text is in this tab"),
                        error ? error->message
                              : _("Another program has written a README in the meantime"));
}

static void save_now(gpointer data) {
  LW_README_PANE(data)->save_soon = 0;
  save(data);
}

static void on_edited(LwReadmePane *self) {
  if (!self->save_soon)
    self->save_soon = g_timeout_add_once(SAVE_MS, save_now, self);
  g_signal_emit(self, changed_signal, 0);
}

static void on_focus_changed(LwReadmePane *self) {
  if (self->save_soon)
    save(self);
  g_signal_emit(self, changed_signal, 0);
}

static void on_disk_changed(LwReadmePane *self) {
  follow_file(self);
  if (self->document)
    lw_document_look_at_disk(self->document);

  /* A README that has been deleted or moved is not written again unasked. */
  gboolean is_gone = self->document && lw_document_get_disk_state(self->document) == LW_DISK_GONE;
  if (is_gone && !self->save_soon)
    g_object_unref(let_go(self));
}

static GtkWidget *make_view(LwDocument *document) {
  LwSourceView *view = lw_source_view_new(document);
  g_object_set_data_full(G_OBJECT(view), "lw-readme", g_object_ref(document), g_object_unref);
  g_object_set(view, "height-request", HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, "margin-top", 6,
               NULL);
  gtk_widget_add_css_class(GTK_WIDGET(view), "card");

  GtkSourceView *text = lw_source_view_get_text_view(view);
  g_object_set(text, "show-line-numbers", FALSE, "show-line-marks", FALSE, "highlight-current-line",
               FALSE, "monospace", FALSE, "accepts-tab", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
               NULL);
  lw_widget_set_name(GTK_WIDGET(text), _("The README, which is saved as you type"));
  return GTK_WIDGET(view);
}

/* A README that has a tab of its own is edited there. */
static LwDocument *open_readme(LwReadmePane *self) {
  LwApplication *application = LW_APPLICATION_DEFAULT;
  if (!lw_document_get_path(self->model->document)) {
    lw_application_toast(application, _("Save the adventure first: its README goes beside it"));
    return NULL;
  }

  g_autofree char *path = find_path(self->model->adventure);
  LwDocument *open = lw_project_find(self->model->project, path);
  if (open) {
    lw_application_show_document(application, open);
    return NULL;
  }
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return lw_document_new(lw_source_create(&lw_plain_text_format), names[0]);

  g_autoptr(GError) error = NULL;
  LwDocument *document = lw_document_open(path, &error);
  if (!document)
    lw_application_complain(application, _("Could not open the README"), path, error);
  return document;
}

static void fold(LwReadmePane *self) {
  save(self);
  if (self->document)
    g_object_unref(let_go(self));
}

static void on_expanded(LwReadmePane *self) {
  if (!gtk_expander_get_expanded(self->expander)) {
    fold(self);
    return;
  }

  self->document = open_readme(self);
  if (!self->document) {
    gtk_expander_set_expanded(self->expander, FALSE);
    return;
  }

  lw_drafts_watch(self->document);
  g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_edited), self);
  follow_file(self);
  GtkWidget *view = make_view(self->document);
  gtk_expander_set_child(self->expander, view);
  gtk_widget_grab_focus(view);
}

LwDocument *lw_readme_pane_find_focused(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  GtkWidget *pane =
      GTK_IS_TEXT_VIEW(focus) ? gtk_widget_get_ancestor(focus, LW_TYPE_README_PANE) : NULL;
  return pane ? LW_README_PANE(pane)->document : NULL;
}

static void dispose(GObject *object) {
  LwReadmePane *self = LW_README_PANE(object);
  if (self->document)
    fold(self);
  g_clear_pointer(&self->watch, lw_watch_free);
  g_clear_object(&self->model);
  G_OBJECT_CLASS(lw_readme_pane_parent_class)->dispose(object);
}

static void lw_readme_pane_class_init(LwReadmePaneClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  changed_signal = g_signal_new("changed", LW_TYPE_README_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_readme_pane_init(LwReadmePane *self) {
  self->expander = g_object_new(GTK_TYPE_EXPANDER, "label", _("_README"), "use-underline", TRUE,
                                "margin-start", 12, "margin-end", 12, "margin-top", 12, NULL);
  lw_set_spoken_name(self->expander, _("README"));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->expander));
  g_signal_connect_swapped(self->expander, "notify::expanded", G_CALLBACK(on_expanded), self);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "notify::contains-focus", G_CALLBACK(on_focus_changed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), focus);
}

GtkWidget *lw_readme_pane_new(LwAdventureModel *model) {
  LwReadmePane *self = g_object_new(LW_TYPE_README_PANE, NULL);
  self->model = g_object_ref(model);
  self->watch =
      lw_watch_new(lw_project_get_watcher(model->project), G_CALLBACK(on_disk_changed), self);
  return GTK_WIDGET(self);
}
