/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fields for one line of text under its title, which wraps so that all of it can be read. */
#pragma once

#include "editor/properties/field.h"

#define LW_TYPE_TEXT_ROW (lw_text_row_get_type())
G_DECLARE_FINAL_TYPE(LwTextRow, lw_text_row, LW, TEXT_ROW, AdwBin)

LwTextRow *lw_text_row_new(gpointer owner, const LwProperty *property, const char *path);
/* Says what an empty text means. The row does not copy @placeholder. */
void lw_text_row_set_placeholder(LwTextRow *self, const char *placeholder);
void lw_text_row_add_button(LwTextRow *self, GtkWidget *button);

/* For a list of texts: a row for each entry, and an empty one for the next. @property must
 * outlive the list. */
GtkWidget *lw_text_list_new(gpointer owner, const LwProperty *property, const char *path);
