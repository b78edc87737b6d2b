/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A folder of bitmaps that no level has named, so that its game has to be told from its files. */
#pragma once

#include "engine/render/artwork-set.h"

/* Whether the folder at @path is mostly bitmaps. It does not look into the folders inside. */
gboolean lw_folder_is_artwork_set(const char *path);

/* Opens @folder as a set of the game whose pictures it has most of. Fails if there is no folder to
 * read. */
LwArtworkSet *lw_artwork_set_open_folder(const char *folder, GError **error);
