/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of a folder of bitmaps. It has no document: a change is written at once. */
#pragma once

#include "editor/artwork/set-history.h"
#include "editor/project/project.h"
#include "editor/tab/tab.h"
#include "engine/render/artwork-set.h"

#define LW_TYPE_ARTWORK_PAGE (lw_artwork_page_get_type())
G_DECLARE_FINAL_TYPE(LwArtworkPage, lw_artwork_page, LW, ARTWORK_PAGE, AdwBin)

/* The page goes into @tab, which owns it. */
LwArtworkPage *lw_artwork_page_new(LwTab *tab, LwProject *project, const LwFileKind *kind);
/* Lasts until its files next change. */
const LwArtworkSet *lw_artwork_page_get_set(LwArtworkPage *self);
/* Every change to the set goes through this, and so can be undone. */
LwSetHistory *lw_artwork_page_get_history(LwArtworkPage *self);
/* The name in the folder of the bitmap that is selected, or NULL. */
const char *lw_artwork_page_get_bitmap(LwArtworkPage *self);
