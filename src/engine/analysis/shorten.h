/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making a win shorter, for any game: by cutting its pauses and detours, and by quicker ways
 * between its cells. The result is not proved to be the shortest. With a budget in nodes alone it
 * is the same every time. It may run on any thread. */
#pragma once

#include "engine/analysis/story.h"
#include "engine/search/solution.h"

/* It borrows all its members. */
typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  LwSetup setup;         /* The seed and the rules under which `win` wins. */
  const GByteArray *win; /* LwInput */
  LwBudget budget;       /* Only its limits are read. It ends sooner if nothing is left to try. */

  /* Optional: a test that every candidate must pass. `win` itself is not put to it. */
  gboolean (*accepts)(const GByteArray *inputs, const LwStory *story, gpointer data);
  gpointer data;
} LwShortening;

/* Returns new inputs that are no more than those of the request, and that have been played to a
 * win. Returns NULL if the request's own do not win. */
GByteArray *lw_shorten_win(const LwShortening *request);
