/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The card of one item of the open folder. It asks for its item to be read and searched while it is
 * on the screen, and costs next to nothing while it is not. Cards are reused as a list scrolls. */
#pragma once

#include "editor/cards/card.h"
#include "editor/project/folder-model.h"

#define LW_TYPE_FOLDER_CARD (lw_folder_card_get_type())
G_DECLARE_FINAL_TYPE(LwFolderCard, lw_folder_card, LW, FOLDER_CARD, AdwBin)

LwFolderCard *lw_folder_card_new(LwCardShape shape, LwFolderModel *model, LwPainters *painters);
/* @item is NULL while the card is not in use. */
void lw_folder_card_set_item(LwFolderCard *self, LwFolderItem *item);
/* Shows @measure in place of the verdict where it is known. LW_N_MEASURES stands for none. */
void lw_folder_card_set_measure(LwFolderCard *self, LwMeasure measure);

/* Opens @item in its tab. Returns its document, if it has one. */
LwDocument *lw_open_folder_item(const LwFolderItem *item);
