/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Says why the level on show cannot be played. Only one of these two is seen at a time. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

/* It covers the canvas if the level has nothing to draw. */
GtkWidget *lw_skipped_notice_new(LwWorkspace *workspace);
/* It goes above a level that is drawn all the same. */
GtkWidget *lw_skipped_bar_new(LwWorkspace *workspace);
