/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tab for a game whose levels are generated: the text or its form, beside what it makes. */
#pragma once

#include "editor/studio/preview.h"
#include "editor/tab.h"

#define LW_TYPE_STUDIO_PAGE (lw_studio_page_get_type())
G_DECLARE_FINAL_TYPE(LwStudioPage, lw_studio_page, LW, STUDIO_PAGE, LwTab)

LwStudioPage *lw_studio_page_new(LwProject *project, LwDocument *document);
LwStudio *lw_studio_page_get_studio(LwStudioPage *self);
LwPreviewPane *lw_studio_page_get_preview(LwStudioPage *self);
/* The line at which the last playtest stopped a script, while the text is as it was; or 0. */
int lw_studio_page_get_stopped_line(LwStudioPage *self);
