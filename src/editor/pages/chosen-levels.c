/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/chosen-levels.h"

#include <glib/gi18n.h>

#include "editor/adventure/new-adventure.h"
#include "editor/app/application.h"
#include "editor/dialogs/option-dialog.h"
#include "editor/export/export-chosen.h"
#include "editor/export/export-dialogs.h"
#include "editor/moving/move-dialogs.h"
#include "editor/pages/adventure-page.h"
#include "editor/pages/folder-page.h"
#include "editor/widgets/compat.h"
#include "editor/workspace/pack.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/folder.h"
#include "formats/text/error.h"

#define FORMAT_KEY "lw-format"
#define LEVELS_KEY "lw-levels"

static void choose_in_folder(LwChosen *chosen, LwFolderPage *page) {
  g_autoptr(GPtrArray) items = lw_folder_page_list_selected(page);
  for (guint i = 0; i < items->len; i++) {
    const LwFolderItem *item = items->pdata[i];
    lw_chosen_add(chosen, (LwLevelHome){item->path, item->adventure}, item->format);
  }
}

static void choose_in_adventure(LwChosen *chosen, LwAdventurePage *page) {
  const LwAdventure *adventure = lw_adventure_page_get_model(page)->adventure;
  g_autoptr(GArray) places = lw_adventure_page_list_selected(page);
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < places->len; i++) {
    guint place = lw_places_get(places, i);
    const LwEntry *entry = lw_adventure_entry(adventure, place);
    guint first_listed = entry->repeats >= 0 ? (guint)entry->repeats : place;
    if (g_hash_table_add(taken, GUINT_TO_POINTER(first_listed)))
      lw_chosen_add(chosen, (LwLevelHome){entry->path, adventure->path}, adventure->kind->format);
  }
}

static void choose_in_pack(LwChosen *chosen, LwWorkspace *workspace) {
  g_autoptr(GArray) order = lw_pack_list_order(workspace);
  chosen->indices = lw_pack_list_selected(workspace);
  for (guint i = 0; i < chosen->indices->len; i++) {
    guint *index = &g_array_index(chosen->indices, guint, i);
    *index = lw_places_get(order, *index);
  }
  lw_chosen_add(chosen, lw_workspace_home(workspace), workspace->kind->format);
}

static gboolean shows_folder(LwTab *tab) {
  return LW_IS_FOLDER_PAGE(lw_tab_get_page(tab));
}

static gboolean shows_adventure(LwTab *tab) {
  return LW_IS_ADVENTURE_PAGE(lw_tab_get_page(tab)) && !lw_tab_shows_source(tab);
}

static gboolean shows_pack(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return workspace && lw_workspace_level(workspace)->pack &&
         !lw_document_get_source(workspace->document)->fault;
}

static LwChosen *list_chosen(LwTab *tab) {
  LwChosen *chosen =
      lw_chosen_new(lw_application_get_project(LW_APPLICATION_DEFAULT), lw_tab_get_document(tab));
  lw_tab_finish_edit(tab);
  if (shows_folder(tab))
    choose_in_folder(chosen, LW_FOLDER_PAGE(lw_tab_get_page(tab)));
  else if (shows_adventure(tab))
    choose_in_adventure(chosen, LW_ADVENTURE_PAGE(lw_tab_get_page(tab)));
  else
    choose_in_pack(chosen, lw_tab_get_workspace(tab));
  return chosen;
}

guint lw_tab_count_folder_files(LwTab *tab) {
  return shows_folder(tab) ? lw_folder_page_count_selected(LW_FOLDER_PAGE(lw_tab_get_page(tab)))
                           : 0;
}

gboolean lw_tab_has_chosen_files(LwTab *tab) {
  if (!shows_adventure(tab) || lw_tab_get_playtest(tab))
    return lw_tab_count_folder_files(tab) > 0;
  return lw_adventure_model_count(
             lw_adventure_page_get_model(LW_ADVENTURE_PAGE(lw_tab_get_page(tab)))) > 0;
}

gboolean lw_tab_has_chosen(LwTab *tab) {
  return lw_tab_has_chosen_files(tab) || (shows_pack(tab) && !lw_tab_get_playtest(tab));
}

/* A folder's page also has cards of adventures and artwork, which are no levels. */
static gboolean has_only_other_cards(LwTab *tab) {
  if (!shows_folder(tab))
    return FALSE;

  g_autoptr(GPtrArray) items = lw_folder_page_list_selected(LW_FOLDER_PAGE(lw_tab_get_page(tab)));
  for (guint i = 0; i < items->len; i++)
    if (lw_format_holds_levels(((const LwFolderItem *)items->pdata[i])->format))
      return FALSE;
  return TRUE;
}

gboolean lw_tab_has_chosen_levels(LwTab *tab) {
  return lw_tab_has_chosen(tab) && !has_only_other_cards(tab);
}

gboolean lw_tab_has_chosen_level_files(LwTab *tab) {
  return lw_tab_has_chosen_files(tab) && !has_only_other_cards(tab);
}

