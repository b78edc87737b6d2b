/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's dialogs and popovers. A question acts on the level when it is confirmed. */
#pragma once

#include "editor/window-private.h"

void lw_ask_for_size(GtkWidget *parent, LwWorkspace *workspace);
void lw_ask_for_level_id(GtkWidget *parent, LwWorkspace *workspace);

void lw_show_command_palette(LwWindow *window);
void lw_show_preferences(LwWindow *window);
void lw_show_shortcuts(LwWindow *window);
/* A GtkMenuButtonCreatePopupFunc; @data is the window. */
void lw_fill_history_popover(GtkMenuButton *button, gpointer data);
