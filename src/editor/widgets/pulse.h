/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The beat of a widget's animated sprites. So that an idle editor uses no CPU, it runs only while
 * the widget is shown in the active window, for some seconds after the last input there, and never
 * if the user has turned animations off. */
#pragma once

#include <gtk/gtk.h>

/* Returns whether the widget has anything that moves; if not, the pulse waits for more input. */
typedef gboolean (*LwPulseFunc)(GtkWidget *widget, guint beat);

/* Lasts as long as @widget. */
void lw_pulse_attach(GtkWidget *widget, LwPulseFunc func);
