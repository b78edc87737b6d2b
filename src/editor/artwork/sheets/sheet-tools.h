/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways in to sheets that an artwork page has. */
#pragma once

#include "editor/artwork/set-history.h"

/* The menu of all that can be done with sheets, for the toolbar. */
GtkWidget *lw_sheet_menu_button_new(void);
/* Images that are dropped on @page go to the slicer. Other files are opened. */
void lw_page_accept_sheets(GtkWidget *page, LwSetHistory *history);
