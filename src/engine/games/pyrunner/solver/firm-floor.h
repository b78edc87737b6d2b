/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Floor that the flood fill of runner-reach.h would dig, but that no real game can. */
#pragma once

#include "engine/games/pyrunner/solver/runner-reach.h"

/* Takes such floor out of each terrain's bricks, and narrows @reach to match. */
void lw_py_find_firm_floor(LwPyReach *reach);
