/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A row of the inspector for one line of text, which wraps so that all of it can be read. What is
 * typed goes into the document at once, and one visit to the row is one undo step. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

#define LW_TYPE_TEXT_ROW (lw_text_row_get_type())
G_DECLARE_FINAL_TYPE(LwTextRow, lw_text_row, LW, TEXT_ROW, GtkListBoxRow)

/* Edits @property, or if that is a list its entry @index, which may be the one just past the end.
 */
GtkWidget *lw_text_row_new(LwWorkspace *workspace, const LwProperty *property, guint index);
