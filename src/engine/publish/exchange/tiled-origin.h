/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a level that was read from a map of Tiled's remembers of that: what the reading had to leave
 * out, and which level the map was exported from. It stays with the source through edits and
 * copies, so the level can go back to its place from the command line and from the window. */
#pragma once

#include "engine/convert/tally.h"
#include "formats/model/source.h"

typedef struct {
  LwTally *losses;
  LwSource *original; /* the exported level as a file of its own; NULL if the map does not say */
  char *packed;       /* the same, as the map's property has it; or empty */
  char *level_id;     /* that it had in its pack, or NULL */
} LwMapOrigin;

/* Gives @source, which has no origin, the one whose `packed` and `level_id` were stored. */
void lw_map_origin_restore(LwSource *source, const char *packed, const char *level_id);

/* NULL unless @source was read from a map. */
static inline const LwMapOrigin *lw_map_origin(const LwSource *source) {
  return source->origin;
}

/* The way back from Tiled. If @edited was read from a map, and @file holds the level that the map
 * was exported from, unchanged, returns a copy of @file with that level edited to match, and gives
 * the level's place in @index. The text of the other levels stays as it is. A pack that has the
 * edits already is copied as it is.
 *
 * Returns NULL and sets no error if the map is not of that file, or the level has changed since. */
LwSource *lw_map_return(const LwSource *edited, const LwSource *file, guint *index, GError **error);

/* Sets @error to say that a pack would be replaced by a map's level, and returns FALSE. */
gboolean lw_fail_for_missing_original(GError **error);
