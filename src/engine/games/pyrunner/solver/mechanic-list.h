/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mechanics and things that a win in PyRunner may be asked to do without. */
#pragma once

#include "engine/games/pyrunner/rules/rules.h"
#include "engine/search/solver.h"

enum {
  LW_PY_USES_DIG,
  LW_PY_USES_LADDER,
  LW_PY_USES_BAR,
  LW_PY_USES_POLE,
  LW_PY_USES_GATE,
  LW_PY_USES_SWITCH,
  LW_PY_USES_WRAP,
};

extern const LwMechanic lw_py_mechanic_list[];

LwMechanicSet lw_py_mechanics_present(gconstpointer fixed);
LwMechanicSet lw_py_mechanics_used(const LwTick *tick);
LwMechanicSet lw_py_mechanics_of_last_tick(const LwPyState *state);
LwThingPart lw_py_thing_part(gconstpointer fixed, LwPoint place);
