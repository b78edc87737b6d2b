/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What some widgets need so that the keyboard and a screen reader reach all of them. */
#pragma once

#include <adwaita.h>

/* The focus function for a widget with one child and a grab_focus of its own. GTK's would use that
 * grab_focus for Tab too: forwards it would skip what comes before, and backwards never leave. */
gboolean lw_focus_within(GtkWidget *widget, GtkDirectionType direction);
/* Tab goes past @list at one stroke, however long it is. The arrows move within it. */
void lw_list_make_one_stop(gpointer list);
/* Gives the button that takes the focus the name of its drop-down, which GTK 4.8 does not. */
void lw_drop_down_share_name(GtkWidget *drop_down);
/* Sets the accessible name, in place of any that the toolkit gave, and no tooltip. */
void lw_set_spoken_name(gpointer widget, const char *name);
/* Names the arrow after its tooltip, which libadwaita 1.2 does not. */
void lw_split_button_name_arrow(AdwSplitButton *button);
/* Tabs, their close buttons and the items of menus and drop-downs are made by the toolkit, which
 * leaves them without names. After this call, each gets one as it appears. */
void lw_name_toolkit_parts(void);
