/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a tab with the page that suits what it is to show. */
#pragma once

#include "editor/project/folder-model.h"
#include "editor/tab/tab.h"

LwTab *lw_make_document_tab(LwProject *project, LwDocument *document);
LwTab *lw_make_folder_tab(LwFolderModel *folder);
LwTab *lw_make_artwork_tab(LwProject *project, const char *folder, GError **error);
