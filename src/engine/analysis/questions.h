/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks whether one level can be won under each of many restrictions, within one budget. */
#pragma once

#include "engine/analysis/solving.h"

typedef struct {
  LwRestrictions restrictions;
  LwVerdict verdict;     /* It starts as unknown. */
  const GByteArray *win; /* If it is winnable: one of the request's `wins`. */
} LwQuestion;

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  guint32 seed;
  /* GByteArrays of inputs that are known or likely to win under the plain rules, the best first.
   * They are tried before any search, and each new win is added. The array must unref them. */
  GPtrArray *wins;
  gboolean stops_at_first_win;
  LwBudget budget; /* Only its limits are read. */
} LwQuestioning;

/* Fills in the answers to @questions, an array of LwQuestion. */
void lw_answer_questions(const LwQuestioning *request, GArray *questions);

/* An empty array for `wins`. */
GPtrArray *lw_wins_new(void);
