/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the adventure's tab shares with its playing. */
#pragma once

#include "editor/adventure/adventure-page.h"
#include "editor/adventure/tour.h"
#include "editor/panes/problem-pane.h"
#include "editor/workspace/painters.h"

struct _LwAdventurePage {
  LwTab parent_instance;
  LwRoster *roster;
  LwPainters *painters;
  GtkStringList *places; /* only their number counts: a card shows whatever is at its place */
  GtkSingleSelection *selection;
  LwProblemPane *problems;
  guint sum_up_soon;
  LwTour *tour;
  guint go_on_soon;

  GtkStack *stage;
  GtkPaned *split;
  GtkStack *views;
  GtkStack *shelf;
  GtkWidget *scroller;
  GtkWidget *empty;
  GtkGridView *grid;
  GtkListBox *facts;
  AdwBin *scores;
  GtkPopover *menu;
};

void lw_adventure_page_select(LwAdventurePage *self, guint place);

/* adventure-play.c: LwTabClass's. With `from_cell`, play starts at the selected level. */
void lw_adventure_page_play(LwTab *tab, const LwSetup *setup);
void lw_adventure_page_play_changed(LwTab *tab, LwRun *run);
void lw_adventure_page_play_ending(LwTab *tab, LwRun *run);
