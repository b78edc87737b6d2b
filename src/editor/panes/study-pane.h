/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The study of the level on show: its shortest win and measures, what every win needs, and what is
 * idle. It is worked out only while the pane can be seen.
 *
 * Signals: "watch", with an LwWatching; "chosen", with a GArray of the LwPoints to go to. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

#define LW_TYPE_STUDY_PANE (lw_study_pane_get_type())
G_DECLARE_FINAL_TYPE(LwStudyPane, lw_study_pane, LW, STUDY_PANE, GtkBox)

LwStudyPane *lw_study_pane_new(LwWorkspace *workspace);
