/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The controls that filter and sort the cards of a folder.
 *
 * Signal: "changed", when the user has changed any of them. */
#pragma once

#include <adwaita.h>

#include "editor/project/folder-filter.h"

#define LW_TYPE_FILTER_BAR (lw_filter_bar_get_type())
G_DECLARE_FINAL_TYPE(LwFilterBar, lw_filter_bar, LW, FILTER_BAR, GtkBox)

/* The filter's text lasts until the next change. */
LwFolderFilter lw_filter_bar_get_filter(LwFilterBar *self);
/* Offers each of the interned names that are the keys of @objects. They may only grow. */
void lw_filter_bar_offer_objects(LwFilterBar *self, GHashTable *objects);
/* Sends what is typed in @widget to the text field. */
void lw_filter_bar_take_typing(LwFilterBar *self, GtkWidget *widget);
