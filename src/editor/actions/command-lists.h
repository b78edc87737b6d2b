/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two places that list the actions for people: one to run them from, and one of their keys. */
#pragma once

#include <adwaita.h>

#include "editor/project/folder-model.h"

typedef struct {
  GtkWidget *anchor;     /* The palette hangs from it, and runs the actions of its window. */
  AdwTabView *tabs;      /* The one in front gets the focus back. */
  GMenuModel *menus[3];  /* Their items are offered too: new levels, stages and rules. */
  LwFolderModel *folder; /* If it is set, its levels are offered in place of all commands. */
} LwPaletteRequest;

void lw_show_command_palette(const LwPaletteRequest *request);
void lw_show_shortcuts(GtkWindow *window);
