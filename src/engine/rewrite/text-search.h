/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks for plain text in a level file and in the notes on its levels. */
#pragma once

#include "engine/rewrite/pattern.h"

typedef struct {
  const char *text; /* UTF-8, and not empty */
  gboolean ignores_case;
} LwTextQuery;

/* Appends LwOccurrences: those in the text in its order, and then one for each note that has it. */
void lw_text_search(LwTextQuery query, const LwSource *source, GArray *matches);

/* The words round a match of text, on one line and of modest length. */
char *lw_occurrence_quote(const LwOccurrence *match, const LwSource *source);
/* Where a match in a note is written in @designs, which is the parsed NAME.design or NULL. */
LwSpan lw_occurrence_find_in_designs(const LwOccurrence *match, const LwSource *source,
                                     const LwValue *designs);
