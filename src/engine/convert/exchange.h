/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file that is converted to or from other formats of levels. Pictures and
 * Tiled's maps need no table: engine/publish makes those for any game. */
#pragma once

#include "engine/convert/tally.h"
#include "engine/play/game.h"
#include "formats/model/export.h"

/* What a converter is given. All of it is borrowed. */
typedef struct {
  const LwFileKind *kind;
  const LwPickedLevel *levels; /* only one, unless the other format holds several */
  guint n_levels;
  gboolean as_pack;   /* always, if there are several */
  const char *output; /* the path that the text is meant for */
  LwTally *losses;    /* for the converter to fill: what has no counterpart in the other format */
  LwTally *added;     /* and what the other format needs that the levels did not have */
} LwConverterJob;

/* Returns the text of the new file. */
typedef char *LwConvertLevels(const LwConverterJob *job, GError **error);

typedef struct {
  const LwFormat *to; /* its kind must have an LwExchange too */
  LwConvertLevels *convert;
} LwConverter;

typedef struct LwForeignGame LwForeignGame; /* engine/convert/foreign.h */

struct LwExchange {
  const char *title;             /* of this format, where it is offered as a target */
  const char *summary;           /* a line on what it is for */
  const LwConverter *converters; /* from this format; ends with a NULL format */

  /* Optional, on a game's first kind: the other games that its levels can be designed for,
   * NULL-terminated, and which of them @level is, or NULL. */
  const LwForeignGame *const *foreign_games;
  const LwForeignGame *(*find_target)(const LwLevel *level);
};

static inline const LwLevel *lw_converter_level(const LwConverterJob *job, guint index) {
  return lw_source_level(job->levels[index].source, job->levels[index].index);
}
