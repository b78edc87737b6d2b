/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stands under a layout's inspector: the templates that use it, with the levels that its exits
 * lead to, and then its chains. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

GtkWidget *lw_layout_panel_new(LwWorkspace *workspace);
