/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be done to all the levels that are selected in a tab: the cards of a folder or of an
 * adventure, or the rows of a pack. */
#pragma once

#include "editor/tab/tab.h"

/* How many files are selected on the folder's page; 0 in any other tab. */
guint lw_tab_count_folder_files(LwTab *tab);
/* Whether any are selected there or in an adventure. */
gboolean lw_tab_has_chosen_files(LwTab *tab);
/* The same, or the tab shows a pack. */
gboolean lw_tab_has_chosen(LwTab *tab);
/* As those two, if there is a level among what is selected. */
gboolean lw_tab_has_chosen_level_files(LwTab *tab);
gboolean lw_tab_has_chosen_levels(LwTab *tab);

/* Each of these is the `run` of an action. All but the first two need files. */
void lw_export_chosen(LwTab *tab, GVariant *unused);
void lw_set_option_in_chosen(LwTab *tab, GVariant *unused);
void lw_make_adventure_of_chosen(LwTab *tab, GVariant *unused);
void lw_rename_chosen(LwTab *tab, GVariant *unused);
void lw_move_chosen(LwTab *tab, GVariant *unused);
void lw_trash_chosen(LwTab *tab, GVariant *unused);

/* Asks for a file name, and writes there an adventure of the NULL-terminated @levels. */
void lw_ask_for_new_adventure(LwTab *tab, const LwFormat *format, const char *const *levels);
