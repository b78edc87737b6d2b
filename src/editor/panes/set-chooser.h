/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inspector's menu of the artwork sets that a level can find. */
#pragma once

#include <gtk/gtk.h>

#include "editor/workspace/workspace.h"

GtkWidget *lw_set_chooser_new(LwWorkspace *workspace);
