/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One of a game's pictures on the artwork page. A bitmap that is dropped on it activates
 * "artwork.assign" with the picture's name and the bitmap's; or on an animation,
 * "artwork.choose-frame". */
#pragma once

#include "editor/artwork/display.h"

#define LW_TYPE_PICTURE_CARD (lw_picture_card_get_type())
G_DECLARE_FINAL_TYPE(LwPictureCard, lw_picture_card, LW, PICTURE_CARD, GtkFlowBoxChild)

typedef enum {
  LW_CARD_BITMAP,
  LW_CARD_FLOOR,     /* tiled, to show its seams */
  LW_CARD_ANIMATION, /* of which the picture is the first frame */
} LwCardKind;

/* @picture is interned. */
LwPictureCard *lw_picture_card_new(LwCardKind kind, const char *picture);
const char *lw_picture_card_get_picture(LwPictureCard *self);
gboolean lw_picture_card_is_animation(LwPictureCard *self);
void lw_picture_card_show(LwPictureCard *self, const LwDisplay *display);
/* Selects @card, gives it the focus and scrolls to it. */
void lw_picture_card_select(GtkWidget *card);

/* An empty shelf for cards, with that accessible @name. */
GtkFlowBox *lw_card_shelf_new(const char *name);
/* A scrolled window for @content, which is a shelf or holds some. */
GtkWidget *lw_card_scroller_new(GtkWidget *content);
