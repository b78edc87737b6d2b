/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The picture of a run: the whole level if it fits, and else the part round the player. */
#pragma once

#include <gtk/gtk.h>

#include "editor/playtest/run.h"
#include "engine/render/painter.h"

#define LW_TYPE_SCREEN (lw_screen_get_type())
G_DECLARE_FINAL_TYPE(LwScreen, lw_screen, LW, SCREEN, GtkWidget)

/* Borrows all three, until it is called again. With a NULL @run it shows nothing. */
void lw_screen_show(LwScreen *self, const LwRun *run, const LwLevel *level, LwPainter *painter);
