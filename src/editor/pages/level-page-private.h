/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of a level's page share. */
#pragma once

#include "editor/pages/level-page.h"
#include "editor/workspace/mender.h"

struct _LwLevelPage {
  AdwBin parent_instance;
  LwTab *tab;
  LwWorkspace *workspace;
  LwProver *prover;
  LwMender *mender;
  LwCanvas *canvas;
  LwRunList *run_list;
  GtkWidget *mend_list;
  GtkWidget *study_pane; /* NULL in a game without a solver. */
  gboolean win_seen;
  GtkEventController *pointer; /* on the map */
  gboolean pointer_paints;     /* It has painted since it came there. */
  GtkWidget *toolbar;
  GtkWidget *inspector;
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
  GtkWidget *shelf;
  GtkWidget *end_pane;
  GtkBox *end_box;
};

/* level-page-play.c */
void lw_level_page_add_play_methods(LwPageInterface *page);
void lw_level_page_watch_named_run(LwLevelPage *self, const LwNamedRun *run);
void lw_level_page_watch_mend(LwLevelPage *self, const LwMend *mend);
