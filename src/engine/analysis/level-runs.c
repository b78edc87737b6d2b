/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/level-runs.h"

#include "engine/analysis/standing.h"

static const LwProof *find_same(const GPtrArray *list, const LwProof *proof) {
  for (guint i = 0; i < list->len; i++)
    if (lw_proof_is_same_run(list->pdata[i], proof))
      return list->pdata[i];
  return NULL;
}

static gboolean are_rivals(const LwNamedRun *a, const LwNamedRun *b) {
  return !lw_named_run_is_own(a) && !lw_named_run_is_own(b) && a->proof->plain == b->proof->plain &&
         (a->proof->plain || a->proof->seed == b->proof->seed);
}

/* A short win is best, then a run that an edit has broken, and last an attempt that never won. */
static gboolean is_better(const LwNamedRun *run, const LwNamedRun *rival) {
  if (lw_named_run_wins(run) && lw_named_run_wins(rival))
    return run->route.story->steps->len <= rival->route.story->steps->len;
  if (lw_named_run_wins(run) || lw_named_run_wins(rival))
    return lw_named_run_wins(run);
  return run->proof->path || !rival->proof->path;
}

/* Takes @run, and lists it unless it has a better rival. */
static void offer(GPtrArray *runs, LwNamedRun *run) {
  guint index = 0;
  if (!g_ptr_array_find_with_equal_func(runs, run, (GEqualFunc)are_rivals, &index)) {
    g_ptr_array_add(runs, run);
    return;
  }

  LwNamedRun *rival = runs->pdata[index];
  LwNamedRun *better = is_better(run, rival) ? run : rival;
  g_autoptr(LwNamedRun) worse = better == run ? rival : run;
  const LwStoryStep *broken = worse->proof->path ? lw_named_run_find_break(worse) : NULL;
  if (lw_named_run_wins(better))
    better->earlier_break = broken ? broken->tick : rival->earlier_break;
  runs->pdata[index] = better;
}

/* A kept run that is not in the file may be only a guess from another level. It is listed if it
 * wins, or if it did so before. */
static void offer_kept(const LwRunSources *sources, GPtrArray *runs, guint index) {
  g_autoptr(LwProof) proof = lw_proof_copy(sources->kept->pdata[index]);
  const LwProof *remembered = find_same(sources->remembered, proof);
  if (remembered) {
    g_free(proof->path);
    proof->path = g_strdup(remembered->path);
  }

  g_autoptr(LwNamedRun) run = lw_named_run_new(proof, sources->kind, sources->level);
  if (index < sources->n_filed || remembered || lw_named_run_wins(run))
    offer(runs, g_steal_pointer(&run));
}

static void offer_found(const LwRunSources *sources, GPtrArray *runs, const LwProof *proof) {
  if (proof && !proof->played && !proof->name && !find_same(sources->kept, proof))
    offer(runs, lw_named_run_new(proof, sources->kind, sources->level));
}

static gint64 rank(const LwNamedRun *run) {
  if (lw_named_run_is_own(run))
    return -2;
  return run->proof->plain ? -1 : (gint64)run->proof->seed;
}

static int compare_ranks(gconstpointer first, gconstpointer second) {
  gint64 a = rank(*(const LwNamedRun *const *)first);
  gint64 b = rank(*(const LwNamedRun *const *)second);
  return (a > b) - (a < b);
}

GPtrArray *lw_gather_level_runs(const LwRunSources *sources) {
  GPtrArray *runs = g_ptr_array_new_with_free_func((GDestroyNotify)lw_named_run_free);
  for (guint i = 0; i < sources->kept->len; i++)
    offer_kept(sources, runs, i);

  gboolean has_seeds = lw_level_has_chance(sources->kind, sources->level);
  for (guint i = 0; i < sources->remembered->len; i++) {
    const LwProof *proof = sources->remembered->pdata[i];
    if (proof->plain || has_seeds)
      offer_found(sources, runs, proof);
  }

  const LwAnalysis *analysis = sources->analysis;
  const LwReliability *reliability = analysis ? analysis->reliability : NULL;
  offer_found(sources, runs, analysis ? lw_analysis_get_win(analysis) : NULL);
  for (guint i = 0; reliability && i < reliability->runs->len; i++)
    offer_found(sources, runs, reliability->runs->pdata[i]);

  g_ptr_array_sort(runs, compare_ranks);
  lw_named_runs_give_names(runs);
  return runs;
}
