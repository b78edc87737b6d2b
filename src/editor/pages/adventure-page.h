/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of an adventure: its levels as cards, their problems, and its high scores. */
#pragma once

#include "editor/adventure/adventure-edits.h"
#include "editor/tab/tab.h"

#define LW_TYPE_ADVENTURE_PAGE (lw_adventure_page_get_type())
G_DECLARE_FINAL_TYPE(LwAdventurePage, lw_adventure_page, LW, ADVENTURE_PAGE, AdwBin)

/* The page goes into @tab, which owns it. */
LwAdventurePage *lw_adventure_page_new(LwTab *tab, LwProject *project);

LwAdventureModel *lw_adventure_page_get_model(LwAdventurePage *self);
/* A new array of the selected places (places.h). It is empty only if there is no level. */
GArray *lw_adventure_page_list_selected(LwAdventurePage *self);
/* The first of those, or GTK_INVALID_LIST_POSITION if there is no level. */
guint lw_adventure_page_get_selected(LwAdventurePage *self);
/* The place for a new level: after the selected one. */
guint lw_adventure_page_get_next_place(LwAdventurePage *self);

/* After an edit: selects @place, or if there is an @error, says why nothing has changed. */
void lw_adventure_page_conclude(LwAdventurePage *self, guint place, const GError *error);
/* Moves the selected levels together, to take the place @to. */
void lw_adventure_page_move_selected(LwAdventurePage *self, guint to);
/* Lists the file after the selected level. */
void lw_adventure_page_add_file(LwAdventurePage *self, const char *path);
/* Opens the level in a tab of its own. */
void lw_adventure_page_edit(LwAdventurePage *self, guint place);
