/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/menus.h"

#include "editor/input/type-ahead.h"
#include "editor/widgets/parts.h"

static gboolean give_back_if_focused(gpointer widget) {
  if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_activate_action(widget, "page.focus-canvas", NULL);
  return G_SOURCE_REMOVE;
}

void lw_widget_give_keyboard_back(GtkWidget *widget) {
  gtk_widget_activate_action(widget, "page.focus-canvas", NULL);

  /* Newer GTK focuses a menu's button after it has told that the menu is closed. */
  g_idle_add_full(LW_PRIORITY_BEFORE_NEXT_KEY, give_back_if_focused, g_object_ref(widget),
                  g_object_unref);
}

static void on_item_menu_closed(GtkPopover *menu, GtkWidget *item) {
  g_signal_handlers_disconnect_by_func(menu, on_item_menu_closed, item);
  gtk_widget_grab_focus(item);
}

void lw_menu_open_on_item(GtkPopover *menu, GtkWidget *item) {
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(item, gtk_widget_get_parent(GTK_WIDGET(menu)), &bounds))
    return;

  graphene_point_t middle;
  graphene_rect_get_center(&bounds, &middle);
  gtk_popover_set_pointing_to(menu, &(GdkRectangle){(int)middle.x, (int)middle.y, 1, 1});
  g_signal_connect_object(menu, "closed", G_CALLBACK(on_item_menu_closed), item, 0);
  gtk_popover_popup(menu);
}

static gboolean open_card_menu(GtkWidget *grid, GVariant *unused, gpointer menu) {
  GtkWidget *card = gtk_widget_get_focus_child(grid);
  if (!card)
    return FALSE;

  if (!(gtk_widget_get_state_flags(card) & GTK_STATE_FLAG_SELECTED))
    gtk_widget_activate_action(card, "listitem.select", "(bb)", FALSE, FALSE);
  lw_menu_open_on_item(menu, card);
  return TRUE;
}

void lw_grid_open_menu_by_keys(GtkGridView *grid, GtkPopover *menu) {
  lw_widget_capture_keys(GTK_WIDGET(grid), LW_MENU_KEYS, open_card_menu, menu);
}

static void build_menu(GtkMenuButton *button, gpointer menu) {
  if (gtk_menu_button_get_menu_model(button))
    return;
  gtk_menu_button_set_menu_model(button, menu);
  g_signal_connect_swapped(gtk_menu_button_get_popover(button), "closed",
                           G_CALLBACK(lw_widget_give_keyboard_back), button);
}

void lw_button_offer_menu(gpointer button, GMenuModel *menu) {
  GtkWidget *arrow = ADW_IS_SPLIT_BUTTON(button) ? gtk_widget_get_last_child(button) : button;
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(arrow), build_menu, g_object_ref(menu),
                                        g_object_unref);
}
