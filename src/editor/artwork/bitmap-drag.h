/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of the artwork page say about a bitmap, and how they hand one to each other. */
#pragma once

#include <gtk/gtk.h>

#include "engine/render/bitmap.h"

/* The type of what is dragged: it holds the bitmap's name in the set's folder. */
#define LW_TYPE_DRAGGED_BITMAP GTK_TYPE_STRING_OBJECT

/* Lets @widget be dragged as the bitmap @file, looking like @icon; or, if that is NULL, not. */
void lw_widget_offer_bitmap(GtkWidget *widget, const char *file, GtkWidget *icon);
/* What @widget offers, or NULL. */
const char *lw_widget_get_bitmap(gpointer widget);

/* Such as "32 × 32 · 8 bits". */
char *lw_describe_bitmap(LwBitmapInfo info);
