/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tab of a folder of bitmaps. It has no document: an assignment is written at once. */
#pragma once

#include "editor/project/project.h"
#include "editor/tab.h"
#include "engine/render/artwork-set.h"

#define LW_TYPE_ARTWORK_PAGE (lw_artwork_page_get_type())
G_DECLARE_FINAL_TYPE(LwArtworkPage, lw_artwork_page, LW, ARTWORK_PAGE, LwTab)

LwArtworkPage *lw_artwork_page_new(LwProject *project, const LwFileKind *kind, const char *folder);
/* Lasts until its files next change. */
const LwArtworkSet *lw_artwork_page_get_set(LwArtworkPage *self);
/* The name in the folder of the bitmap that is selected, or NULL. */
const char *lw_artwork_page_get_bitmap(LwArtworkPage *self);
void lw_artwork_page_select_bitmap(LwArtworkPage *self, const char *file);
