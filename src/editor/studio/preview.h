/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a text makes: its map, a gallery of seeds and the game's own views, one at a time, over the
 * controls for the seed. */
#pragma once

#include "editor/studio/extra-view.h"
#include "editor/studio/map-view.h"

#define LW_TYPE_PREVIEW_PANE (lw_preview_pane_get_type())
G_DECLARE_FINAL_TYPE(LwPreviewPane, lw_preview_pane, LW, PREVIEW_PANE, AdwBin)

/* @views, the game's own, may be NULL, and ends with a NULL name. */
LwPreviewPane *lw_preview_pane_new(LwStudio *studio, const LwExtraView *views);
/* The view on show if it has the action `view.zoom`, and else the map. No @steps fits it. */
void lw_preview_pane_zoom(LwPreviewPane *self, int steps);

/* "map", "gallery" or the name of an LwExtraView. Any other is ignored. */
void lw_preview_pane_show(LwPreviewPane *self, const char *name);
void lw_preview_pane_show_next(LwPreviewPane *self);
const char *lw_preview_pane_get_shown(LwPreviewPane *self);
void lw_preview_pane_focus_view(LwPreviewPane *self);
void lw_preview_pane_focus_seed(LwPreviewPane *self);

/* Such as "80×40 · 10 rooms · 40 monsters". */
char *lw_describe_map(const LwMap *map);
