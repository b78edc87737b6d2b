/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The widgets for a cave's colours, which are 12 bits: 0xRGB. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"
#include "engine/games/boulderdash/boulderdash.h"

/* A chip of colour that opens a picker. Signals: "picked" for each colour that the user tries, and
 * "opened" and "closed" round those. */
#define LW_TYPE_COLOUR_CHIP (lw_colour_chip_get_type())
G_DECLARE_FINAL_TYPE(LwColourChip, lw_colour_chip, LW, COLOUR_CHIP, AdwBin)

GtkWidget *lw_colour_chip_new(const char *name);
guint16 lw_colour_chip_get(LwColourChip *self);
void lw_colour_chip_set(LwColourChip *self, guint16 colour);

/* The diamonds' cycle or the butterflies', whichever the user picks. */
#define LW_TYPE_CYCLE_EDITOR (lw_cycle_editor_get_type())
G_DECLARE_FINAL_TYPE(LwCycleEditor, lw_cycle_editor, LW, CYCLE_EDITOR, GtkBox)

GtkWidget *lw_cycle_editor_new(LwWorkspace *workspace);

#define LW_TYPE_LOOK_PANEL (lw_look_panel_get_type())
G_DECLARE_FINAL_TYPE(LwLookPanel, lw_look_panel, LW, LOOK_PANEL, GtkBox)

GtkWidget *lw_look_panel_new(LwWorkspace *workspace);
