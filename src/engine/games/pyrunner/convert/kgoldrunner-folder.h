/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A folder of KGoldrunner's sets. If it has any file `game_*`, the game reads those and passes over
 * `games.dat`. Scores and recordings lie beside them, and are named with their set's prefix. */
#pragma once

#include "engine/games/pyrunner/convert/target.h"

/* The folder of the game's own sets, or NULL. */
char *lw_kgr_find_system_folder(void);
/* Returns the paths of the files `game_*` in @folder, sorted. @folder may be NULL. */
GPtrArray *lw_kgr_list_game_files(const char *folder);

LwClassicSet *lw_kgr_load_game(const char *path, GError **error);
/* Returns the LwClassicSets that the `games.dat` at @path lists, with their levels. */
GPtrArray *lw_kgr_load_list(const char *path, GError **error);

/* Adds to the outputs of @delivery what puts @set into the folder at @path, beside the sets that
 * are there, and gives @set its prefix. An export takes the place of a set of the same name, given
 * consent. Any other delivery replaces nothing, and may change the name of @set to tell it from the
 * others. */
gboolean lw_kgr_add_to_folder(LwDelivery *delivery, LwClassicSet *set, const char *path,
                              GError **error);
