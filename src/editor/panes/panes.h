/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The panes round the canvas. Each shows a workspace, which must outlive it, and keeps up with it
 * on its own. A pane that has finished with the keyboard activates "page.focus-canvas". */
#pragma once

#include <adwaita.h>

#include "editor/canvas/canvas.h"
#include "editor/properties/form.h"

#define LW_TYPE_TOOLBAR (lw_toolbar_get_type())
G_DECLARE_FINAL_TYPE(LwToolbar, lw_toolbar, LW, TOOLBAR, AdwBin)
GtkWidget *lw_toolbar_new(LwWorkspace *workspace);

#define LW_TYPE_PALETTE (lw_palette_get_type())
G_DECLARE_FINAL_TYPE(LwPalette, lw_palette, LW, PALETTE, AdwBin)
GtkWidget *lw_palette_new(LwWorkspace *workspace);

#define LW_TYPE_STAMP_SHELF (lw_stamp_shelf_get_type())
G_DECLARE_FINAL_TYPE(LwStampShelf, lw_stamp_shelf, LW, STAMP_SHELF, AdwBin)
GtkWidget *lw_stamp_shelf_new(LwWorkspace *workspace);
gboolean lw_stamp_shelf_is_empty(LwStampShelf *self);

#define LW_TYPE_LEVEL_LIST (lw_level_list_get_type())
G_DECLARE_FINAL_TYPE(LwLevelList, lw_level_list, LW, LEVEL_LIST, AdwBin)
GtkWidget *lw_level_list_new(LwWorkspace *workspace);

#define LW_TYPE_LAYER_PANE (lw_layer_pane_get_type())
G_DECLARE_FINAL_TYPE(LwLayerPane, lw_layer_pane, LW, LAYER_PANE, AdwBin)
GtkWidget *lw_layer_pane_new(LwWorkspace *workspace);

#define LW_TYPE_INSPECTOR (lw_inspector_get_type())
G_DECLARE_FINAL_TYPE(LwInspector, lw_inspector, LW, INSPECTOR, AdwBin)
/* @add_option may be NULL; see LwPanels. */
GtkWidget *lw_inspector_new(LwWorkspace *workspace,
                            GtkWidget *(*add_option)(LwForm *form, const LwProperty *property));
void lw_inspector_focus_property(LwInspector *self, const char *key);

#define LW_TYPE_VERDICT_BUTTON (lw_verdict_button_get_type())
G_DECLARE_FINAL_TYPE(LwVerdictButton, lw_verdict_button, LW, VERDICT_BUTTON, AdwBin)
GtkWidget *lw_verdict_button_new(LwWorkspace *workspace);

#define LW_TYPE_STATUS_BAR (lw_status_bar_get_type())
G_DECLARE_FINAL_TYPE(LwStatusBar, lw_status_bar, LW, STATUS_BAR, AdwBin)
/* @runs is the list of runs, which goes beside the verdict. */
GtkWidget *lw_status_bar_new(LwWorkspace *workspace, LwCanvas *canvas, GtkWidget *runs);
