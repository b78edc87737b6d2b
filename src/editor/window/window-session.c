/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the window takes from one run to the next: its size, its tabs, and unsaved work. */
#include <glib/gi18n.h>

#include "editor/document/store.h"
#include "editor/window/window-private.h"

#define DEFAULT_WIDTH 1360
#define DEFAULT_HEIGHT 760
#define GROUP "window"

void lw_window_restore_size(LwWindow *self) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  int width = g_key_file_get_integer(keys, GROUP, "width", NULL);
  int height = g_key_file_get_integer(keys, GROUP, "height", NULL);
  gtk_window_set_default_size(GTK_WINDOW(self), width > 0 ? MIN(width, G_MAXINT16) : DEFAULT_WIDTH,
                              height > 0 ? MIN(height, G_MAXINT16) : DEFAULT_HEIGHT);

  /* Under X11, a request made before the window is on the screen can be lost. */
  if (g_key_file_get_boolean(keys, GROUP, "maximized", NULL))
    g_signal_connect_after(self, "map", G_CALLBACK(gtk_window_maximize), NULL);
}

/* Once in a run, and never in the place of another message. */
static void tell_of_failure(LwWindow *self, const GError *error) {
  static gboolean told;
  if (told || lw_bar_get_detail(self->bar))
    return;
  told = TRUE;
  lw_bar_show(self->bar, "warning", _("Open tabs and recent files will not be remembered"),
              error->message, TRUE);
}

void lw_window_remember(LwWindow *self) {
  /* The tabs to come back are those before any is closed on the way out. */
  if (self->closing || self->closed || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_key_file_set_integer(keys, GROUP, "width", width);
  g_key_file_set_integer(keys, GROUP, "height", height);
  g_key_file_set_boolean(keys, GROUP, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));

  g_autoptr(GPtrArray) paths = g_ptr_array_new();
  LwTab *tab = NULL;
  g_key_file_set_integer(keys, GROUP, "front-tab", 0);
  for (int i = 0; (tab = lw_tabs_get_nth(self->tabs, i)); i++) {
    if (tab == lw_tabs_get_front(self->tabs))
      g_key_file_set_integer(keys, GROUP, "front-tab", (int)paths->len);
    if (lw_tab_get_path(tab))
      g_ptr_array_add(paths, (gpointer)lw_tab_get_path(tab));
  }
  /* A tab that is being dragged is in no window, though its file is still open. */
  LwDocument *document = NULL;
  for (guint i = 0; (document = lw_project_get_document(self->project, i)); i++) {
    const char *path = lw_document_get_path(document);
    if (path && !g_ptr_array_find(paths, path, NULL))
      g_ptr_array_add(paths, (gpointer)path);
  }

  g_ptr_array_add(paths, NULL);
  lw_store_set_paths(keys, GROUP, "tabs", (const char *const *)paths->pdata);

  const LwFolderModel *folder = lw_application_get_folder(self->application);
  lw_store_set_paths(keys, GROUP, "folder", (const char *[]){folder ? folder->path : NULL, NULL});

  g_autoptr(GError) error = NULL;
  if (!lw_store_save(LW_STORE_STATE, keys, &error))
    tell_of_failure(self, error);
}

static void reopen_tabs(LwWindow *self) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  g_auto(GStrv) paths = lw_store_get_paths(keys, GROUP, "tabs");
  int front_index = g_key_file_get_integer(keys, GROUP, "front-tab", NULL);
  AdwTabPage *front = NULL;
  for (int i = 0; paths[i]; i++) {
    if (!g_file_test(paths[i], G_FILE_TEST_EXISTS))
      continue;
    lw_application_open(self->application, paths[i]);
    if (i == front_index)
      front = adw_tab_view_get_selected_page(self->tabs);
  }

  /* The sidebar comes back even if the folder's own tab was closed. */
  g_auto(GStrv) folder = lw_store_get_paths(keys, GROUP, "folder");
  if (folder[0] && lw_tabs_get_front(self->tabs) && g_file_test(folder[0], G_FILE_TEST_IS_DIR))
    lw_application_set_folder(self->application, folder[0]);

  if (front)
    adw_tab_view_set_selected_page(self->tabs, front);
}

void lw_window_resume(LwWindow *self, LwStartWith start) {
  g_autoptr(GString) complaints = g_string_new(NULL);
  lw_application_recover(self->application, complaints);
  AdwTabPage *last_recovered = adw_tab_view_get_selected_page(self->tabs);
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_tabs_get_nth(self->tabs, i)); i++)
    lw_file_notice_tell_of_recovery(lw_tab_get_notice(tab));

  if (start == LW_START_WITH_LAST_TABS)
    reopen_tabs(self);
  if (last_recovered)
    adw_tab_view_set_selected_page(self->tabs, last_recovered);
  if (complaints->len > 0)
    lw_bar_show(self->bar, "warning",
                _("Some unsaved work could not be recovered, and was left where it is"),
                complaints->str, TRUE);
}
