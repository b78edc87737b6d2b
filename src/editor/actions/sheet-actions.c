/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions of an artwork page that have to do with sheets, and with the size of its tiles. */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/artwork/image-editor.h"
#include "editor/artwork/sheets/slicer.h"
#include "editor/pages/artwork-page.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-check.h"
#include "engine/render/sheets/sheet-export.h"

#define PAGE_KEY "lw-page"

static gboolean has_set(LwTab *tab) {
  return LW_IS_ARTWORK_PAGE(lw_tab_get_page(tab));
}

static LwArtworkPage *page_of(LwTab *tab) {
  return LW_ARTWORK_PAGE(lw_tab_get_page(tab));
}

static const LwArtworkSet *set_of(LwTab *tab) {
  return lw_artwork_page_get_set(page_of(tab));
}

/* Takes @change, which is NULL if there has been an @error. */
static void apply(LwArtworkPage *page, const char *name, LwSetChange *change, const GError *error) {
  if (change)
    lw_set_history_apply(lw_artwork_page_get_history(page), name, change);
  else
    lw_set_history_complain(lw_artwork_page_get_history(page), error);
}

static void on_sheet_chosen(gpointer page, const char *path) {
  if (path && gtk_widget_get_root(page))
    lw_slicer_show_sheet(page, lw_artwork_page_get_history(page), path, NULL);
}

static void cut_sheet(LwTab *tab, GVariant *unused) {
  lw_choose_images(GTK_WIDGET(tab), _("Choose Sheets"), lw_tab_get_path(tab), on_sheet_chosen,
                   page_of(tab));
}

static void cut_offered_sheet(LwTab *tab, GVariant *unused) {
  g_autofree char *name = lw_sheets_find_uncut(set_of(tab));
  g_autofree char *path = name ? g_build_filename(set_of(tab)->folder, name, NULL) : NULL;
  on_sheet_chosen(page_of(tab), path);
}

static void on_export_named(gpointer page, const char *path) {
  if (!path || !gtk_widget_get_root(page))
    return;

  const LwArtworkSet *set = lw_artwork_page_get_set(page);
  g_autoptr(GError) error = NULL;
  g_autoptr(LwCut) cut = NULL;
  g_autoptr(LwOutputs) outputs = lw_sheet_export(set, path, &cut, &error);
  if (!outputs || !lw_outputs_write(outputs, LW_CONSENT_NAMED, &error)) {
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not export the sheet"), path, error);
    return;
  }

  LwSetChange *change = lw_sheets_link(set, g_steal_pointer(&cut), &error);
  if (change)
    lw_application_toast(LW_APPLICATION_DEFAULT,
                         _("Exported. Saving the sheet now updates the set"));
  apply(page, _("Link to Sheet"), change, error);
}

static void export_sheet(LwTab *tab, GVariant *unused) {
  g_autofree char *name = g_strconcat(set_of(tab)->name, ".png", NULL);
  lw_choose_file_to_save(GTK_WIDGET(tab), _("Export as a Sheet"), lw_tab_get_path(tab), name,
                         on_export_named, page_of(tab));
}

static gboolean is_linked(LwTab *tab) {
  g_auto(GStrv) paths = has_set(tab) ? lw_sheets_list_linked(set_of(tab)) : NULL;
  return paths && paths[0];
}

static void edit_sheets(LwTab *tab, GVariant *unused) {
  g_auto(GStrv) paths = lw_sheets_list_linked(set_of(tab));
  g_autoptr(GError) error = NULL;
  for (char **path = paths; *path && !error; path++)
    if (!lw_open_in_image_editor(GTK_WIDGET(tab), *path, &error))
      lw_bar_show(lw_tab_get_bar(tab), "error", _("Could not open an image editor"), error->message,
                  TRUE);
}

static void unlink_sheets(LwTab *tab, GVariant *unused) {
  g_autoptr(GError) error = NULL;
  LwSetChange *change = lw_sheets_unlink(set_of(tab), &error);
  apply(page_of(tab), _("Stop Updating from Sheets"), change, error);
}

static void settle_clashes(LwTab *tab, const char *name, LwClashRule rule) {
  g_auto(LwRecut) recut = lw_sheets_recut(set_of(tab), rule, NULL);
  apply(page_of(tab), name, g_steal_pointer(&recut.change), NULL);
}

static void use_sheet(LwTab *tab, GVariant *unused) {
  settle_clashes(tab, _("Use the Sheet"), LW_CLASH_USE_SHEET);
}

static void keep_bitmaps(LwTab *tab, GVariant *unused) {
  settle_clashes(tab, _("Keep the Bitmaps"), LW_CLASH_KEEP_BITMAP);
}

static void on_size_chosen(gpointer tile, const char *answer) {
  gpointer page = g_object_get_data(tile, PAGE_KEY);
  if (!g_str_equal(answer, "scale") || !gtk_widget_get_root(page))
    return;

  g_autoptr(GError) error = NULL;
  gtk_spin_button_update(tile);
  LwSetChange *change = lw_artwork_set_rescale(lw_artwork_page_get_set(page),
                                               gtk_spin_button_get_value_as_int(tile), &error);
  apply(page, _("Change Tile Size"), change, error);
}

static void rescale(LwTab *tab, GVariant *unused) {
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"scale", _("_Scale"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  GtkWidget *tile = gtk_spin_button_new_with_range(1, LW_BITMAP_MAX_SIDE, 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(tile), lw_artwork_set_tile_size(set_of(tab)));
  gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(tile))), TRUE);
  lw_widget_set_name(tile, _("Pixels a Side"));
  g_object_set_data_full(G_OBJECT(tile), PAGE_KEY, g_object_ref(page_of(tab)), g_object_unref);
  lw_ask(GTK_WIDGET(tab), _("Change Tile Size"),
         _("Every picture is scaled to this many pixels a side. No colours are mixed, so edges "
           "stay clean."),
         tile, answers, on_size_chosen, tile);
}

const LwAction lw_sheet_actions[] = {
    {"cut-sheet", N_("Cut a Sheet…"), NULL, LW_WHEN_TAB, cut_sheet, .enabled = has_set},
    {"export-sheet", N_("Export as a Sheet…"), NULL, LW_WHEN_TAB, export_sheet, .enabled = has_set},
    {"edit-sheets", N_("Open Sheets in Image Editor"), NULL, LW_WHEN_TAB, edit_sheets,
     .enabled = is_linked},
    {"unlink-sheets", N_("Stop Updating from Sheets"), NULL, LW_WHEN_TAB, unlink_sheets,
     .enabled = is_linked},
    {"rescale-artwork", N_("Change Tile Size…"), NULL, LW_WHEN_TAB, rescale, .enabled = has_set},
    {"cut-offered-sheet", NULL, NULL, LW_WHEN_TAB, cut_offered_sheet, .enabled = has_set},
    {"use-sheet", NULL, NULL, LW_WHEN_TAB, use_sheet, .enabled = has_set},
    {"keep-bitmaps", NULL, NULL, LW_WHEN_TAB, keep_bitmaps, .enabled = has_set},
    {NULL},
};
