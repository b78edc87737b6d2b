/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of the open folder: a card for each thing in it, to filter, sort and select. */
#pragma once

#include "editor/project/folder-model.h"
#include "editor/tab/tab.h"

#define LW_TYPE_FOLDER_PAGE (lw_folder_page_get_type())
G_DECLARE_FINAL_TYPE(LwFolderPage, lw_folder_page, LW, FOLDER_PAGE, AdwBin)

/* Puts the page in @tab, which owns it. */
LwFolderPage *lw_folder_page_new(LwTab *tab, LwFolderModel *model);
guint lw_folder_page_count_selected(LwFolderPage *self);
/* Returns a new array of the selected LwFolderItems, in the order of their cards. */
GPtrArray *lw_folder_page_list_selected(LwFolderPage *self);
