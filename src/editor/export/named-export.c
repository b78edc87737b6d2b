/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/named-export.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/widgets/compat.h"
#include "engine/publish/bundle/named-set.h"

/* The parent holds these between one question and the next. */
#define SET_KEY "lw-named-export-set"
#define GAME_FOLDER_KEY "lw-named-export-game-folder"

static void tell_of(const LwNamedSet *named) {
  g_autofree char *rest = lw_named_set_describe_rest(named);
  g_autofree char *done =
      g_strdup_printf(ngettext("Exported %u picture under the game’s name",
                               "Exported %u pictures under the game’s names", named->renamed),
                      named->renamed);
  if (*rest)
    lw_application_inform(LW_APPLICATION_DEFAULT, done, g_strchomp(rest));
  else
    lw_application_toast(LW_APPLICATION_DEFAULT, done);
}

static void on_output_named(gpointer parent, const char *folder) {
  g_autoptr(LwArtworkSet) set = g_object_steal_data(parent, SET_KEY);
  g_autofree char *game_folder = g_object_steal_data(parent, GAME_FOLDER_KEY);
  if (!folder || !set || !game_folder)
    return;

  g_autoptr(GError) error = NULL;
  g_autoptr(LwNamedSet) named = lw_named_set_new(set, game_folder, folder, &error);
  if (named && lw_outputs_write(named->outputs, LW_CONSENT_NONE, &error))
    tell_of(named);
  else
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not export the set"),
                            named ? folder : game_folder, error);
}

static void on_game_folder_chosen(gpointer parent, const char *folder) {
  const LwArtworkSet *set = g_object_get_data(parent, SET_KEY);
  if (!folder || !set || !gtk_widget_get_root(parent))
    return;

  g_object_set_data_full(parent, GAME_FOLDER_KEY, g_strdup(folder), g_free);
  g_autofree char *name = g_strdup_printf(_("%s-for-game"), set->name);
  lw_choose_file_to_save(parent, _("Name the Exported Set’s Folder"), set->folder, name,
                         on_output_named, parent);
}

void lw_export_under_game_names(GtkWidget *parent, const LwArtworkSet *set) {
  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  g_autoptr(GError) error = NULL;
  if (!lw_artwork_check(artwork, &error)) {
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not export the set"), set->folder,
                            error);
    return;
  }

  g_object_set_data_full(G_OBJECT(parent), SET_KEY, lw_artwork_set_ref(set),
                         (GDestroyNotify)lw_artwork_set_unref);
  lw_choose_folder(parent, _("Choose a Folder of the Game’s Own Bitmaps"), set->folder,
                   on_game_folder_chosen, parent);
}
