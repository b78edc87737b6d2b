/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's dialogs and popovers. A question acts on the level when it is confirmed. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

void lw_ask_for_size(GtkWidget *parent, LwWorkspace *workspace);
void lw_ask_for_level_id(GtkWidget *parent, LwWorkspace *workspace);

void lw_show_preferences(GtkWindow *window);
/* A GtkMenuButtonCreatePopupFunc; @tabs is the AdwTabView, whose front tab has a document. */
void lw_fill_history_popover(GtkMenuButton *button, gpointer tabs);
