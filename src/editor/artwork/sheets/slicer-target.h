/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture or an animation in the slicer, as it will be once the sheets are cut. It is activated
 * when cells are dropped on it.
 *
 * Signal: "cleared", when the user wants it left as it is after all. */
#pragma once

#include <gtk/gtk.h>

#include "engine/render/sheets/sheet-import.h"

#define LW_TYPE_SLICER_TARGET (lw_slicer_target_get_type())
G_DECLARE_FINAL_TYPE(LwSlicerTarget, lw_slicer_target, LW, SLICER_TARGET, GtkFlowBoxChild)

/* @strip must outlast it. */
LwSlicerTarget *lw_slicer_target_new(const LwStrip *strip);
const LwStrip *lw_slicer_target_get_strip(LwSlicerTarget *self);
/* @cuts are LwSheetCuts. A picture that none of them takes is shown as @artwork has it. */
void lw_slicer_target_show(LwSlicerTarget *self, LwArtwork *artwork, const GArray *cuts);
