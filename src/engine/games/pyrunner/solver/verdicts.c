/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts a refutation into a designer's words. */
#include "engine/games/pyrunner/solver/verdicts.h"

#include <glib/gi18n.h>

const char *lw_py_refutation_name(const LwPyRefutation *refutation) {
  static const char *const names[] = {
      [LW_PY_NO_EXIT] = "no-exit",
      [LW_PY_UNREACHABLE_GOLD] = "unreachable-gold",
      [LW_PY_UNREACHABLE_EXIT] = "unreachable-exit",
      [LW_PY_EXCLUSIVE_GOLD] = "exclusive-gold",
      [LW_PY_DEAD_END_GOLD] = "dead-end-gold",
      [LW_PY_EXHAUSTED_SEARCH] = "exhausted-search",
  };
  return names[refutation->kind];
}

static char *describe_gold(const LwPyRefutation *refutation, int count) {
  if (count == 1)
    return g_strdup(refutation->behind_gate ? _("This gold is behind a gate that no switch turns")
                                            : _("This gold is out of reach"));
  return g_strdup_printf(refutation->behind_gate
                             ? ngettext("%d piece of gold is behind gates that no switch turns",
                                        "%d pieces of gold are behind gates that no switch turns",
                                        count)
                             : ngettext("%d piece of gold is out of reach",
                                        "%d pieces of gold are out of reach", count),
                         count);
}

char *lw_py_refutation_describe(const LwPyRefutation *refutation, const LwLevel *level) {
  int count = lw_py_cells_count(&refutation->cells);
  int stages = lw_py_option(level, "numstages");

  switch (refutation->kind) {
  case LW_PY_NO_EXIT:
    return g_strdup(_("There is no way out: no exit ever appears, and the top row is not one"));
  case LW_PY_UNREACHABLE_GOLD:
    return describe_gold(refutation, count);
  case LW_PY_UNREACHABLE_EXIT:
    if (refutation->behind_gate)
      return g_strdup(_("The exit is behind a gate that no switch turns"));
    return g_strdup(stages > 0 ? _("No exit can be reached once the gold is taken")
                               : _("No exit can be reached"));
  case LW_PY_EXCLUSIVE_GOLD:
    if (count == 2)
      return g_strdup(
          _("After taking one of these two pieces of gold, the runner cannot get to the other"));
    return g_strdup(
        _("There is no order in which the runner can take all of this gold and finish"));
  case LW_PY_DEAD_END_GOLD:
    return g_strdup(_("After taking this gold, the runner is trapped"));
  default:
    return g_strdup(refutation->stage < stages
                        ? _("Every way to play was tried, and none wins: the best leaves this gold")
                        : _("Every way to play was tried, and none gets out with all the gold"));
  }
}
