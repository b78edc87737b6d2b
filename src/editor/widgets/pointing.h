/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For widgets that follow both the pointer and the keyboard. */
#pragma once

#include <gtk/gtk.h>

typedef void (*LwPointedFunc)(gpointer owner, GtkWidget *widget, gboolean is_pointed_at);

/* Calls @pointed when the pointer or the focus comes to @widget or to anything in it, and when
 * either leaves. @owner must outlive @widget. */
void lw_widget_follow_pointing(GtkWidget *widget, LwPointedFunc pointed, gpointer owner);

/* For a handler of @motion. GTK repeats the last motion after a layout, and a pointer that is at
 * rest must not undo the work of the keys. */
gboolean lw_pointer_has_moved(GtkEventController *motion);
