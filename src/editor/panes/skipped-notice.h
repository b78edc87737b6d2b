/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Covers the canvas while the level on show is one that could not be built, and says why. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

GtkWidget *lw_skipped_notice_new(LwWorkspace *workspace);
