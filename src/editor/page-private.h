/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of a level's page share. */
#pragma once

#include "editor/page.h"
#include "editor/panes/problem-pane.h"

struct _LwPage {
  LwTab parent_instance;
  LwWorkspace *workspace;
  LwProver *prover;
  LwCanvas *canvas;
  gboolean win_seen;
  guint go_on_soon;
  GtkWidget *toolbar;
  GtkWidget *inspector;
  LwProblemPane *problems;
  GtkWidget *side_panes[2]; /* by GtkPackType */

  GtkStack *middle;
  GtkBox *editing;
  GtkPaned *split;
  GtkStack *views;
  GtkWidget *map;
  GtkScrolledWindow *scroller;
  GtkWidget *start_pane;
  GtkWidget *start_tabs;
  GtkStack *start_stack;
  GtkBox *palette_box;
  AdwBin *levels;
  GtkWidget *end_pane;
  GtkBox *end_box;
};

void lw_page_play_changed(LwTab *tab, LwRun *run);
void lw_page_play_ending(LwTab *tab, LwRun *run);
