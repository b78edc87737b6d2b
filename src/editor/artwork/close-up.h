/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One picture of a set, pixel by pixel, with its flaws marked. Beside it is a card for each frame
 * of its animation, to step through. */
#pragma once

#include <adwaita.h>

#include "editor/artwork/display.h"

#define LW_TYPE_CLOSE_UP (lw_close_up_get_type())
G_DECLARE_FINAL_TYPE(LwCloseUp, lw_close_up, LW, CLOSE_UP, AdwBin)

/* It keeps the cards on @shelf, which it takes. @display must outlast it. */
LwCloseUp *lw_close_up_new(const LwDisplay *display, GtkFlowBox *shelf);
/* Shows @picture, with its flaw of that @rule or, if that is NULL, its first. Returns its card. */
GtkWidget *lw_close_up_choose(LwCloseUp *self, const char *picture, const char *rule);
/* NULL until one has been chosen. */
const char *lw_close_up_get_picture(LwCloseUp *self);
/* To be called when the display has changed. */
void lw_close_up_update(LwCloseUp *self);
