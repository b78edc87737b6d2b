/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/named-runs.h"

#include <glib/gi18n.h>

#include "engine/analysis/play-time.h"
#include "engine/analysis/run-path.h"

LwNamedRun *lw_named_run_new(const LwProof *proof, const LwFileKind *kind, const LwLevel *level) {
  LwNamedRun *run = g_new0(LwNamedRun, 1);
  run->proof = lw_proof_copy(proof);
  run->route.story = lw_proof_tell_story(proof, kind, level);

  if (lw_named_run_wins(run))
    lw_proof_set_path(run->proof, run->route.story);
  else if (run->route.story && proof->path)
    run->route.stray_step = lw_run_path_find_stray(proof->path, run->route.story);
  return run;
}

void lw_named_run_free(LwNamedRun *run) {
  g_free(run->name);
  lw_proof_free(run->proof);
  g_clear_pointer(&run->route.story, lw_story_unref);
  g_free(run);
}

static char *choose_name(const LwProof *proof) {
  if (proof->name)
    return g_strdup(proof->name);
  if (proof->played)
    return g_strdup(_("Your run"));
  return proof->plain ? g_strdup(_("Solver")) : g_strdup_printf(_("Seed %u"), proof->seed);
}

void lw_named_runs_give_names(GPtrArray *runs) {
  g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < runs->len; i++) {
    LwNamedRun *run = runs->pdata[i];
    char *name = choose_name(run->proof);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(uses, name)) + 1;
    g_free(run->name);
    run->name = count == 1 ? g_strdup(name) : g_strdup_printf("%s (%d)", name, count);
    g_hash_table_replace(uses, name, GINT_TO_POINTER(count));
  }
}

GPtrArray *lw_replay_runs(const GPtrArray *proofs, const LwFileKind *kind, const LwLevel *level) {
  GPtrArray *runs = g_ptr_array_new_with_free_func((GDestroyNotify)lw_named_run_free);
  for (guint i = 0; i < proofs->len; i++)
    g_ptr_array_add(runs, lw_named_run_new(proofs->pdata[i], kind, level));
  lw_named_runs_give_names(runs);
  return runs;
}

gboolean lw_named_run_wins(const LwNamedRun *run) {
  return run->route.story && run->route.story->outcome == LW_OUTCOME_WON;
}

const LwStoryStep *lw_named_run_find_break(const LwNamedRun *run) {
  const LwStory *story = run->route.story;
  if (!story || lw_named_run_wins(run))
    return NULL;
  return run->route.stray_step ? lw_story_step(story, run->route.stray_step) : lw_story_end(story);
}

static char *describe_win(const LwStoryStep *end) {
  if (end->seconds <= 0)
    return g_strdup_printf(ngettext("Wins in %d turn", "Wins in %d turns", end->tick), end->tick);

  g_autofree char *time = lw_format_play_time(end->seconds);
  /* Translators: %s is a time such as “0:04”. */
  return g_strdup_printf(ngettext("Wins in %s (%d tick)", "Wins in %s (%d ticks)", end->tick), time,
                         end->tick);
}

char *lw_named_run_describe(const LwNamedRun *run) {
  const LwStory *story = run->route.story;
  if (!story)
    return g_strdup(_("Cannot be played"));
  if (lw_named_run_wins(run))
    return describe_win(lw_story_end(story));

  const LwStoryStep *at = lw_named_run_find_break(run);
  if (story->cause && at == lw_story_end(story))
    /* Translators: %s is the cause of a death, such as “Killed by spikes”. */
    return g_strdup_printf(_("%s at tick %d, at %d,%d"), _(story->cause), at->tick, at->cell.x,
                           at->cell.y);
  if (run->route.stray_step)
    return g_strdup_printf(_("Leaves its winning route at tick %d, at %d,%d"), at->tick, at->cell.x,
                           at->cell.y);
  return g_strdup_printf(_("Ends without a win at tick %d, at %d,%d"), at->tick, at->cell.x,
                         at->cell.y);
}
