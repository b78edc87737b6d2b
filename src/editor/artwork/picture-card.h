/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One of a game's pictures on the artwork page. A bitmap that is dropped on it activates
 * "artwork.assign" with the picture's name and the bitmap's. */
#pragma once

#include "editor/artwork/display.h"

#define LW_TYPE_PICTURE_CARD (lw_picture_card_get_type())
G_DECLARE_FINAL_TYPE(LwPictureCard, lw_picture_card, LW, PICTURE_CARD, GtkFlowBoxChild)

typedef enum {
  LW_CARD_BITMAP,
  LW_CARD_FLOOR,     /* tiled, to show its seams */
  LW_CARD_ANIMATION, /* of which the picture is the first frame */
  LW_N_CARD_KINDS,
} LwCardKind;

/* Whether @picture, one of those of the built-in set @usual, deserves such a card. */
gboolean lw_card_suits(LwCardKind kind, LwArtwork *usual, const char *picture);

/* @picture is interned. */
LwPictureCard *lw_picture_card_new(LwCardKind kind, const char *picture);
const char *lw_picture_card_get_picture(LwPictureCard *self);
void lw_picture_card_show(LwPictureCard *self, const LwDisplay *display);
