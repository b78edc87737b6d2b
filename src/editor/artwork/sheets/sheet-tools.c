/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/sheets/sheet-tools.h"

#include <glib/gi18n.h>

#include "editor/artwork/picture-card.h"
#include "editor/artwork/sheets/slicer.h"

GtkWidget *lw_sheet_menu_button_new(void) {
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) linked = g_menu_new();
  g_autoptr(GMenu) size = g_menu_new();
  g_menu_append(menu, _("_Cut a Sheet…"), "win.cut-sheet");
  g_menu_append(menu, _("_Export as a Sheet…"), "win.export-sheet");
  g_menu_append(linked, _("_Open Sheets in Image Editor"), "win.edit-sheets");
  g_menu_append(linked, _("_Stop Updating from Sheets"), "win.unlink-sheets");
  g_menu_append(size, _("Change _Tile Size…"), "win.rescale-artwork");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(linked));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(size));
  return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Sheets"), "menu-model", menu,
                      "focus-on-click", FALSE, NULL);
}

static LwPictureCard *find_card_at_pointer(GtkWidget *page) {
  GtkNative *window = gtk_widget_get_native(page);
  GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(page));
  LwVector pointer;
  LwVector origin;
  gtk_native_get_surface_transform(window, &origin.x, &origin.y);
  if (!gdk_surface_get_device_position(gtk_native_get_surface(window), gdk_seat_get_pointer(seat),
                                       &pointer.x, &pointer.y, NULL))
    return NULL;

  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(window), pointer.x - origin.x,
                                      pointer.y - origin.y, GTK_PICK_DEFAULT);
  return picked ? LW_PICTURE_CARD(gtk_widget_get_ancestor(picked, LW_TYPE_PICTURE_CARD)) : NULL;
}

gboolean lw_page_take_sheet(GtkWidget *page, LwSetHistory *history, const char *path) {
  if (!lw_is_sheet_name(path))
    return FALSE;
  lw_slicer_show_sheet(page, history, path, find_card_at_pointer(page));
  return TRUE;
}
