/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/folder/folder-card.h"
#include "editor/pages/chosen-levels.h"
#include "editor/pages/folder-page.h"
#include "editor/widgets/compat.h"

/* Each tab takes time and memory, and Select All is only one key away. */
#define MOST_OPENED_AT_ONCE 20

static LwFolderModel *open_folder(void) {
  return lw_application_get_folder(LW_APPLICATION_DEFAULT);
}

static gboolean has_folder(LwTab *tab) {
  return open_folder() != NULL;
}

static void on_folder_chosen(gpointer application, const char *path) {
  if (path)
    lw_application_open_folder(application, path);
}

static void choose_folder(LwTab *tab, GVariant *unused) {
  LwApplication *application = LW_APPLICATION_DEFAULT;
  g_autofree char *near = lw_tab_find_nearby_path(tab);
  lw_choose_folder(GTK_WIDGET(lw_application_get_window(application)), _("Open Folder"), near,
                   on_folder_chosen, application);
}

static void show_folder(LwTab *tab, GVariant *unused) {
  g_signal_emit_by_name(LW_APPLICATION_DEFAULT, "show-folder");
}

/* The target is an item's path, and the index of one of its levels or -1. */
static void open_from_folder(LwTab *tab, GVariant *target) {
  const char *path = NULL;
  int index = -1;
  g_variant_get(target, "(^&ayi)", &path, &index);
  AdwTabView *tabs = ADW_TAB_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(tab), ADW_TYPE_TAB_VIEW));
  const LwFolderItem *item = lw_folder_model_find(open_folder(), path);
  LwDocument *document = item ? lw_open_folder_item(item) : NULL;
  if (!document || index < 0 || (guint)index >= lw_document_get_source(document)->levels->len)
    return;

  LwTab *front = lw_tabs_get_front(tabs);
  if (lw_tab_get_workspace(front) && !lw_tab_get_playtest(front))
    lw_workspace_show_level(lw_tab_get_workspace(front), index);
}

static gboolean has_folder_files(LwTab *tab) {
  return lw_tab_count_folder_files(tab) > 0;
}

static gboolean has_one_folder_file(LwTab *tab) {
  return lw_tab_count_folder_files(tab) == 1;
}

static gboolean can_open(LwTab *tab) {
  return has_folder_files(tab) && lw_tab_count_folder_files(tab) <= MOST_OPENED_AT_ONCE;
}

static void open_selected(LwTab *tab, GVariant *unused) {
  g_autoptr(GPtrArray) items = lw_folder_page_list_selected(LW_FOLDER_PAGE(lw_tab_get_page(tab)));
  for (guint i = 0; i < items->len; i++)
    lw_open_folder_item(items->pdata[i]);
}

const LwAction lw_folder_actions[] = {
    {"open-folder", N_("Open Folder…"), "<Control><Shift>o", .run = choose_folder},
    {"show-folder", N_("Show the Folder’s Cards"), NULL, .run = show_folder, .enabled = has_folder},
    {"folder-sidebar", N_("Folder Sidebar"), "<Control>b", .enabled = has_folder},
    {"find-level", N_("Open a Level by Name…"), "<Control>p", .enabled = has_folder},
    {"open-from-folder", NULL, NULL, LW_WHEN_TAB, open_from_folder, "(ayi)", .enabled = has_folder},
    {"open-selected", N_("Open the Selected Files"), NULL, LW_WHEN_TAB, open_selected,
     .enabled = can_open},
    {"adventure-of-selected", N_("Make an Adventure of the Selected Levels…"), NULL, LW_WHEN_TAB,
     lw_make_adventure_of_chosen, .enabled = lw_tab_has_chosen_level_files},
    {"set-in-selected", N_("Set an Option in the Selected Levels…"), NULL, LW_WHEN_TAB,
     lw_set_option_in_chosen, .enabled = lw_tab_has_chosen_levels},
    {"export-selected", N_("Export the Selected Levels…"), NULL, LW_WHEN_TAB, lw_export_chosen,
     .enabled = lw_tab_has_chosen},
    {"rename-selected", N_("Rename the Selected File…"), "F2", LW_WHEN_TAB, lw_rename_chosen,
     .enabled = has_one_folder_file},
    {"move-selected", N_("Move the Selected Files…"), NULL, LW_WHEN_TAB, lw_move_chosen,
     .enabled = lw_tab_has_chosen_files},
    {"trash-selected", N_("Move the Selected Files to the Trash"), "Delete", LW_WHEN_TAB,
     lw_trash_chosen, .enabled = has_folder_files},
    {NULL},
};
