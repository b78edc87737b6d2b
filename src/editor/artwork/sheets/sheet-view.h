/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a sheet with its cells. A run of them is selected, and can be dragged: what is dropped is
 * the view itself.
 *
 * Signal: "picked", with the pixel that was clicked while the view was picking a colour. */
#pragma once

#include <gtk/gtk.h>

#include "engine/render/sheets/sheet-import.h"

#define LW_TYPE_SHEET_VIEW (lw_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(LwSheetView, lw_sheet_view, LW, SHEET_VIEW, GtkWidget)

/* The last may come before the first. */
typedef struct {
  int first;
  int last;
} LwCellRun;

/* The sheet is borrowed until the next call. Of the cut, it keeps the slicing. */
void lw_sheet_view_show(LwSheetView *self, LwSheetCut shown);
LwCellRun lw_sheet_view_get_run(LwSheetView *self);
void lw_sheet_view_set_picking(LwSheetView *self, gboolean is_picking);
