/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The panes round the canvas. Each shows a workspace, which must outlive it, and keeps up with it
 * on its own. A pane that has finished with the keyboard activates "page.focus-canvas". */
#pragma once

#include <adwaita.h>

#include "editor/canvas/canvas.h"

#define LW_TYPE_TOOLBAR (lw_toolbar_get_type())
G_DECLARE_FINAL_TYPE(LwToolbar, lw_toolbar, LW, TOOLBAR, AdwBin)
GtkWidget *lw_toolbar_new(LwWorkspace *workspace);

#define LW_TYPE_PALETTE (lw_palette_get_type())
G_DECLARE_FINAL_TYPE(LwPalette, lw_palette, LW, PALETTE, AdwBin)
GtkWidget *lw_palette_new(LwWorkspace *workspace);

#define LW_TYPE_LEVEL_LIST (lw_level_list_get_type())
G_DECLARE_FINAL_TYPE(LwLevelList, lw_level_list, LW, LEVEL_LIST, AdwBin)
GtkWidget *lw_level_list_new(LwWorkspace *workspace);

#define LW_TYPE_LAYER_PANE (lw_layer_pane_get_type())
G_DECLARE_FINAL_TYPE(LwLayerPane, lw_layer_pane, LW, LAYER_PANE, AdwBin)
GtkWidget *lw_layer_pane_new(LwWorkspace *workspace);

#define LW_TYPE_INSPECTOR (lw_inspector_get_type())
G_DECLARE_FINAL_TYPE(LwInspector, lw_inspector, LW, INSPECTOR, AdwBin)
GtkWidget *lw_inspector_new(LwWorkspace *workspace);
void lw_inspector_focus_property(LwInspector *self, const char *key);

/* Signal: "chosen", with the LwProblem. */
#define LW_TYPE_PROBLEM_PANE (lw_problem_pane_get_type())
G_DECLARE_FINAL_TYPE(LwProblemPane, lw_problem_pane, LW, PROBLEM_PANE, AdwBin)
GtkWidget *lw_problem_pane_new(LwWorkspace *workspace);

#define LW_TYPE_SOURCE_VIEW (lw_source_view_get_type())
G_DECLARE_FINAL_TYPE(LwSourceView, lw_source_view, LW, SOURCE_VIEW, AdwBin)
GtkWidget *lw_source_view_new(LwWorkspace *workspace);
void lw_source_view_go_to(LwSourceView *self, int line, int column);

#define LW_TYPE_FILE_NOTICE (lw_file_notice_get_type())
G_DECLARE_FINAL_TYPE(LwFileNotice, lw_file_notice, LW, FILE_NOTICE, AdwBin)
GtkWidget *lw_file_notice_new(LwWorkspace *workspace);
void lw_file_notice_tell_of_recovery(LwFileNotice *self);
gboolean lw_file_notice_is_of_recovery(LwFileNotice *self);
/* Above the source, a bar that came and went with each typing error would only make it jump. */
void lw_file_notice_set_over_source(LwFileNotice *self, gboolean over_source);

#define LW_TYPE_VERDICT_BUTTON (lw_verdict_button_get_type())
G_DECLARE_FINAL_TYPE(LwVerdictButton, lw_verdict_button, LW, VERDICT_BUTTON, AdwBin)
GtkWidget *lw_verdict_button_new(LwWorkspace *workspace);

#define LW_TYPE_STATUS_BAR (lw_status_bar_get_type())
G_DECLARE_FINAL_TYPE(LwStatusBar, lw_status_bar, LW, STATUS_BAR, AdwBin)
GtkWidget *lw_status_bar_new(LwWorkspace *workspace, LwCanvas *canvas);
