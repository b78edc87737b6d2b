/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page for a game whose levels are generated: the text or its form, beside what it makes. */
#pragma once

#include "editor/studio/preview.h"
#include "editor/tab/tab.h"

#define LW_TYPE_STUDIO_PAGE (lw_studio_page_get_type())
G_DECLARE_FINAL_TYPE(LwStudioPage, lw_studio_page, LW, STUDIO_PAGE, AdwBin)

/* The page goes into @tab, which owns it. */
LwStudioPage *lw_studio_page_new(LwTab *tab, LwProject *project);
LwStudio *lw_studio_page_get_studio(LwStudioPage *self);
LwPreviewPane *lw_studio_page_get_preview(LwStudioPage *self);
/* The line at which the last playtest stopped a script, while the text is as it was; or 0. */
int lw_studio_page_get_stopped_line(LwStudioPage *self);
