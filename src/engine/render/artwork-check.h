/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is wrong with an artwork set. A problem about one file has that file's path as `elsewhere`,
 * and one about a picture has its name as `property`. */
#pragma once

#include "engine/render/artwork-set.h"

/* The side that most of the set's square bitmaps have, or 0 if it has none. */
int lw_artwork_set_tile_size(const LwArtworkSet *set);

/* Adds a problem of one @file, whose message starts with the file's name, so that it is clear
 * wherever it is shown. */
LwProblem *lw_artwork_blame(GPtrArray *problems, LwSeverity severity, const char *rule,
                            const LwArtworkSet *set, const char *file, const char *cause);

/* `artwork-unreadable`, `artwork-size` and `artwork-assignment`: the faults of the files in use. */
GPtrArray *lw_artwork_set_check_files(const LwArtworkSet *set);
/* Those, `artwork-incomplete` for each missing picture, and a word on each bitmap not in use.
 * The flaws of its pixels are for engine/flaws/. */
GPtrArray *lw_artwork_set_check(const LwArtworkSet *set);
