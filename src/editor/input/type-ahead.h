/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes quick keys do what slow ones would. A dialog takes a moment to get the keyboard and another
 * to give it back, and GTK loses whatever is typed meanwhile. */
#pragma once

#include <gtk/gtk.h>

/* Work that a key has put off, such as a dialog's answer, runs at this priority. At that of an idle
 * it would be overtaken by the keys that are already waiting. */
#define LW_PRIORITY_BEFORE_NEXT_KEY G_PRIORITY_HIGH

/* Call it once, after GTK has started and before any button is made. */
void lw_allow_typing_ahead(void);
