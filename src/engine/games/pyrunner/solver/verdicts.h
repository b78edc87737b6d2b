/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An obstacle in a designer's words, for the solver and the checks alike. */
#pragma once

#include "engine/games/pyrunner/solver/bounds.h"

/* The name of the kind of proof, which is also that of the check's rule if it has one. */
const char *lw_py_obstacle_name(const LwPyObstacle *obstacle);
/* @level tells whether there are enemies, which the proof has left out. */
char *lw_py_obstacle_describe(const LwPyObstacle *obstacle, const LwLevel *level);
