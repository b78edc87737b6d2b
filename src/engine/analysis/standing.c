/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/standing.h"

#include <glib/gi18n.h>

#include "engine/analysis/play-time.h"

static gboolean is_help_refuted(const LwAnalysis *analysis) {
  return analysis->with_enemies && analysis->with_enemies->verdict == LW_VERDICT_UNWINNABLE;
}

LwStanding lw_analysis_get_standing(const LwAnalysis *analysis) {
  if (lw_analysis_get_win(analysis))
    return analysis->refuted ? LW_STANDING_NEEDS_ENEMIES : LW_STANDING_WINNABLE;
  if (is_help_refuted(analysis))
    return LW_STANDING_UNWINNABLE;
  if (!analysis->refuted)
    return analysis->solution->has_no_goal ? LW_STANDING_NO_GOAL : LW_STANDING_UNKNOWN;
  return analysis->with_enemies ? LW_STANDING_NO_PLAIN_WIN : LW_STANDING_UNWINNABLE;
}

static char *describe_win(const LwSolution *win) {
  guint turns = win->play_seconds > 0 ? 0 : win->inputs->len;
  if (turns > 0)
    return g_strdup_printf(
        ngettext("Winnable · best run %u turn", "Winnable · best run %u turns", turns), turns);

  g_autofree char *time = lw_format_play_time(win->play_seconds);
  /* Translators: %s is a time such as “0:04”. */
  return g_strdup_printf(_("Winnable · best run %s"), time);
}

char *lw_analysis_describe_standing(const LwAnalysis *analysis) {
  switch (lw_analysis_get_standing(analysis)) {
  case LW_STANDING_WINNABLE:
    return analysis->has_best_run ? describe_win(lw_analysis_get_best(analysis))
                                  : g_strdup(_("Winnable"));
  case LW_STANDING_NEEDS_ENEMIES:
    return g_strdup(_("Needs the enemies"));
  case LW_STANDING_NO_PLAIN_WIN:
    return g_strdup(_("No win without the enemies"));
  case LW_STANDING_UNWINNABLE:
    return g_strdup(_("Unwinnable"));
  case LW_STANDING_NO_GOAL:
    return g_strdup(_("Nothing to win"));
  default:
    return g_strdup(_("Unknown"));
  }
}

const LwSolution *lw_analysis_get_cause(const LwAnalysis *analysis) {
  if (is_help_refuted(analysis))
    return analysis->with_enemies;
  return analysis->refuted ? analysis->refuted : lw_analysis_get_best(analysis);
}
