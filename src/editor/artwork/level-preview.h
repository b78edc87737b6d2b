/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level as its player would see it with one set, or with two side by side. The levels to choose
 * from are the game's examples and those that are open in the window. */
#pragma once

#include <adwaita.h>

#include "editor/artwork/display.h"
#include "engine/render/painter.h"

#define LW_TYPE_LEVEL_PREVIEW (lw_level_preview_get_type())
G_DECLARE_FINAL_TYPE(LwLevelPreview, lw_level_preview, LW, LEVEL_PREVIEW, AdwBin)

LwLevelPreview *lw_level_preview_new(const LwFileKind *kind);
void lw_level_preview_show(LwLevelPreview *self, const LwDisplay *display);
/* The level that is chosen, as it is now; or NULL if there is none. */
const LwLevel *lw_level_preview_get_level(LwLevelPreview *self);
/* It draws with the page's own set. */
LwPainter *lw_level_preview_get_painter(LwLevelPreview *self);
