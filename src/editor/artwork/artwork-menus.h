/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The menus of a folder of artwork. Their items activate "artwork.assign", with a picture and a
 * file; "artwork.compare", with the name of a set or ""; and "artwork.compare-with-folder". */
#pragma once

#include <gtk/gtk.h>

#include "editor/workspace/live-set.h"

/* @item is a card, or the row of a bitmap that no picture uses. */
GMenuModel *lw_artwork_item_menu_new(const LwArtworkSet *set, GtkWidget *item);
/* Offers the sets of @kind at @home. @other is the one that @set is being compared with, or NULL.
 */
GMenuModel *lw_artwork_compare_menu_new(const LwFileKind *kind, LwLevelHome home,
                                        const LwArtworkSet *set, const LwLiveSet *other);
/* Asks which frame the bitmap @file is to be, of the @animation that starts with that picture. */
GMenuModel *lw_artwork_frame_menu_new(const LwArtworkSet *set, const char *animation,
                                      const char *file);
