/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One place in an adventure's list: the level's picture, its verdict and its problems. Cards are
 * reused as the list scrolls, and dragged onto one another to change the order.
 *
 * Signal: "dropped", with the place of the card that was dropped on it. */
#pragma once

#include <adwaita.h>

#include "editor/adventure/adventure-model.h"
#include "editor/workspace/painters.h"

#define LW_TYPE_LEVEL_CARD (lw_level_card_get_type())
G_DECLARE_FINAL_TYPE(LwLevelCard, lw_level_card, LW, LEVEL_CARD, AdwBin)

LwLevelCard *lw_level_card_new(LwAdventureModel *model, LwPainters *painters);
/* GTK_INVALID_LIST_POSITION while it is not in use. */
guint lw_level_card_get_place(LwLevelCard *self);
void lw_level_card_set_place(LwLevelCard *self, guint place);
