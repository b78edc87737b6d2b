/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be wrong with an adventure as a whole. */
#include <glib/gi18n.h>

#include "engine/play/campaign.h"
#include "engine/project/adventure.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

gint64 lw_adventure_count_points(const LwAdventure *adventure, int *extra_lives) {
  gint64 points = 0;
  for (guint i = 0; i < adventure->entries->len; i++) {
    const LwLevel *level = lw_entry_level(lw_adventure_entry(adventure, i));
    points += level ? adventure->kind->game->campaign->count_points(level) : 0;
  }
  *extra_lives = (int)(points / adventure->kind->game->campaign->points_a_life);
  return points;
}

static void offer_removal(LwProblem *problem, guint index) {
  lw_command_unlist(lw_problem_offer_fix(problem, _("Take It off the List")), index);
}

/* An adventure's own file may hold only file names, so its levels speak for it. */
static gboolean entry_silences(const LwEntry *entry, const char *rule) {
  return entry->source && lw_level_silences(lw_entry_level(entry), rule);
}

/* @likely is the path of the file that a missing one may have become, or NULL. */
static void check_file(const LwAdventure *adventure, guint index, const char *likely,
                       GPtrArray *problems) {
  const LwEntry *entry = lw_adventure_entry(adventure, index);
  if (likely) {
    g_autofree char *way = lw_path_relative(adventure->folder, likely);
    LwProblem *problem = lw_problems_add(problems, LW_SEVERITY_ERROR, "missing-level", entry->span,
                                         _("“%s” is missing; it may be “%s” now"), entry->id, way);
    g_autofree char *written = g_strconcat(strspn(way, "; \t") > 0 ? "./" : "", way, NULL);
    if (strchr(entry->id, '\\'))
      g_strdelimit(written, "/", '\\');
    lw_command_relist(lw_problem_offer_fix(problem, _("Use That File")), index, written);
  } else if (entry->error) {
    g_autofree char *cause = lw_error_describe(entry->error, entry->id);
    offer_removal(
        lw_problems_add(problems, LW_SEVERITY_ERROR, "missing-level", entry->span, "%s", cause),
        index);
  }
}

static void check_entry(const LwAdventure *adventure, guint index, GPtrArray *problems) {
  const LwEntry *entry = lw_adventure_entry(adventure, index);
  if (entry->respelled && !entry_silences(entry, "path-case")) {
    LwProblem *problem = lw_problems_add(
        problems, LW_SEVERITY_WARNING, "path-case", entry->span,
        _("“%s” is “%s” on disk, so the game finds it only where letter case does not count"),
        entry->id, entry->respelled);
    lw_command_relist(lw_problem_offer_fix(problem, _("Correct the Case")), index,
                      entry->respelled);
  }

  if (entry->outside && !entry_silences(entry, "path-outside-adventure"))
    lw_problems_add(problems, LW_SEVERITY_WARNING, "path-outside-adventure", entry->span,
                    _("“%s” is not a path inside the adventure’s folder, so it breaks when the "
                      "folder is moved or shared"),
                    entry->id);
  if (entry->repeats >= 0 && !entry_silences(entry, "repeated-level"))
    offer_removal(lw_problems_add(problems, LW_SEVERITY_WARNING, "repeated-level", entry->span,
                                  _("“%s” is already level %d, on line %d"), entry->id,
                                  entry->repeats + 1,
                                  lw_adventure_entry(adventure, entry->repeats)->span.line),
                  index);
}

static void check_lives(const LwAdventure *adventure, GPtrArray *problems) {
  int levels = 0;
  for (guint i = 0; i < adventure->entries->len; i++) {
    if (entry_silences(lw_adventure_entry(adventure, i), "few-extra-lives"))
      return;
    levels += lw_adventure_entry(adventure, i)->source != NULL;
  }

  LwCampaignTotals totals = {.levels = levels};
  totals.points = lw_adventure_count_points(adventure, &totals.extra_lives);
  g_autofree char *shortage = adventure->kind->game->campaign->describe_shortage(totals);
  if (shortage)
    lw_problems_add(problems, LW_SEVERITY_WARNING, "few-extra-lives", adventure->listing->span,
                    "%s", shortage);
}

static int compare_line(const void *line, const void *entry) {
  return *(const int *)line - (*(const LwEntry *const *)entry)->span.line;
}

int lw_adventure_find_problem(const LwAdventure *adventure, const LwProblem *problem) {
  const GPtrArray *entries = adventure->entries;
  if (entries->len == 0 || g_str_equal(problem->rule, "few-extra-lives"))
    return -1;
  gpointer *found =
      bsearch(&problem->line, entries->pdata, entries->len, sizeof(gpointer), compare_line);
  return found ? (int)(found - entries->pdata) : -1;
}

GPtrArray *lw_adventure_check(const LwAdventure *adventure) {
  GPtrArray *problems = lw_problems_new();
  if (adventure->entries->len == 0)
    lw_problems_add(problems, LW_SEVERITY_ERROR, "missing-level", adventure->listing->span,
                    _("The adventure lists no level"));

  g_autoptr(GPtrArray) likely = lw_adventure_find_likely_files(adventure);
  for (guint i = 0; i < adventure->entries->len; i++) {
    check_file(adventure, i, likely->pdata[i], problems);
    check_entry(adventure, i, problems);
  }
  check_lives(adventure, problems);
  lw_problems_drop_silenced(problems, adventure->listing);
  lw_problems_sort(problems);
  return problems;
}
