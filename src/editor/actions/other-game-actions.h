/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The menu items for other games and programs. They exist only for a game that is installed or that
 * the level is designed for, and for the commands that the user has added. */
#pragma once

#include "editor/actions/actions.h"

extern const LwAction lw_other_game_actions[];

void lw_append_new_items_for_other_games(GMenu *menu);
/* Fills @menu with the items for @tab, which may be NULL, unless it has just those already. */
void lw_fill_other_games_menu(GMenu *menu, LwTab *tab);
