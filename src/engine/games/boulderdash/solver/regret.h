/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a failed attempt teaches. The diamonds that it left may have been lost by being put off, so
 * later attempts set more store by them, and fetch them sooner. */
#pragma once

#include "engine/games/boulderdash/solver/search.h"

/* Raises the search's `regrets` in each cell that has held a diamond which @attempt leaves behind,
 * and lets the others fade. */
void lw_cave_learn_regrets(LwCaveSearch *search, const GByteArray *attempt);
