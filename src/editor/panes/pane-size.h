/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Remembers the size that the user drags the end child of a GtkPaned to, from tab to tab and from
 * one run to the next. */
#pragma once

#include <gtk/gtk.h>

/* Gives the end child of @paned the size that is kept under @name, a static string, and keeps any
 * new one there. With a NULL @name the child has its smallest size, and cannot be dragged. */
void lw_paned_keep_size(GtkPaned *paned, const char *name);
void lw_pane_size_save(const char *name, int size);
/* In pixels, with the handle. It is 0 if the user has never chosen one. */
int lw_pane_size_load(const char *name);
