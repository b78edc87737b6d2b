/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The problems of what is about to be shared, each with the file and the level that it is in. */
#pragma once

#include "engine/analysis/analysis.h"

typedef struct {
  char *path;  /* NULL for a level that has no file yet */
  char *level; /* an id, or NULL */
} LwProblemPlace;

typedef struct {
  GPtrArray *problems;
  GArray *places;         /* an LwProblemPlace for each */
  LwSearchOptions search; /* for the levels that are added */
} LwReview;

LwReview *lw_review_new(LwSearchOptions search);
void lw_review_free(LwReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwReview, lw_review_free)

void lw_review_add(LwReview *review, LwProblem *problem, const char *path, const char *level);
void lw_review_add_all(LwReview *review, const GPtrArray *problems, const char *path,
                       const char *level);
/* The level's problems, with its being unwinnable among them. Nothing, if it cannot be read. */
void lw_review_add_level(LwReview *review, LwFiledLevel filed);

/* Is called before each level is searched. @number counts from 1. */
typedef void LwReviewProgress(guint number, guint count);
/* The problems of its list that bundling does not mend, and those of each level file once.
 * @progress may be NULL. */
void lw_review_add_adventure(LwReview *review, const LwLevelFile *file, LwReviewProgress *progress);

static inline guint lw_review_count(const LwReview *review, LwSeverity severity) {
  return lw_problems_count(review->problems, severity);
}
