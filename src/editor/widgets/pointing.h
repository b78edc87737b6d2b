/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For rows that show something elsewhere while the pointer or the keyboard's focus is on them. */
#pragma once

#include <gtk/gtk.h>

typedef void (*LwPointedFunc)(gpointer owner, GtkWidget *widget, gboolean is_pointed_at);

/* Calls @pointed when either comes to @widget or to anything in it, and when either leaves.
 * @owner must outlive @widget. */
void lw_widget_follow_pointing(GtkWidget *widget, LwPointedFunc pointed, gpointer owner);
