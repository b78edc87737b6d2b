/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A menu of the artwork sets that a level can find. Its @owner is an LwWorkspace or an LwStudio. */
#pragma once

#include <gtk/gtk.h>

/* A button with an arrow, to stand beside the level's own option. */
GtkWidget *lw_set_chooser_new(gpointer owner);
/* A whole row, for a level whose set is kept in its design. */
GtkWidget *lw_set_chooser_row_new(gpointer owner);
