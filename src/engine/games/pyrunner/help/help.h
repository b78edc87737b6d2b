/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether the enemies make a level winnable that is not so without them. */
#pragma once

#include "engine/search/help-solver.h"

extern const LwHelpSolver lw_py_help_solver;
