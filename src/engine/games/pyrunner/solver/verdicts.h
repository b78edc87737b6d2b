/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A refutation in a designer's words, for the solver and the checks alike. */
#pragma once

#include "engine/games/pyrunner/solver/bounds.h"

/* Returns the name of the kind of refutation, which is also that of the check's rule if it has
 * one. */
const char *lw_py_refutation_name(const LwPyRefutation *refutation);
char *lw_py_refutation_describe(const LwPyRefutation *refutation, const LwLevel *level);
