/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/help/help.h"

#include <glib/gi18n.h>

#include "engine/games/pyrunner/help/explore.h"
#include "engine/games/pyrunner/help/joint-reach.h"
#include "engine/games/pyrunner/solver/verdicts.h"

static void refute(const LwLevel *level, gconstpointer world, const LwSolution *plain,
                   LwSolution *solution) {
  g_autofree LwPyJointReach *reach = lw_py_joint_reach_new(world);
  LwPyRefutation refutation = lw_py_joint_reach_refute(reach);

  if (refutation.kind) {
    g_autofree char *cause = lw_py_refutation_describe(&refutation, level);
    /* The checks count the cells without the enemies, so another number needs explaining. */
    gboolean is_other = lw_py_cells_count(&refutation.cells) != (int)plain->cells->len;
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, lw_py_refutation_name(&refutation),
                         is_other ? _("%s, even with the enemies’ help") : "%s", cause);
    LW_PY_FOR_CELLS(cell, &refutation.cells) {
      LwPoint place = lw_py_point(cell);
      g_array_append_val(solution->cells, place);
    }
  } else if (plain->verdict == LW_VERDICT_UNWINNABLE && !reach->enemies_matter) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, plain->refutation, "%s", plain->reason);
    g_array_append_vals(solution->cells, plain->cells->data, plain->cells->len);
  }
}

const LwHelpSolver lw_py_help_solver = {
    .refute = refute,
    .search = lw_py_explore,
    .plain_rules = (const char *const[]){"unreachable-gold", "unreachable-exit", NULL},
};
