/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guesses at which positions are unwise though the bounds cannot call them lost. They decide only
 * the order in which the best-first search tries things. */
#pragma once

#include "engine/games/pyrunner/solver/search.h"

/* The finishers from which the way on needs no clever digging, and has not failed before. */
LwPyFinishers lw_py_safe_finishers(const LwPySearch *search);

/* In ticks worth spending to avoid it: gold, or the exit, is out of easy reach. */
guint lw_py_risk(const LwPySearch *search, const LwPyFinishers *safe, const LwPyPosition *position);
/* The same for being where an earlier attempt was stuck, with gold that it could not get. */
guint lw_py_risk_of_repeating(const LwPySearch *search, const LwPyPosition *position);
