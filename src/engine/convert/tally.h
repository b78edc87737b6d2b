/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A count of things by their description, such as what a conversion loses. */
#pragma once

#include <glib.h>

typedef struct {
  char *what; /* Translated, and without the count: "Ladder", "Option “hint”". */
  int count;
} LwTallyRow;

typedef struct LwTally {
  GPtrArray *rows;     /* LwTallyRow: the grave ones, then the rest, as first counted. */
  GHashTable *by_what; /* The same rows. */
  guint n_grave;
} LwTally;

LwTally *lw_tally_new(void);
void lw_tally_free(LwTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTally, lw_tally_free)

/* Adds @count, which may be 0, to the row that has these words. */
void lw_tally(LwTally *tally, int count, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Counts one of something that must not be overlooked in a long list. */
void lw_tally_grave(LwTally *tally, const char *what);
/* Returns the rows as in "3 × Ladder", with @separator between them. */
char *lw_tally_describe(const LwTally *tally, const char *separator);
