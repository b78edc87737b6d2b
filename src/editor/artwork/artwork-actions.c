/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/artwork-actions.h"

#include <glib/gi18n.h>

#include "editor/artwork/artwork-page.h"
#include "editor/artwork/image-editor.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "editor/window-private.h"
#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/catalogue.h"
#include "engine/render/artwork-built-in.h"

#define ORIGINAL_KEY "lw-artwork-original"

/* NULL if it cannot be opened, which the window then tells. */
static LwTab *show_folder(LwWindow *window, const char *folder) {
  LwTab *tab = lw_window_find_tab(window, folder);
  if (tab) {
    lw_window_show_tab(window, tab);
    return tab;
  }
  g_autoptr(GError) error = NULL;
  const LwFileKind *kind = NULL;
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, &kind, &error);
  if (!set) {
    lw_window_complain(window, _("Could not open the artwork"), folder, error);
    return NULL;
  }
  tab = LW_TAB(lw_artwork_page_new(window->project, kind, set->folder));
  lw_window_add_tab(window, tab);
  if (gtk_widget_get_mapped(GTK_WIDGET(window)))
    lw_window_remember(window);
  return tab;
}

gboolean lw_open_artwork(LwWindow *window, const char *path) {
  /* A folder that is named like a level was opened by mistake. */
  if (g_file_test(path, G_FILE_TEST_IS_DIR) && !lw_format_for_name(path)) {
    show_folder(window, path);
    return TRUE;
  }
  if (!lw_is_bitmap_name(path) || !g_file_test(path, G_FILE_TEST_EXISTS))
    return FALSE;
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *file = g_path_get_basename(path);
  LwTab *tab = show_folder(window, folder);
  if (LW_IS_ARTWORK_PAGE(tab))
    lw_artwork_page_select_bitmap(LW_ARTWORK_PAGE(tab), file);
  return TRUE;
}

static void on_folder_chosen(gpointer window, const char *folder) {
  if (folder && !LW_WINDOW(window)->closed)
    show_folder(window, folder);
}

static void open_artwork(LwWindow *window, GVariant *unused) {
  g_autofree char *near = lw_window_find_nearby_path(window);
  lw_choose_folder(GTK_WIDGET(window), _("Open an Artwork Folder"), near, on_folder_chosen, window);
}

static void on_copy_named(gpointer window, const char *folder) {
  g_autoptr(LwArtworkSet) original = g_object_steal_data(window, ORIGINAL_KEY);
  g_autoptr(GError) error = NULL;
  if (!folder || !original || LW_WINDOW(window)->closed)
    return;
  if (lw_artwork_set_copy(original, folder, LW_CONSENT_NONE, &error))
    show_folder(window, folder);
  else
    lw_window_complain(window, _("Could not make the artwork set"), folder, error);
}

static void copy(LwWindow *window, const LwArtworkSet *original) {
  g_autofree char *near = lw_window_find_nearby_path(window);
  g_autofree char *name = g_strdup_printf(_("%s-copy"), original->name);
  g_object_set_data_full(G_OBJECT(window), ORIGINAL_KEY, lw_artwork_set_ref(original),
                         (GDestroyNotify)lw_artwork_set_unref);
  lw_choose_file_to_save(GTK_WIDGET(window), _("Name the New Set’s Folder"), near, name,
                         on_copy_named, window);
}

static LwArtworkPage *front_page(LwWindow *window) {
  LwTab *tab = lw_window_get_tab(window);
  return LW_IS_ARTWORK_PAGE(tab) ? LW_ARTWORK_PAGE(tab) : NULL;
}

static gboolean has_set(LwWindow *window) {
  return front_page(window) || lw_window_get_workspace(window);
}

static void copy_artwork(LwWindow *window, GVariant *unused) {
  copy(window, front_page(window) ? lw_artwork_page_get_set(front_page(window))
                                  : lw_live_set_get(lw_window_get_workspace(window)->artwork));
}

static void on_original_chosen(gpointer chooser, const char *answer) {
  LwWindow *window = g_object_get_data(chooser, "lw-window");
  GPtrArray *sets = g_object_get_data(chooser, "lw-sets");
  if (g_str_equal(answer, "next") && !window->closed)
    copy(window, sets->pdata[gtk_drop_down_get_selected(chooser)]);
}

static void new_artwork(LwWindow *window, GVariant *unused) {
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"next", _("_Next…"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)lw_artwork_set_unref);
  GtkStringList *labels = gtk_string_list_new(NULL);
  LwTab *front = lw_window_get_tab(window);
  guint suggested = 0;
  for (const LwGame *const *game = lw_games(); *game; game++) {
    g_auto(GStrv) names = lw_built_in_sets_like((*game)->artwork);
    if (*names && front && lw_tab_get_kind(front)->game == *game)
      suggested = sets->len;
    for (char **name = names; *name; name++) {
      gtk_string_list_take(labels, g_strdup_printf("%s: %s", _((*game)->title), *name));
      g_ptr_array_add(sets, lw_artwork_set_open(*name, NULL));
    }
  }
  GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  lw_drop_down_share_name(chooser);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), suggested);
  lw_widget_set_name(chooser, _("The Set to Start From"));
  g_object_set_data_full(G_OBJECT(chooser), "lw-sets", sets, (GDestroyNotify)g_ptr_array_unref);
  g_object_set_data_full(G_OBJECT(chooser), "lw-window", g_object_ref(window), g_object_unref);
  lw_ask(GTK_WIDGET(window), _("New Artwork Set"),
         _("It starts as a copy of a built-in set, for you to paint over."), chooser, answers,
         on_original_chosen, chooser);
}

static gboolean has_bitmap(LwWindow *window) {
  return front_page(window) && lw_artwork_page_get_bitmap(front_page(window));
}

static void edit_bitmap(LwWindow *window, GVariant *unused) {
  LwArtworkPage *page = front_page(window);
  g_autofree char *path =
      g_build_filename(lw_tab_get_path(LW_TAB(page)), lw_artwork_page_get_bitmap(page), NULL);
  g_autoptr(GError) error = NULL;
  if (!lw_open_in_image_editor(GTK_WIDGET(window), path, &error))
    lw_bar_show(lw_tab_get_bar(LW_TAB(page)), "error", _("Could not open an image editor"),
                error->message, TRUE);
}

const LwAction lw_artwork_actions[] = {
    {"open-artwork", N_("Open an Artwork Folder…"), NULL, LW_WHEN_ALWAYS, .run = open_artwork},
    {"new-artwork", N_("New Artwork Set…"), NULL, LW_WHEN_ALWAYS, .run = new_artwork},
    {"copy-artwork", N_("New Artwork Set from This One…"), NULL, LW_WHEN_TAB, copy_artwork,
     .enabled = has_set},
    {"edit-bitmap", N_("Open in Image Editor"), "<Control>Return", LW_WHEN_TAB, edit_bitmap,
     .enabled = has_bitmap, .urgent = TRUE},
    {NULL},
};
