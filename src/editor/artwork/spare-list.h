/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bitmaps of a set that no picture uses, ready to be dragged onto one. */
#pragma once

#include "editor/artwork/display.h"
#include "editor/widgets/item-list.h"

/* Its items are the bitmaps' names. @display must outlive it. */
LwItemList *lw_spare_list_new(LwDisplay *display);
/* The selected bitmap stays so, if it is still listed. */
void lw_spare_list_fill(LwItemList *list, const LwDisplay *display);
/* Selects @file and gives it the focus, if it is listed. */
void lw_spare_list_choose(LwItemList *list, const char *file);
