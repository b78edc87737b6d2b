/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small caves, drawn in a test: rows that each end in "\n", in the letters of
 * lw_test_element_letter() but with `_` for an empty cell. They get a steel border, which positions
 * count. */
#pragma once

#include "engine/games/boulderdash/world.h"
#include "support/run.h"

/* A letter for every element: BDCFF's, with others for what only play or a `maps` file has. */
char lw_test_element_letter(LwElement element);
/* With the rules of a `maps` file, for the test to change. */
LwCave *lw_test_cave(const char *drawing);
/* A `maps` file of one level, with the lines of @commands. */
LwSource *lw_test_maps(const char *commands, const char *drawing);
/* The letters of all cells, row after row, as BDCFF has them. */
char *lw_test_cave_letters(const LwCaveWorld *world, const LwCaveState *state);
