/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/artwork/image-editor.h"
#include "editor/pages/artwork-page.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/catalogue.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-copy.h"

#define ORIGINAL_KEY "lw-artwork-original"
#define TILE_KEY "lw-artwork-tile"
#define USUAL_TILE 32

static GtkWidget *main_window(void) {
  return GTK_WIDGET(lw_application_get_window(LW_APPLICATION_DEFAULT));
}

static void on_folder_chosen(gpointer parent, const char *folder) {
  if (folder)
    lw_application_show_artwork(LW_APPLICATION_DEFAULT, folder, NULL);
}

static void open_artwork(LwTab *tab, GVariant *unused) {
  g_autofree char *near = lw_tab_find_nearby_path(tab);
  lw_choose_folder(main_window(), _("Open an Artwork Folder"), near, on_folder_chosen,
                   main_window());
}

static void on_copy_named(gpointer parent, const char *folder) {
  g_autoptr(LwArtworkSet) original = g_object_steal_data(parent, ORIGINAL_KEY);
  g_autoptr(GError) error = NULL;
  if (!folder || !original || !main_window())
    return;
  int tile = GPOINTER_TO_INT(g_object_get_data(parent, TILE_KEY));
  if (lw_artwork_set_copy(original, (LwSetCopy){folder, tile, LW_CONSENT_NONE}, &error))
    lw_application_show_artwork(LW_APPLICATION_DEFAULT, folder, NULL);
  else
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not make the artwork set"), folder,
                            error);
}

/* A @tile of 0 keeps the size of the original. */
static void copy(const LwArtworkSet *original, int tile, const char *near) {
  g_autofree char *name = g_strdup_printf(_("%s-copy"), original->name);
  g_object_set_data_full(G_OBJECT(main_window()), ORIGINAL_KEY, lw_artwork_set_ref(original),
                         (GDestroyNotify)lw_artwork_set_unref);
  g_object_set_data(G_OBJECT(main_window()), TILE_KEY, GINT_TO_POINTER(tile));
  lw_choose_file_to_save(main_window(), _("Name the New Set’s Folder"), near, name, on_copy_named,
                         main_window());
}

static LwArtworkPage *page_of(LwTab *tab) {
  LwPage *page = lw_tab_get_page(tab);
  return LW_IS_ARTWORK_PAGE(page) ? LW_ARTWORK_PAGE(page) : NULL;
}

static gboolean has_set(LwTab *tab) {
  return page_of(tab) || lw_tab_get_workspace(tab);
}

static void copy_artwork(LwTab *tab, GVariant *unused) {
  g_autofree char *near = lw_tab_find_nearby_path(tab);
  copy(page_of(tab) ? lw_artwork_page_get_set(page_of(tab))
                    : lw_live_set_get(lw_tab_get_workspace(tab)->artwork),
       0, near);
}

static void on_original_chosen(gpointer chooser, const char *answer) {
  GPtrArray *sets = g_object_get_data(chooser, "lw-sets");
  GtkSpinButton *tile = g_object_get_data(chooser, TILE_KEY);
  gtk_spin_button_update(tile);
  if (g_str_equal(answer, "next") && main_window())
    copy(sets->pdata[gtk_drop_down_get_selected(chooser)], gtk_spin_button_get_value_as_int(tile),
         g_object_get_data(chooser, "lw-near"));
}

static void new_artwork(LwTab *tab, GVariant *unused) {
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"next", _("_Next…"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)lw_artwork_set_unref);
  GtkStringList *labels = gtk_string_list_new(NULL);
  const LwFileKind *kind = lw_tab_get_kind(tab);
  guint suggested = 0;
  for (const LwGame *const *game = lw_games(); *game; game++) {
    g_auto(GStrv) names = lw_built_in_sets_like((*game)->artwork);
    if (*names && kind && kind->game == *game)
      suggested = sets->len;
    for (char **name = names; *name; name++) {
      gtk_string_list_take(labels, g_strdup_printf("%s: %s", _((*game)->title), *name));
      g_ptr_array_add(sets, lw_artwork_set_open(*game, *name, NULL));
    }
  }
  GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  lw_drop_down_share_name(chooser);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), suggested);
  lw_widget_set_name(chooser, _("The Set to Start From"));
  g_object_set_data_full(G_OBJECT(chooser), "lw-sets", sets, (GDestroyNotify)g_ptr_array_unref);
  g_object_set_data_full(G_OBJECT(chooser), "lw-near", lw_tab_find_nearby_path(tab), g_free);

  GtkWidget *tile = gtk_spin_button_new_with_range(1, LW_BITMAP_MAX_SIDE, 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(tile), USUAL_TILE);
  gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(tile))), TRUE);
  g_object_set_data_full(G_OBJECT(chooser), TILE_KEY, g_object_ref(tile), g_object_unref);
  GtkWidget *size_row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  lw_setting_row_fill(GTK_BOX(size_row), _("Tile Size"), _("In pixels a side"), tile);
  GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  gtk_box_append(GTK_BOX(form), chooser);
  gtk_box_append(GTK_BOX(form), size_row);
  lw_ask(main_window(), _("New Artwork Set"),
         _("It starts as a copy of a built-in set, for you to paint over."), form, answers,
         on_original_chosen, chooser);
}

static gboolean has_bitmap(LwTab *tab) {
  return page_of(tab) && lw_artwork_page_get_bitmap(page_of(tab));
}

static void edit_bitmap(LwTab *tab, GVariant *unused) {
  LwArtworkPage *page = page_of(tab);
  g_autofree char *path =
      g_build_filename(lw_tab_get_path(tab), lw_artwork_page_get_bitmap(page), NULL);
  g_autoptr(GError) error = NULL;
  if (!lw_open_in_image_editor(main_window(), path, &error))
    lw_bar_show(lw_tab_get_bar(tab), "error", _("Could not open an image editor"), error->message,
                TRUE);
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
