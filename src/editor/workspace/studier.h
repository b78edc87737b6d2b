/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fills in the study in a workspace's findings, a stage at a time, once the verdict is in. An edit
 * of the level drops it. A note or a mark does not, since a study takes no account of those. */
#pragma once

#include "editor/workspace/workspace.h"

#define LW_TYPE_STUDIER (lw_studier_get_type())
G_DECLARE_FINAL_TYPE(LwStudier, lw_studier, LW, STUDIER, GObject)

/* It works only while it is active, and goes on from the stage that it had reached. */
LwStudier *lw_studier_new(LwWorkspace *workspace);
void lw_studier_set_active(LwStudier *self, gboolean active);
/* That with which the study's runs win. */
guint32 lw_studier_get_seed(LwStudier *self);
