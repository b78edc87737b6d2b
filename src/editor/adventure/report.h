/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known of one level of an adventure. It fills in from the top down. */
#pragma once

#include "engine/analysis/solving.h"

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  char *path;
  char *stamp;          /* of the text and the proofs that it is about */
  GPtrArray *problems;  /* NULL until it has been checked */
  LwSolution *solution; /* NULL until the verdict is in */
  gboolean needs_tries; /* it is won, but not yet under the real rules */
  LwReliability *reliability;
} LwReport;

LwReport *lw_report_new(const LwFileKind *kind, const LwLevel *level, const char *path,
                        const char *stamp);
LwReport *lw_report_ref(LwReport *report);
void lw_report_unref(LwReport *report);

static inline gboolean lw_report_needs_luck(const LwReport *report) {
  return report->reliability && report->reliability->won < report->reliability->tried;
}

/* Finds the verdict, or once that is in the reliability, on another thread. */
void lw_report_search(LwReport *report, GCancellable *cancellable, GAsyncReadyCallback done,
                      gpointer data);
/* Takes the findings into the report, and returns it; NULL if the search was cancelled. */
LwReport *lw_report_search_finish(GAsyncResult *result);
