/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What some widgets need so that the keyboard and a screen reader reach all of them. */
#pragma once

#include <adwaita.h>

/* The focus function for a widget with one child and a grab_focus of its own. GTK's would use that
 * grab_focus for Tab too: forwards it would skip what comes before, and backwards never leave. */
gboolean lw_focus_within(GtkWidget *widget, GtkDirectionType direction);
/* Sets the accessible name, and no tooltip. */
void lw_set_spoken_name(gpointer widget, const char *name);
/* Names the arrow after its tooltip, which libadwaita 1.2 does not. */
void lw_split_button_name_arrow(AdwSplitButton *button);
