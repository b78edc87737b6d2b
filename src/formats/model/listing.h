/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A file that only lists level files, in the order of play: an adventure. Its format has `lists`
 * set, and it reads as one level without grids, whose one property is the list of paths. */
#pragma once

#include "formats/model/source.h"

#define LW_LISTING_KEY "level"

guint lw_listing_count(const LwSource *listing);
/* A string, exactly as it is written. */
const LwValue *lw_listing_at(const LwSource *listing, guint index);

/* How the listing would spell @path, which is relative and has "/" between its parts. */
char *lw_listing_spell(const LwSource *listing, const char *path);

/* These add edits to @command. Comments stay where they are. */
void lw_command_list(LwCommand *command, guint index, const char *written);
void lw_command_relist(LwCommand *command, guint index, const char *written);
void lw_command_unlist(LwCommand *command, guint index);
/* The line goes as it is, and ends up at @to. */
void lw_command_move_listed(LwCommand *command, const LwSource *listing, guint from, guint to);
