/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/solver/mechanic-list.h"

#include "engine/games/pyrunner/rules/rules.h"

const LwMechanic lw_py_mechanic_list[] = {
    [LW_PY_USES_DIG] = {"dig", N_("Digging"), N_("without digging")},
    [LW_PY_USES_LADDER] = {"ladder", N_("Ladders"), N_("without using a ladder")},
    [LW_PY_USES_BAR] = {"bar", N_("Bars"), N_("without using a bar")},
    [LW_PY_USES_POLE] = {"pole", N_("Poles"), N_("without using a pole")},
    [LW_PY_USES_GATE] = {"gate", N_("Gates"), N_("without passing a gate")},
    [LW_PY_USES_SWITCH] = {"switch", N_("Switches"), N_("without throwing a switch")},
    [LW_PY_USES_WRAP] = {"wrap", N_("Wrapping edges"), N_("without crossing an edge")},
    {NULL},
};

LwMechanicSet lw_py_mechanic_of_tile(int tile) {
  switch (tile) {
  case LW_LEV_LADDER:
    return LW_MECHANIC_BIT(LW_PY_USES_LADDER);
  case LW_LEV_BAR:
    return LW_MECHANIC_BIT(LW_PY_USES_BAR);
  case LW_LEV_POLE:
    return LW_MECHANIC_BIT(LW_PY_USES_POLE);
  case LW_LEV_GATE_LEFT:
  case LW_LEV_GATE_RIGHT:
    return LW_MECHANIC_BIT(LW_PY_USES_GATE);
  case LW_LEV_SWITCH:
    return LW_MECHANIC_BIT(LW_PY_USES_SWITCH);
  default:
    return 0;
  }
}

LwMechanicSet lw_py_mechanics_present(gconstpointer fixed) {
  const LwPyWorld *world = fixed;
  LwMechanicSet present = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = world->things[cell];
    if (thing.variant == LW_LEV_FALSE || lw_lev_appears_after(thing) > world->stages)
      continue;
    present |= lw_py_mechanic_of_tile(thing.kind);
    if (thing.kind == LW_LEV_BRICK && world->dig_limit > 0)
      present |= LW_MECHANIC_BIT(LW_PY_USES_DIG);
  }

  if (world->next[0][LW_PY_LEFT] != LW_PY_OUTSIDE || world->next[0][LW_PY_UP] != LW_PY_OUTSIDE)
    present |= LW_MECHANIC_BIT(LW_PY_USES_WRAP);
  return present;
}

LwMechanicSet lw_py_mechanics_used(const LwTick *tick) {
  const LwPyState *before = tick->before;
  const LwPyState *after = tick->after;
  int distance =
      lw_point_distance(lw_py_point(before->runner.cell), lw_py_point(after->runner.cell));
  if (distance == 0)
    return lw_events_have(&after->events, LW_EVENT_DUG) ? LW_MECHANIC_BIT(LW_PY_USES_DIG) : 0;

  LwMechanicSet used = lw_py_mechanic_of_tile(before->tiles[after->runner.cell]);
  return distance > 1 ? used | LW_MECHANIC_BIT(LW_PY_USES_WRAP) : used;
}