static void refuse(const char *title, const GError *error) {
  lw_application_inform(LW_APPLICATION_DEFAULT, title, error->message);
}

void lw_export_chosen(LwTab *tab, GVariant *unused) {
  g_autoptr(LwChosen) chosen = list_chosen(tab);
  g_autoptr(GError) error = NULL;
  LwExportSubject *subject = lw_export_subject_new_for_chosen(chosen, &error);
  if (subject)
    lw_show_export_dialog(lw_application_get_window(LW_APPLICATION_DEFAULT), subject, 0);
  else
    refuse(_("Could not export the selection"), error);
}

void lw_set_option_in_chosen(LwTab *tab, GVariant *unused) {
  g_autoptr(LwChosen) chosen = list_chosen(tab);
  g_autoptr(GError) error = NULL;
  const LwFormat *format = lw_chosen_keep_levels(chosen, &error);
  if (format && !lw_format_has_plain_options(format))
    lw_fail(&error, LW_ERROR_INVALID, _("%s files have no options to set for several at once"),
            format->extension);

  if (error)
    refuse(_("Could not set an option"), error);
  else
    lw_ask_for_option(GTK_WIDGET(tab), g_steal_pointer(&chosen));
}

static void on_adventure_named(gpointer request, const char *chosen) {
  const LwFormat *format = g_object_get_data(request, FORMAT_KEY);
  if (!chosen)
    return;

  /* The chooser has asked about replacing only the name as it was typed. */
  gboolean complete = lw_format_for_name(chosen) == format;
  g_autofree char *path = g_strconcat(chosen, complete ? NULL : format->extension, NULL);
  g_autoptr(GError) error = NULL;
  gboolean is_open =
      lw_project_find(lw_application_get_project(LW_APPLICATION_DEFAULT), path) != NULL;
  if (is_open || (!complete && g_file_test(path, G_FILE_TEST_EXISTS)))
    lw_fail(&error, LW_ERROR_UNWRITABLE, _("There is an adventure of that name already"));

  if (!error && lw_create_adventure(format, path, g_object_get_data(request, LEVELS_KEY), &error))
    lw_application_open(LW_APPLICATION_DEFAULT, path);
  else
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not create the adventure"), path,
                            error);
}

void lw_ask_for_new_adventure(LwTab *tab, const LwFormat *format, const char *const *levels) {
  g_autoptr(GObject) request = g_object_new(G_TYPE_OBJECT, NULL);
  g_object_set_data(request, FORMAT_KEY, (gpointer)format);
  g_object_set_data_full(request, LEVELS_KEY, g_strdupv((char **)levels),
                         (GDestroyNotify)g_strfreev);

  g_autofree char *file = g_strconcat(_("adventure"), format->extension, NULL);
  g_autofree char *near = levels && levels[0] ? g_strdup(levels[0]) : lw_tab_find_nearby_path(tab);
  lw_choose_file_to_save(GTK_WIDGET(lw_application_get_window(LW_APPLICATION_DEFAULT)),
                         _("New Adventure"), near, file, on_adventure_named, request);
}

void lw_make_adventure_of_chosen(LwTab *tab, GVariant *unused) {
  g_autoptr(LwChosen) chosen = list_chosen(tab);
  g_autoptr(GError) error = NULL;
  const LwFormat *format = lw_chosen_keep_levels(chosen, &error);
  if (format && !lw_format_listing(format))
    lw_fail(&error, LW_ERROR_INVALID,
            _("No adventure can list %s files. Export can put such levels into one file"),
            format->extension);

  g_autofree const char **levels = lw_chosen_list_paths(chosen);
  if (error)
    refuse(_("Could not create the adventure"), error);
  else
    lw_ask_for_new_adventure(tab, lw_format_listing(format), levels);
}

void lw_move_chosen(LwTab *tab, GVariant *unused) {
  g_autoptr(LwChosen) chosen = list_chosen(tab);
  g_autofree const char **paths = lw_chosen_list_paths(chosen);
  lw_ask_to_move(GTK_WIDGET(tab), paths, chosen->origin);
}

void lw_rename_chosen(LwTab *tab, GVariant *unused) {
  g_autoptr(LwChosen) chosen = list_chosen(tab);
  lw_ask_to_rename(GTK_WIDGET(tab), lw_chosen_get(chosen, 0)->path, NULL);
}

void lw_trash_chosen(LwTab *tab, GVariant *unused) {
  g_autoptr(LwChosen) chosen = list_chosen(tab);
  g_autoptr(GError) error = NULL;
  if (!lw_chosen_trash(chosen, &error)) {
    refuse(_("Nothing was moved to the trash"), error);
    return;
  }

  guint count = chosen->files->len;
  g_autofree char *news =
      g_strdup_printf(ngettext("%u file is in the trash. Ctrl+Z brings it back",
                               "%u files are in the trash. Ctrl+Z brings them back", count),
                      count);
  lw_application_toast(LW_APPLICATION_DEFAULT, news);
}
