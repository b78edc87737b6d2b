/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nine stamps for each game, kept between runs as the text that the clipboard would have. */
#pragma once

#include "editor/workspace/workspace.h"

/* Stores the selection, or without one the brush. Both say in the notice why they did nothing. */
gboolean lw_stamp_store(LwWorkspace *workspace, int slot);
void lw_stamp_recall(LwWorkspace *workspace, int slot);
