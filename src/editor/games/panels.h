/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The widgets that only one game needs. The rest of the editor finds them through this table. */
#pragma once

#include <adwaita.h>

#include "editor/properties/form.h"
#include "editor/studio/extra-view.h"
#include "editor/studio/suggestion.h"
#include "editor/workspace/workspace.h"

/* Any may be NULL. A panel follows the workspace or the studio on its own, as any pane does. */
typedef struct {
  const LwFileKind *kind;
  GtkWidget *(*under_palette)(LwWorkspace *workspace);
  GtkWidget *(*under_inspector)(LwWorkspace *workspace);
  /* In the place of lw_form_add_property(), for each option of the inspector in turn. */
  GtkWidget *(*add_option)(LwForm *form, const LwProperty *property);
  /* The rest are for a game whose levels are generated. */
  GtkWidget *(*form)(LwStudio *studio);
  LwComplete complete;
  const LwExtraView *views;                           /* ends with a NULL name */
  GtkWidget *(*instead_of_preview)(LwStudio *studio); /* for files that make no map */
} LwPanels;

/* Never NULL. */
const LwPanels *lw_panels_for(const LwFileKind *kind);
