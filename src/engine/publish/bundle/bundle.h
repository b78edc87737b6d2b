/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A zip that is ready to be written, laid out as the game's guide asks: the adventure at the top,
 * its levels and documents in a folder of its name, and each set of bitmaps in a folder of its own.
 * It holds copies of all its files, and making one changes nothing on disk. */
#pragma once

#include "engine/files/output.h"
#include "engine/publish/bundle/review.h"

typedef struct {
  GTree *files;        /* from each name in the archive to its GBytes */
  GPtrArray *left_out; /* the levels and other named files that cannot be read */
  LwReview *review;    /* whether its errors stop the export is for the caller to say */
  GPtrArray *inputs;   /* the paths that it was made from */
} LwBundle;

/* Whether the file that holds @source can be bundled. */
gboolean lw_can_bundle(const LwSource *source);

/* @progress may be NULL. */
LwBundle *lw_bundle_new_for_adventure(const LwLevelFile *file, LwSearchOptions search,
                                      LwReviewProgress *progress, GError **error);
/* With an adventure made for it, and @file_name names both. A level that names other files comes
 * with those instead. */
LwBundle *lw_bundle_new_for_level(LwFiledLevel filed, const char *file_name, LwSearchOptions search,
                                  GError **error);
LwBundle *lw_bundle_new_for_artwork(const char *folder, GError **error);
void lw_bundle_free(LwBundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBundle, lw_bundle_free)

/* The zip, to be written to @path. */
LwOutputs *lw_bundle_to_outputs(const LwBundle *bundle, const char *path, GError **error);
