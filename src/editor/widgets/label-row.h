/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A layout for a row of labels that may be short of room. A label that can be ellipsized is served
 * first, and also gets what is left over. Each of the others, in order, is shown whole or not at
 * all. */
#pragma once

#include <gtk/gtk.h>

void lw_lay_out_as_label_row(GtkWidget *box);
