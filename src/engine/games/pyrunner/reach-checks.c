/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two refutations that are quick enough for `check`: gold that is out of reach, and an exit
 * that is. Both come from bounds.h and need no search, so an error from here is certain for the
 * level without its enemies, while a level that passes may still be unwinnable. */
#include <glib/gi18n.h>

#include "engine/games/pyrunner/help/joint-reach.h"
#include "engine/games/pyrunner/solver/solve.h"
#include "engine/games/pyrunner/solver/verdicts.h"

/* Whether the enemies, at their most helpful, might mend what @refutation is about. */
static gboolean enemies_might_help(const LwLevel *level, const LwPyRefutation *refutation) {
  if (!lw_py_has_enemies_after(level, refutation->stage))
    return FALSE;
  g_autoptr(LwPyWorld) world = lw_py_world_new(level, &(LwSetup){0}, NULL);
  g_autofree LwPyJointReach *reach = lw_py_joint_reach_new(world);
  return !lw_py_joint_reach_find_unreachable(reach).kind;
}

static void report(const LwLevel *level, LwPyRefutation refutation, GPtrArray *problems) {
  if (refutation.kind == LW_PY_NOT_REFUTED || refutation.kind == LW_PY_NO_EXIT)
    return;

  g_autofree char *cause = lw_py_refutation_describe(&refutation, level);
  g_autofree char *message =
      enemies_might_help(level, &refutation)
          /* Translators: %s is a cause such as “This gold is out of reach”. */
          ? g_strdup_printf(_("%s. If the enemies can help, win a playtest to show it"), cause)
          : g_strdup(cause);
  LwProblem *problem = lw_problems_add(
      problems, LW_SEVERITY_ERROR, lw_py_refutation_name(&refutation), level->span, "%s", message);
  LW_PY_FOR_CELLS(cell, &refutation.cells) {
    lw_problem_add_cell(problem, level, 0, lw_py_point(cell));
  }
}

void lw_py_check_reach(const LwLevel *level, GPtrArray *problems) {
  g_autoptr(LwPyWorld) world = lw_py_world_new(level, &(LwSetup){0}, NULL);
  if (!world)
    return;

  g_autofree LwPyReach *reach = lw_py_reach_new(world);
  for (int stage = 0; stage < world->stages; stage++)
    report(level, lw_py_find_unreachable_gold(reach, stage), problems);
  report(level, lw_py_find_unreachable_exit(reach), problems);
}
