/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inspector of a BDCFF cave, which has too many options for one list. */
#pragma once

#include "editor/properties/form.h"
#include "editor/workspace/workspace.h"

/* bdcff-form.c. As LwPanels' `add_option`. */
GtkWidget *lw_bdcff_add_option(LwForm *form, const LwProperty *property);

/* bdcff-controls.c */

/* Returns NULL for a property that has the usual control. */
GtkWidget *lw_bdcff_control_new(gpointer workspace, const LwProperty *property, const char *path);
/* A chip for each of the cave's colours. */
GtkWidget *lw_bdcff_colours_new(LwWorkspace *workspace, const LwProperty *property);
/* A button that gives the value on show to every difficulty. It is seen only while they differ. */
GtkWidget *lw_bdcff_spread_button_new(LwWorkspace *workspace, const LwProperty *property);

/* replay-list.c */
GtkWidget *lw_replay_list_new(LwWorkspace *workspace);
