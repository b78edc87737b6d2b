/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set under the file names that the real game expects, which are learnt from a folder of that
 * game's own bitmaps. */
#pragma once

#include "engine/render/artwork-set.h"

typedef struct {
  LwOutputs *outputs;
  guint renamed;       /* how many of the game's bitmaps have been replaced by the set's */
  GPtrArray *kept;     /* the names of those that match no picture, and are copied as they are */
  GPtrArray *left_out; /* the set's pictures for which the game has no bitmap */
} LwNamedSet;

/* Makes in memory a new @folder that has each bitmap of @game_folder, at its size and under its
 * name, but with the pixels of the matching picture of @set. */
LwNamedSet *lw_named_set_new(const LwArtworkSet *set, const char *game_folder, const char *folder,
                             GError **error);
void lw_named_set_free(LwNamedSet *named);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwNamedSet, lw_named_set_free)

/* Sentences on what was kept and left out, and what to do about it; empty if all has matched. */
char *lw_named_set_describe_rest(const LwNamedSet *named);
