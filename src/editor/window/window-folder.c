/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The open folder's place in the window: its tab and its sidebar. The folder stays open for as long
 * as its tab or any file under it does. */
#include "editor/app/settings.h"
#include "editor/pages/folder-page.h"
#include "editor/widgets/compat.h"
#include "editor/window/window-private.h"

#define SIDEBAR_KEY "folder-sidebar"
/* A level's page shows its palette and its inspector from this width on. */
#define LEVEL_PAGE_WIDTH 1194

/* The natural width is the one that the sidebar must leave, so that it folds away before a level's
 * own panes do. */
static void measure_content(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_first_child(bin), orientation, -1, minimum, natural, NULL,
                     NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;

  LwWindow *window = (LwWindow *)gtk_widget_get_root(bin);
  gboolean shows_level = lw_tab_get_workspace(lw_tabs_get_front(window->tabs)) != NULL;
  *natural = MAX(*minimum, shows_level ? LEVEL_PAGE_WIDTH : 0);
}

static void allocate_content(GtkWidget *bin, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, baseline, NULL);
}

GtkWidget *lw_window_new_side_pane(GtkWidget *content) {
  GtkWidget *bin =
      g_object_new(ADW_TYPE_BIN, "child", content, "layout-manager",
                   gtk_custom_layout_new(NULL, measure_content, allocate_content), NULL);
  GtkWidget *side_pane = lw_side_pane_new(bin, NULL, GTK_PACK_START);
  lw_side_pane_yield(side_pane);
  return side_pane;
}

LwTab *lw_window_find_folder_tab(LwWindow *self) {
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_tabs_get_nth(self->tabs, i)); i++)
    if (LW_IS_FOLDER_PAGE(lw_tab_get_page(tab)))
      break;
  return tab;
}

void lw_window_update_sidebar(LwWindow *self) {
  LwFolderModel *folder = lw_application_get_folder(self->application);
  gboolean is_wanted = folder && g_settings_get_boolean(lw_settings(), SIDEBAR_KEY);
  gtk_widget_set_visible(self->sidebar_button, folder != NULL);

  if (is_wanted != (self->sidebar != NULL)) {
    self->sidebar = is_wanted ? lw_folder_sidebar_new(folder) : NULL;
    lw_side_pane_set_pane(self->side_pane, GTK_WIDGET(self->sidebar));
  }
  if (self->sidebar)
    lw_folder_sidebar_select(self->sidebar, lw_tab_get_path(lw_tabs_get_front(self->tabs)));
}

/* In a narrow window the sidebar has folded away by itself, and is then brought back. */
void lw_window_toggle_sidebar(LwWindow *self) {
  gboolean was_shown = self->sidebar && lw_side_pane_is_shown(self->side_pane);
  g_settings_set_boolean(lw_settings(), SIDEBAR_KEY, !was_shown);
  lw_window_update_sidebar(self);
  if (!was_shown)
    lw_side_pane_set_shown(self->side_pane, TRUE);
}

void lw_window_change_folder(LwWindow *self) {
  self->sidebar = NULL;
  lw_side_pane_set_pane(self->side_pane, NULL);

  LwTab *old = lw_window_find_folder_tab(self);
  self->is_changing_folder = TRUE;
  if (old)
    lw_tab_close(old);
  self->is_changing_folder = FALSE;

  lw_window_update_sidebar(self);
  lw_window_update_actions(self);
  lw_window_remember(self);
}

void lw_window_close_unused_folder(LwWindow *self) {
  if (self->closed || self->is_changing_folder || adw_tab_view_get_is_transferring_page(self->tabs))
    return;

  LwFolderModel *folder = lw_application_get_folder(self->application);
  LwTab *tab = NULL;
  for (int i = 0; folder && (tab = lw_tabs_get_nth(self->tabs, i)); i++)
    if (lw_folder_model_holds(folder, lw_tab_get_path(tab)))
      return;
  lw_application_set_folder(self->application, NULL);
}
