/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways in to sheets that an artwork page has. */
#pragma once

#include "editor/artwork/set-history.h"

/* The menu of all that can be done with sheets, for the toolbar. */
GtkWidget *lw_sheet_menu_button_new(void);
/* For a file that has been dropped on @page. An image goes to the slicer, for the picture that the
 * pointer is over; for any other file this returns FALSE. */
gboolean lw_page_take_sheet(GtkWidget *page, LwSetHistory *history, const char *path);
