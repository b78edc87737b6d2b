/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An artwork set that keeps up with its files. It does nothing while they stay the same.
 *
 * Signal: "changed", soon after a bitmap, the assignments or the folder itself has, or a
 * sheet that the set is linked to. */
#pragma once

#include "editor/workspace/sheet-follower.h"
#include "engine/project/artwork-lookup.h"

#define LW_TYPE_LIVE_SET (lw_live_set_get_type())
G_DECLARE_FINAL_TYPE(LwLiveSet, lw_live_set, LW, LIVE_SET, GObject)

/* Whatever set a level at @home finds by @name, now and later. */
LwLiveSet *lw_live_set_new_named(LwProject *project, const LwFileKind *kind, const char *name,
                                 LwLevelHome home);
/* The set of @kind in @folder. */
LwLiveSet *lw_live_set_new_in_folder(LwProject *project, const LwFileKind *kind,
                                     const char *folder);

/* Whether lw_live_set_new_named() would make its like. */
gboolean lw_live_set_is_for(LwLiveSet *self, const LwFileKind *kind, const char *name,
                            LwLevelHome home);
/* Lasts until the next change. */
const LwArtworkSet *lw_live_set_get(LwLiveSet *self);
/* What came of cutting its sheets again, or NULL for a built-in set. */
const LwRecut *lw_live_set_get_recut(LwLiveSet *self);
/* For a change that Levelwright has made itself, and need not wait to hear of. */
void lw_live_set_reload(LwLiveSet *self);
