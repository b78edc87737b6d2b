/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening menus, by the pointer or by keys, and where the keyboard goes when they close. */
#pragma once

#include <adwaita.h>

/* Gives @button, a menu button or a split button, its @menu. The menu's many widgets are made when
 * it is first opened. When it closes, the page gets the keyboard back. */
void lw_button_offer_menu(gpointer button, GMenuModel *menu);
/* Gives the keyboard to the page that @widget is in, or else to the one in front. */
void lw_widget_give_keyboard_back(GtkWidget *widget);

/* The keys that do what a right click does. */
#define LW_MENU_KEYS "Menu|<Shift>F10"
/* Opens @menu on the middle of @item, which gets the keyboard back afterwards. */
void lw_menu_open_on_item(GtkPopover *menu, GtkWidget *item);
/* Lets those keys open @menu on the card that has the focus, and select that card if need be. */
void lw_grid_open_menu_by_keys(GtkGridView *grid, GtkPopover *menu);
