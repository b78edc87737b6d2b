/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sends input where it was aimed, and nowhere else. The wheel scrolls past a number, a
 * slider or a list of choices unless that has the focus, and a click outside a field takes the
 * keyboard from the field. A click on a row counts however long the button is held. */
#pragma once

/* Call it once, after GTK has started. It covers every widget that is shown from then on. */
void lw_guard_against_stray_input(void);
