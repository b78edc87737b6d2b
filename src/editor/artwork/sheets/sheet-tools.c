/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/sheets/sheet-tools.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/artwork/picture-card.h"
#include "editor/artwork/sheets/slicer.h"

GtkWidget *lw_sheet_menu_button_new(void) {
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) linked = g_menu_new();
  g_autoptr(GMenu) size = g_menu_new();
  g_menu_append(menu, _("_Cut a Sheet…"), "win.cut-sheet");
  g_menu_append(menu, _("_Export as a Sheet…"), "win.export-sheet");
  g_menu_append(linked, _("_Open Sheets in Image Editor"), "win.edit-sheets");
  g_menu_append(linked, _("_Stop Following Sheets"), "win.unlink-sheets");
  g_menu_append(size, _("Change _Tile Size…"), "win.rescale-artwork");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(linked));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(size));
  return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Sheets"), "menu-model", menu,
                      "focus-on-click", FALSE, NULL);
}

static gboolean on_dropped(GtkEventController *target, const GValue *value, double x, double y,
                           LwSetHistory *history) {
  GtkWidget *page = gtk_event_controller_get_widget(target);
  GtkWidget *picked = gtk_widget_pick(page, x, y, GTK_PICK_DEFAULT);
  GtkWidget *card = picked ? gtk_widget_get_ancestor(picked, LW_TYPE_PICTURE_CARD) : NULL;
  const GSList *files = g_value_get_boxed(value);
  const char *picture =
      card && files && !files->next ? lw_picture_card_get_picture(LW_PICTURE_CARD(card)) : NULL;

  for (const GSList *file = files; file; file = file->next) {
    const char *path = g_file_peek_path(file->data);
    if (path && lw_is_sheet_name(path))
      lw_slicer_show_sheet(page, history, path, picture);
    else
      lw_application_open_file(LW_APPLICATION_DEFAULT, file->data);
  }
  return TRUE;
}

void lw_page_accept_sheets(GtkWidget *page, LwSetHistory *history) {
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_dropped), history, 0);
  gtk_widget_add_controller(page, GTK_EVENT_CONTROLLER(target));
}
