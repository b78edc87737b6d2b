/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bitmaps of a set that no picture uses, ready to be dragged onto one. */
#pragma once

#include "editor/artwork/display.h"

/* More than this are neither listed nor offered in a menu. */
#define LW_MOST_LISTED_BITMAPS 300

/* Returns how many there are. */
guint lw_spare_list_fill(GtkListBox *list, const LwDisplay *display);
