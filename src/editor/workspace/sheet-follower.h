/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts the sheets that a set is linked to again, whenever one of them is saved. A folder has one
 * follower, for as long as anything shows its set.
 *
 * Signal: "changed", after it has looked at the sheets. */
#pragma once

#include "editor/project/project.h"
#include "engine/render/sheets/sheet-links.h"

#define LW_TYPE_SHEET_FOLLOWER (lw_sheet_follower_get_type())
G_DECLARE_FINAL_TYPE(LwSheetFollower, lw_sheet_follower, LW, SHEET_FOLLOWER, GObject)

/* A reference to the follower of @set, which has a folder. A new one catches up at once. */
LwSheetFollower *lw_sheet_follower_for(LwProject *project, const LwArtworkSet *set);

/* What it last found. The change has been written already. */
const LwRecut *lw_sheet_follower_get_recut(LwSheetFollower *self);
