/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the window takes from one run to the next: its size, its tabs, and unsaved work. */
#include <glib/gi18n.h>

#include "editor/document/draft.h"
#include "editor/document/store.h"
#include "editor/window-private.h"

#define DEFAULT_WIDTH 1360
#define DEFAULT_HEIGHT 760
#define GROUP "window"

void lw_window_restore_size(LwWindow *self) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  int width = g_key_file_get_integer(keys, GROUP, "width", NULL);
  int height = g_key_file_get_integer(keys, GROUP, "height", NULL);
  gtk_window_set_default_size(GTK_WINDOW(self), width > 0 ? MIN(width, G_MAXINT16) : DEFAULT_WIDTH,
                              height > 0 ? MIN(height, G_MAXINT16) : DEFAULT_HEIGHT);
  if (g_key_file_get_boolean(keys, GROUP, "maximized", NULL))
    gtk_window_maximize(GTK_WINDOW(self));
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
  for (int i = 0; (tab = lw_window_get_nth_tab(self, i)); i++) {
    if (tab == lw_window_get_tab(self))
      g_key_file_set_integer(keys, GROUP, "front-tab", (int)paths->len);
    if (lw_tab_get_path(tab))
      g_ptr_array_add(paths, (gpointer)lw_tab_get_path(tab));
  }
  g_ptr_array_add(paths, NULL);
  lw_store_set_paths(keys, GROUP, "tabs", (const char *const *)paths->pdata);
  g_autoptr(GError) error = NULL;
  if (!lw_store_save(LW_STORE_STATE, keys, &error))
    tell_of_failure(self, error);
}

static void reopen_tabs(LwWindow *self) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  g_auto(GStrv) paths = lw_store_get_paths(keys, GROUP, "tabs");
  for (char **path = paths; *path; path++)
    if (g_file_test(*path, G_FILE_TEST_EXISTS))
      lw_window_open_path(self, *path);
  guint front = g_key_file_get_integer(keys, GROUP, "front-tab", NULL);
  if (front < g_strv_length(paths) && lw_window_find_tab(self, paths[front]))
    lw_window_open_path(self, paths[front]);
}

void lw_window_resume(LwWindow *self, gboolean with_tabs) {
  g_autoptr(GString) complaints = g_string_new(NULL);
  g_autoptr(GPtrArray) documents = lw_drafts_recover(complaints);
  AdwTabPage *recovered = NULL;
  for (guint i = 0; i < documents->len; i++) {
    LwDocument *document = documents->pdata[i];
    /* Two editors may each have left changes to one file. Both are kept, but only one has it. */
    if (lw_document_get_path(document) && lw_window_find_tab(self, lw_document_get_path(document)))
      lw_document_leave_file(document);
    lw_window_add_document(self, document);
    lw_file_notice_tell_of_recovery(lw_tab_get_notice(lw_window_get_tab(self)));
    recovered = adw_tab_view_get_selected_page(self->tabs);
  }
  if (with_tabs)
    reopen_tabs(self);
  if (recovered)
    adw_tab_view_set_selected_page(self->tabs, recovered);
  if (complaints->len > 0)
    lw_bar_show(self->bar, "warning",
                _("Some unsaved work could not be recovered, and was left where it is"),
                complaints->str, TRUE);
}
