/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's dialogs and popovers. A question acts on the level when it is confirmed. */
#pragma once

#include <adwaita.h>

#include "editor/canvas/canvas.h"

void lw_ask_for_size(GtkWidget *parent, LwWorkspace *workspace);
void lw_ask_for_level_id(GtkWidget *parent, LwWorkspace *workspace);
/* Asks for the note of the cell at the cursor. */
void lw_ask_for_note(GtkWidget *parent, LwWorkspace *workspace);
/* Asks for a cell or a note, and shows it on @canvas. */
void lw_ask_for_cell(LwCanvas *canvas, LwWorkspace *workspace);
/* Shows how the level differs from its file. It needs a document that has one. */
void lw_compare_with_saved(LwCanvas *canvas, LwWorkspace *workspace);

void lw_show_preferences(GtkWindow *window);
/* A GtkMenuButtonCreatePopupFunc; @tabs is the AdwTabView, whose front tab has a document. */
void lw_fill_history_popover(GtkMenuButton *button, gpointer tabs);
