/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows each level before and after a replacement, with its verdicts, and asks whether to make it.
 */
#pragma once

#include "editor/find/preview.h"
#include "editor/tab/tab.h"

/* @preview is ready, and has levels. Undo in the tab that is then in front takes the change back.
 */
void lw_show_replace_preview(LwReplacePreview *preview, AdwTabView *tabs);
