/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How unwise a position looks to the best-first search. A risk is counted in the ticks that it
 * would be worth spending to avoid it. */
#pragma once

#include "engine/games/pyrunner/solver/search.h"

/* The finishers from which the way on needs no clever digging, and has not failed before. */
LwPyFinishers lw_py_safe_finishers(const LwPySearch *search);

/* Returns the risk that comes of gold, or the exit, being out of easy reach. */
guint lw_py_risk(const LwPySearch *search, const LwPyFinishers *safe, const LwPyPosition *position);
/* Returns the risk of being where an earlier attempt was stuck, with gold that it could not get. */
guint lw_py_risk_of_repeating(const LwPySearch *search, const LwPyPosition *position);
