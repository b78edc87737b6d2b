/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which set of bitmaps a level is drawn with. */
#pragma once

#include "engine/render/artwork-set.h"

/* The key of the option in which a level names its set. */
#define LW_ARTWORK_OPTION "artwork"

/* Whether its files have no such option, though its game draws bitmaps. */
gboolean lw_kind_keeps_artwork_in_design(const LwFileKind *kind);

/* Returns the set called @name, or the game's usual set if that cannot be found. */
LwArtworkSet *lw_artwork_set_or_usual(const LwFileKind *kind, const char *name, LwLevelHome home);
LwArtwork *lw_artwork_for_level(const LwFileKind *kind, const LwLevel *level, LwLevelHome home);

/* The folders that sets are looked for in, nearest first. */
GStrv lw_artwork_list_parents(LwLevelHome home);
/* The folders in which a change could alter what @name finds. */
GStrv lw_artwork_places(const char *name, LwLevelHome home);
/* The names that find a set with pictures for @kind: the built-in ones, then folders. */
GStrv lw_artwork_names_at_home(const LwFileKind *kind, LwLevelHome home);

/* lw_kind_check(), with the problems that depend on the files around the level. */
GPtrArray *lw_kind_check_at_home(const LwFileKind *kind, const LwLevel *level, LwLevelHome home);
