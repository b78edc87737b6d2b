/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The whole level in a corner of the canvas, with a frame round what is in view, whenever that is
 * not all of it. Clicking or dragging in it moves the view. */
#pragma once

#include "editor/canvas/canvas.h"

#define LW_TYPE_MINIMAP (lw_minimap_get_type())
G_DECLARE_FINAL_TYPE(LwMinimap, lw_minimap, LW, MINIMAP, GtkWidget)

/* @canvas must be in its scrolled window already. */
GtkWidget *lw_minimap_new(LwWorkspace *workspace, LwCanvas *canvas);
