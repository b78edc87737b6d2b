/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels on their way from and to the games of engine/convert/foreign.h. */
#pragma once

#include "engine/convert/foreign.h"
#include "engine/project/folder.h"
#include "engine/publish/exchange/exchange.h"

/* An adventure with its levels in a folder of its name, which is what imported levels become. */
extern const LwTarget lw_adventure_target;

/* Those of all the kinds of file, NULL-terminated. */
const LwForeignGame *const *lw_foreign_games(void);
/* Returns the game with this name or title, in any letter case, or NULL. */
const LwForeignGame *lw_foreign_game_called(const char *name);
/* Returns the kind of file that the levels of @game are edited as. */
const LwFileKind *lw_foreign_game_kind(const LwForeignGame *game);
/* Returns the game whose levels are at @path, going by the name and the content; or NULL. */
const LwForeignGame *lw_foreign_game_for_file(const char *path);
/* Returns the paths, in order, of the files under @folder whose levels can only be imported: those
 * of these games, and Tiled's maps. They belong to @folder. */
GPtrArray *lw_folder_list_imports(const LwFolder *folder);

/* Reads the levels at @path, which belong to no files of their own and must not be saved there. A
 * set of them is an adventure, whose listing has the set's title but no lines. */
LwLevelFile *lw_foreign_game_open(const LwForeignGame *game, const char *path, GError **error);

/* Counts in @conversion what became of those levels of @request that are imported from another game
 * than that of @target. */
void lw_conversion_tally_imports(LwConversion *conversion, const LwTarget *target,
                                 const LwExchangeRequest *request);
gboolean lw_convert_to_adventure(const LwExchangeRequest *request, LwConversion *conversion,
                                 GError **error);
gboolean lw_convert_to_foreign_game(const LwForeignGame *game, const LwExchangeRequest *request,
                                    LwConversion *conversion, GError **error);
