/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The items of the open folder in a list beside the tabs. A click opens one. */
#pragma once

#include <adwaita.h>

#include "editor/project/folder-model.h"

#define LW_TYPE_FOLDER_SIDEBAR (lw_folder_sidebar_get_type())
G_DECLARE_FINAL_TYPE(LwFolderSidebar, lw_folder_sidebar, LW, FOLDER_SIDEBAR, GtkBox)

LwFolderSidebar *lw_folder_sidebar_new(LwFolderModel *model);
/* Selects the row of the file at @path, or none if that is NULL or has no row. */
void lw_folder_sidebar_select(LwFolderSidebar *self, const char *path);
