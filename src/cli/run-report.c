/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/run-report.h"

#include "cli/cli.h"
#include "engine/analysis/play-time.h"
#include "engine/analysis/saved-runs.h"
#include "engine/analysis/standing.h"

char *lw_cite_reason(const LwSolution *solution) {
  return solution->refutation ? g_strdup_printf("%s [%s]", solution->reason, solution->refutation)
                              : g_strdup(solution->reason);
}

static void print_best_run(const LwAnalysis *analysis) {
  if (!analysis->has_best_run)
    return;

  const LwSolution *best = lw_analysis_get_best(analysis);
  guint turns = best->inputs->len;
  g_autofree char *time = lw_format_play_time(best->play_seconds);
  if (best->play_seconds > 0)
    /* Translators: %s is a time such as “0:04”. */
    lw_print(_(", best run %s"), time);
  else
    lw_print(ngettext(", best run %u turn", ", best run %u turns", turns), turns);
}

void lw_print_standing(const LwAnalysis *analysis) {
  g_autofree char *reason = lw_cite_reason(lw_analysis_get_cause(analysis));

  switch (lw_analysis_get_standing(analysis)) {
  case LW_STANDING_WINNABLE:
    lw_print("%s", lw_verdict_name(LW_VERDICT_WINNABLE));
    print_best_run(analysis);
    if (analysis->helped)
      lw_print("%s", _("; no win was found without the enemies"));
    break;
  case LW_STANDING_NEEDS_ENEMIES:
    lw_print("%s", _("needs the enemies: won with their help"));
    print_best_run(analysis);
    break;
  case LW_STANDING_NO_PLAIN_WIN:
    lw_print(_("no win without the enemies, and none found with them: %s"), reason);
    break;
  case LW_STANDING_UNWINNABLE:
    lw_print("%s: %s", lw_verdict_name(LW_VERDICT_UNWINNABLE), reason);
    break;
  default:
    lw_print("%s: %s", lw_verdict_name(LW_VERDICT_UNKNOWN), reason);
  }
}

static void add_ending(cJSON *json, const LwNamedRun *run) {
  const LwStory *story = run->route.story;
  cJSON_AddStringToObject(json, "outcome", lw_outcome_name(story->outcome));
  cJSON_AddNumberToObject(json, "ticks", lw_story_end(story)->tick);
  if (story->cause)
    cJSON_AddStringToObject(json, "cause", _(story->cause));

  const LwStoryStep *step = lw_named_run_find_break(run);
  if (!step)
    return;
  cJSON *place = cJSON_AddObjectToObject(json, "breaks");
  cJSON_AddNumberToObject(place, "tick", step->tick);
  cJSON_AddNumberToObject(place, "x", step->cell.x);
  cJSON_AddNumberToObject(place, "y", step->cell.y);
}

void lw_json_add_runs(cJSON *json, const GPtrArray *runs) {
  cJSON *list = cJSON_AddArrayToObject(json, "runs");
  for (guint i = 0; i < runs->len; i++) {
    const LwNamedRun *run = runs->pdata[i];
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    cJSON_AddStringToObject(item, "name", run->name);
    cJSON_AddStringToObject(item, "by", run->proof->played ? "player" : "solver");
    cJSON_AddStringToObject(item, "rules", run->proof->plain ? "plain" : "real");
    cJSON_AddNumberToObject(item, "seed", run->proof->seed);
    cJSON_AddBoolToObject(item, "wins", lw_named_run_wins(run));
    if (run->route.story)
      add_ending(item, run);
  }
}

void lw_print_broken_runs(const GPtrArray *runs) {
  for (guint i = 0; i < runs->len; i++) {
    const LwNamedRun *run = runs->pdata[i];
    if (lw_named_run_wins(run))
      continue;
    g_autofree char *fate = lw_named_run_describe(run);
    /* Translators: the second %s is such as “Killed by spikes at tick 12, at 4,7”. */
    lw_print(_("  The saved run “%s” no longer wins. %s\n"), run->name, fate);
  }
}

void lw_tell_of_unreadable_runs(LwFiledLevel filed) {
  static const char *last_told;
  g_autoptr(GError) error = NULL;
  if (lw_check_saved_runs(filed, &error))
    return;

  g_autofree char *path = lw_proof_path(filed.home.level_path);
  if (g_intern_string(path) != last_told)
    lw_complain_about(path, error);
  last_told = g_intern_string(path);
}
