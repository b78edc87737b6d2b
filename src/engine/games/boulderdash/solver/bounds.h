/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Refutations that need no search, for a win that has to keep to restrictions. */
#pragma once

#include "engine/search/restrictions.h"
#include "engine/search/solution.h"
#include "formats/boulderdash/built-cave.h"

/* Whether @cave plainly cannot be won within @restrictions; if so, it concludes @solution. */
gboolean lw_cave_refute_restricted(const LwCave *cave, const LwRestrictions *restrictions,
                                   LwSolution *solution);
