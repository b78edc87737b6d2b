/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes keys that are named by Latin letters work under a layout that has no such letters. */
#pragma once

#include <gtk/gtk.h>

/* The key that @controller is handling, as the user's first Latin layout has it, or else as the
 * American one does. Under a Latin layout that is simply the key. */
guint lw_latin_key(GtkEventController *controller);

/* Adds @shortcuts to @widget, and has them answer to lw_latin_key() too. GTK does as much only if a
 * Latin layout is installed beside the one in use. */
void lw_widget_add_shortcuts(GtkWidget *widget, GtkEventController *shortcuts);
