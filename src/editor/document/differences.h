/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What differs between two versions of a level: its size, its options and its cells. Cells are
 * compared by what they mean, so a legend that has changed under a symbol counts. */
#pragma once

#include "engine/play/editing.h"

typedef struct {
  char *what; /* An option's path, or "Size". It is NULL for a cell. */
  LwPoint cell;
  char *before; /* in words */
  char *after;
} LwDifference;

#define LW_MOST_DIFFERENCES 50000

typedef struct {
  GPtrArray *listed; /* The first LwDifferences: the options, then the cells in reading order. */
  guint n_options;
  GArray *cells; /* The LwPoint of every cell that differs in any grid. */
} LwDifferences;

LwDifferences *lw_differences_new(const LwFileKind *kind, const LwLevel *before,
                                  const LwLevel *after);
void lw_differences_free(LwDifferences *differences);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwDifferences, lw_differences_free)
