/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lets the user widen a side pane by dragging its inner edge. Nothing of this shows but the shape
 * of the pointer. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *pane;
  GtkPackType side;   /* of the pane */
  GtkWidget *content; /* The pane grows only by the width that this can spare. */
  const char *name;   /* A static string, under which the width is remembered. */
} LwPaneGrip;

/* Returns a widget to put in the pane's place. */
GtkWidget *lw_pane_add_grip(const LwPaneGrip *grip);
