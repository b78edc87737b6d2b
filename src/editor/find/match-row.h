/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How matches look in lists, and the way from one to its place. */
#pragma once

#include "editor/find/results.h"
#include "editor/tab/tab.h"
#include "editor/workspace/painters.h"

/* The surroundings of @cells in a @level of @file, or if they are empty the whole level. Returns
 * NULL if that is no level that is painted. */
GtkWidget *lw_match_picture_new(LwPainters *painters, const LwLevelFile *file, int level,
                                LwRect cells);
/* The name of the file, and of the @level if it has several. */
char *lw_name_found_level(const LwFoundFile *found, int level);

void lw_match_row_fill(GtkBox *row, LwPainters *painters, const LwHit *hit);
/* Shows @hit in its tab. @untitled is its document, if it has no file. */
void lw_go_to_hit(const LwHit *hit, LwDocument *untitled, AdwTabView *tabs);
