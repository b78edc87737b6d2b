/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pane beside the tabs that finds and replaces across a folder, an adventure or a file. Its
 * list stays while the matches are visited, and follows every edit. It hides itself when it is
 * closed. */
#pragma once

#include "editor/project/project.h"
#include "editor/tab/tab.h"

#define LW_TYPE_FIND_PANE (lw_find_pane_get_type())
G_DECLARE_FINAL_TYPE(LwFindPane, lw_find_pane, LW, FIND_PANE, GtkBox)

LwFindPane *lw_find_pane_new(LwProject *project, AdwTabView *tabs);

/* Shows the pane, for the tab in front and its selection. @folder is the open one, if the tab
 * belongs to that; or NULL. */
void lw_find_pane_summon(LwFindPane *self, const char *folder);
