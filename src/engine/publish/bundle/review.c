/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/review.h"

#include "engine/analysis/saved-runs.h"
#include "engine/catalogue/catalogue.h"

static void clear_place(gpointer data) {
  LwProblemPlace *place = data;
  g_free(place->path);
  g_free(place->level);
}

LwReview *lw_review_new(LwSearchOptions search) {
  LwReview *review = g_new(LwReview, 1);
  *review = (LwReview){lw_problems_new(), g_array_new(FALSE, FALSE, sizeof(LwProblemPlace)),
                       .search = search};
  g_array_set_clear_func(review->places, clear_place);
  return review;
}

void lw_review_free(LwReview *review) {
  g_ptr_array_unref(review->problems);
  g_array_unref(review->places);
  g_free(review);
}

void lw_review_add(LwReview *review, LwProblem *problem, const char *path, const char *level) {
  LwProblemPlace place = {g_strdup(problem->elsewhere ? problem->elsewhere : path),
                          g_strdup(level)};
  g_ptr_array_add(review->problems, lw_problem_ref(problem, NULL));
  g_array_append_val(review->places, place);
}

void lw_review_add_all(LwReview *review, const GPtrArray *problems, const char *path,
                       const char *level) {
  for (guint i = 0; i < problems->len; i++)
    lw_review_add(review, problems->pdata[i], path, level);
}

void lw_review_add_level(LwReview *review, LwFiledLevel filed) {
  if (!filed.source || g_cancellable_is_cancelled(review->search.budget.cancellable))
    return;

  g_autoptr(LwAnalysisRequest) request =
      lw_analysis_request_new(filed.source, lw_filed_level(filed), filed.home);
  lw_analysis_request_search(request, filed.source, LW_DEPTH_HELP, review->search);
  request->runs = lw_load_saved_runs(filed);

  g_autoptr(LwAnalysis) analysis = lw_analyse(request);
  g_autoptr(GPtrArray) problems = lw_analysis_list_problems(analysis);
  lw_review_add_all(review, problems, filed.home.level_path, filed.id);
}

/* A bundle has new paths, so what is wrong with the old ones does not travel. */
static gboolean is_about_spelling(const LwProblem *problem) {
  return g_str_equal(problem->rule, "path-case") ||
         g_str_equal(problem->rule, "path-outside-adventure");
}

void lw_review_add_adventure(LwReview *review, const LwLevelFile *file,
                             LwReviewProgress *progress) {
  const LwAdventure *adventure = file->adventure;
  g_autoptr(GPtrArray) problems = lw_adventure_check(adventure);
  for (guint i = 0; i < problems->len; i++) {
    if (is_about_spelling(problems->pdata[i]))
      continue;
    int index = lw_adventure_find_problem(adventure, problems->pdata[i]);
    lw_review_add(review, problems->pdata[i], adventure->path,
                  index >= 0 ? lw_adventure_entry(adventure, index)->id : NULL);
  }

  for (guint i = 0; i < adventure->entries->len; i++) {
    if (progress)
      progress(i + 1, adventure->entries->len);
    if (lw_adventure_entry(adventure, i)->repeats < 0)
      lw_review_add_level(review, lw_level_file_get(file, i));
  }
}
