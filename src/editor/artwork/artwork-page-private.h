/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the artwork page's two files share. */
#pragma once

#include "editor/artwork/artwork-page.h"
#include "editor/artwork/level-preview.h"
#include "editor/artwork/picture-card.h"
#include "editor/panes/problem-pane.h"
#include "editor/widgets/item-list.h"
#include "editor/workspace/live-set.h"

struct _LwArtworkPage {
  LwTab parent_instance;
  LwProject *project;
  const LwFileKind *kind;
  char *folder;
  LwLiveSet *sets[LW_N_SIDES];
  LwDisplay display;

  GtkWidget *content;
  GtkToggleButton *bitmaps_button;
  GtkMenuButton *compare;
  GtkLabel *compare_label;
  GtkPaned *split;
  GtkStack *views;
  GtkFlowBox *bitmaps;
  GtkFlowBox *floors;
  GtkFlowBox *animations;
  GtkWidget *spare_pane;
  LwItemList *spares;
  GtkPopover *menu; /* the last one shown, or NULL */
  LwLevelPreview *preview;
  LwProblemPane *problems;
};

void lw_artwork_page_select_picture(LwArtworkPage *self, const char *name);
/* Takes @other, which may be NULL. */
void lw_artwork_page_compare(LwArtworkPage *self, LwLiveSet *other);

/* artwork-menus.c */
void lw_artwork_page_install_actions(GtkWidgetClass *class);
/* @item is a card, or the row of a bitmap that no picture uses. */
void lw_artwork_page_show_menu(LwArtworkPage *self, GtkWidget *item);
void lw_artwork_page_fill_compare_menu(GtkMenuButton *button, gpointer page);
