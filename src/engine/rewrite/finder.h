/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One search, for a pattern or for text, through any number of files of any game, and the replacing
 * of what it finds. It reads and writes no file, and belongs to one thread at a time. */
#pragma once

#include "engine/rewrite/pattern.h"

typedef struct {
  const char *sought;
  const char *replacement; /* or NULL */
  gboolean is_text;        /* They are plain text, and not patterns. */

  gboolean ignores_case; /* for text */

  gboolean mirrors; /* for a pattern, as are the rest; see LwPatternTexts */
  gboolean must_fit;
  const LwFileKind *kind; /* The only kind of level to look in, or NULL. */
} LwQuery;

typedef struct LwFinder LwFinder;

/* Copies @query, whose texts are UTF-8 and whose `sought` is not empty. */
LwFinder *lw_finder_new(const LwQuery *query);
void lw_finder_free(LwFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwFinder, lw_finder_free)

#define LW_ALL_LEVELS (-1)

/* The LwOccurrences in one @level of @source, or in all. A pattern is nowhere in a level that lacks
 * one of its symbols, so a folder may hold levels of several games. */
GArray *lw_finder_search(LwFinder *finder, const LwSource *source, int level);
/* Why the pattern could be read for none of the levels so far; or NULL. */
const GError *lw_finder_get_misfit(const LwFinder *finder);

typedef struct {
  int level;   /* as in LwOccurrence */
  guint count; /* of its matches */
} LwRewritten;

/* Replaces @matches in @source, which is the one that they were found in, and returns an
 * LwRewritten for each level that has changed. Notes stay as they are. After a failure, @source is
 * of no use. */
GArray *lw_finder_replace(LwFinder *finder, LwSource *source, const GArray *matches,
                          GError **error);
