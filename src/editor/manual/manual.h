/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pages of docs/, which scripts/lib/build_manual.py has made into widgets. A place in them is
 * "PAGE" or "PAGE#ANCHOR", where PAGE is the stem of a file. */
#pragma once

#include <gtk/gtk.h>

#include "engine/play/game.h"

/* Builds the page that has @place into @builder, and returns it. It is NULL if there is none. */
GtkWidget *lw_manual_build_page(GtkBuilder *builder, const char *place);
/* Returns a menu of the pages, whose items activate @action with their places. */
GMenu *lw_manual_list_pages(const char *action);

/* The fields of a passage: its place, its section's place and title, and its plain text. */
enum { LW_PASSAGE_PLACE, LW_PASSAGE_SECTION, LW_PASSAGE_TITLE, LW_PASSAGE_TEXT };
/* Every passage in the order of the contents, each as a vector of those fields. */
const GPtrArray *lw_manual_get_passages(void);

/* Returns the markup of each numbered step on the page about a first level. */
GStrv lw_manual_list_guide_steps(void);

char *lw_manual_find_game(const LwGame *game);
/* The page about the format of @kind, or else about its game. */
char *lw_manual_find_kind(const LwFileKind *kind);
/* Where @rule is explained. Several games may have a rule of one name, so the place is the nearest
 * to @page. */
char *lw_manual_find_rule(const char *rule, const char *page);
