/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/solver/bounds.h"

#include <glib/gi18n.h>

#include "engine/games/boulderdash/solver/cave-reach.h"

static void mark_exits(const LwCave *cave, LwSolution *solution) {
  for (int cell = 0; cell < cave->width * cave->height; cell++)
    if (cave->cells[cell] == LW_BD_EXIT || cave->cells[cell] == LW_BD_HIDDEN_EXIT) {
      LwPoint point = {cell % cave->width, cell / cave->width};
      g_array_append_val(solution->cells, point);
    }
}

gboolean lw_cave_refute_restricted(const LwCave *cave, const LwRestrictions *restrictions,
                                   LwSolution *solution) {
  /* Where there are several players, only one is held to the restrictions. */
  if (!lw_restrictions_any(restrictions) || lw_cave_count(cave, LW_BD_START, LW_BD_START) != 1)
    return FALSE;

  g_autoptr(LwCaveReach) reach = lw_cave_reach_new_restricted(cave, restrictions);
  if (reach->steps_to_exit == LW_CAVE_UNREACHED) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "unreachable-exit",
                         _("Only what was ruled out could open a way to the exit"));
    mark_exits(cave, solution);
    return TRUE;
  }

  int required = cave->rules.diamonds_required;
  int most = lw_cave_reach_diamonds(reach);
  if (required <= most)
    return FALSE;
  lw_solution_conclude(
      solution, LW_VERDICT_UNWINNABLE, "too-few-diamonds",
      ngettext("The exit needs %d diamond, but without what was ruled out there are at most %d",
               "The exit needs %d diamonds, but without what was ruled out there are at most %d",
               required),
      required, most);
  return TRUE;
}
