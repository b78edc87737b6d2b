/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pattern of cells and what is to replace it, read for one level. Cells match by meaning: a
 * current is found under whichever characters the level's legend has for it. */
#pragma once

#include "engine/rewrite/piece.h"

/* Both texts are as lw_piece_from_pattern() reads them. */
typedef struct {
  const char *pattern;
  const char *replacement; /* or NULL */
  gboolean mirrors;  /* Its image from left to right counts too, and gets the replacement's. */
  gboolean must_fit; /* The replacement may not be wider or taller than the pattern. */
} LwPatternTexts;

typedef struct {
  int level;    /* The index in its source, or -1 for text that belongs to no level. */
  LwSpan span;  /* The text that was found, or that of a pattern's top left cell. */
  LwRect cells; /* Those of a pattern, or that of a note. It is empty for other text. */
  gboolean is_mirrored;
  gboolean is_in_note; /* `span` then has only the offset and length within that note. */
} LwOccurrence;

typedef struct LwPattern LwPattern;

/* Fails if the pattern has a symbol that means nothing in @level. A fault in the replacement shows
 * only in lw_pattern_replace(). Unless @kind has legends, the result serves for all its levels. */
LwPattern *lw_pattern_new(LwPatternTexts texts, const LwFileKind *kind, const LwLevel *level,
                          GError **error);
void lw_pattern_free(LwPattern *pattern);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPattern, lw_pattern_free)

/* Appends LwOccurrences, with a `level` of 0, in reading order. Each is a block of the pattern's
 * size that lies inside the level, and none overlaps another. Given an @earlier state of the level,
 * it finds only those in which a cell has changed since. */
void lw_pattern_find(const LwPattern *pattern, const LwLevel *level, const LwLevel *earlier,
                     GArray *matches);

typedef struct {
  const LwLevel *level;
  const LwOccurrence *matches;
  guint count;
  /* Optional. A match stays as it is if that would remove or add an object that this refuses. */
  gboolean (*may_change)(gpointer owner, const LwObject *object);
  gpointer owner;
} LwReplacing;

/* Adds to @command the edits for those cells that do not mean what they should already. What would
 * lie outside the level is left out. */
gboolean lw_pattern_replace(const LwPattern *pattern, LwReplacing replacing, LwCommand *command,
                            GError **error);
