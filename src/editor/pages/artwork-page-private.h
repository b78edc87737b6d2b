/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of the artwork page share. artwork-page.c calls the other two, and
 * artwork-page-cards.c calls artwork-page-selection.c. */
#pragma once

#include "editor/artwork/close-up.h"
#include "editor/artwork/level-preview.h"
#include "editor/artwork/picture-card.h"
#include "editor/artwork/spare-list.h"
#include "editor/pages/artwork-page.h"

struct _LwArtworkPage {
  AdwBin parent_instance;
  LwTab *tab;
  LwProject *project;
  const LwFileKind *kind;
  LwLiveSet *sets[LW_N_SIDES];
  LwSetHistory *history;
  LwDisplay display;

  GtkWidget *content;
  GtkToggleButton *bitmaps_button;
  GtkToggleButton *close_up_button;
  GtkWidget *fix_all;
  GtkMenuButton *compare;
  GtkLabel *compare_label;
  GtkPaned *split;
  GtkStack *views;
  GPtrArray *shelves; /* every GtkFlowBox of cards: one for each group, the floors, the frames */
  LwCloseUp *close_up;
  GtkWidget *spare_pane;
  LwItemList *spares;
  GtkPopover *menu; /* the last one shown, or NULL */
  LwLevelPreview *preview;
};

static inline const LwArtworkSet *lw_artwork_page_own_set(LwArtworkPage *self) {
  return lw_live_set_get(self->sets[LW_SIDE_OWN]);
}

/* artwork-page-selection.c */
void lw_artwork_page_on_card_selected(LwArtworkPage *self, GtkFlowBox *shelf);
void lw_artwork_page_on_spare_selected(LwArtworkPage *self);
/* The card among the groups that shows @picture, which may be a frame of an animation. */
GtkWidget *lw_artwork_page_find_card(LwArtworkPage *self, const char *picture);
void lw_artwork_page_look_closely(LwArtworkPage *self, const char *picture, const char *rule);
void lw_artwork_page_select_picture(LwArtworkPage *self, const char *name);
void lw_artwork_page_select_exactly(LwArtworkPage *self, const char *name);
void lw_artwork_page_select_bitmap(LwArtworkPage *self, const char *file);
void lw_artwork_page_on_view_toggled(LwArtworkPage *self, GtkToggleButton *button);
gboolean lw_artwork_page_focus_selection(LwArtworkPage *self);

/* artwork-page-cards.c */
void lw_artwork_page_install_card_actions(GtkWidgetClass *widget_class);
void lw_artwork_page_on_card_activated(LwArtworkPage *self, LwPictureCard *card);
void lw_artwork_page_on_spare_activated(LwArtworkPage *self, const char *file, GtkWidget *row);
void lw_artwork_page_on_right_click(LwArtworkPage *self, int presses, double x, double y);
