/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The widgets for JSON levels. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"
#include "engine/games/anemone/anemone.h"

/* A direction to turn with the pointer. Signal: "turned", when the user does. */
#define LW_TYPE_DIAL (lw_dial_get_type())
G_DECLARE_FINAL_TYPE(LwDial, lw_dial, LW, DIAL, GtkDrawingArea)
/* In degrees, anticlockwise from the right. */
double lw_dial_get_angle(LwDial *self);
void lw_dial_set_angle(LwDial *self, double angle);

/* The controls for one legend entry. Signal: "edited", with the edited LwSeaEntry. */
#define LW_TYPE_ENTRY_FORM (lw_entry_form_get_type())
G_DECLARE_FINAL_TYPE(LwEntryForm, lw_entry_form, LW, ENTRY_FORM, AdwBin)
void lw_entry_form_show(LwEntryForm *self, const LwSeaEntry *entry);

/* Adjusts the brush, and never the level. */
#define LW_TYPE_BRUSH_PANEL (lw_brush_panel_get_type())
G_DECLARE_FINAL_TYPE(LwBrushPanel, lw_brush_panel, LW, BRUSH_PANEL, AdwBin)
GtkWidget *lw_brush_panel_new(LwWorkspace *workspace);

/* Lists and changes the level's legends, and so every cell that uses an entry. */
#define LW_TYPE_LEGEND_PANEL (lw_legend_panel_get_type())
G_DECLARE_FINAL_TYPE(LwLegendPanel, lw_legend_panel, LW, LEGEND_PANEL, AdwBin)
GtkWidget *lw_legend_panel_new(LwWorkspace *workspace);
