/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The widgets that only one game needs. The rest of the editor finds them through this table. */
#pragma once

#include <adwaita.h>

#include "editor/document/workspace.h"

/* Either may be NULL. A panel follows the workspace on its own, as any pane does. */
typedef struct {
  const LwGame *game;
  GtkWidget *(*under_palette)(LwWorkspace *workspace);
  GtkWidget *(*under_inspector)(LwWorkspace *workspace);
} LwPanels;

/* Never NULL. */
const LwPanels *lw_panels_for(const LwGame *game);
