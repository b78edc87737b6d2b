/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Another game's set of levels is opened as an adventure of ours, in the user's data folder. */
#pragma once

#include "engine/project/level-file.h"

/* Returns the path of the adventure for @set, which is from lw_foreign_game_open(). The same levels
 * always lead to the same adventure, which may have been worked on since and is left as it is.
 * *@news is set to what the user should know: where it is, and what plays otherwise. */
char *lw_unpack_imported_set(const LwLevelFile *set, char **news, GError **error);

/* Returns what plays otherwise here in the levels of @file, as a sentence; or NULL. */
char *lw_describe_import(const LwLevelFile *file);
