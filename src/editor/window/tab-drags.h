/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a dragged tab in its bar. Libadwaita would take the page out of the window for as long as
 * the desktop carries it. It crashes if the desktop refuses the drag, which a quick one can make it
 * do, and also if a tab closes while one is being dragged or is sliding into place. */
#pragma once

#include <adwaita.h>

/* A tab that is let go over @other_side, which may be NULL, moves to the other side. That widget
 * has the style class "drop-here" while the pointer is over it. */
void lw_tab_bar_confine_drags(AdwTabBar *bar, GtkWidget *other_side);
