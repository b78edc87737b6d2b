/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How to draw a BDCFF cave with any seed. A recipe is one block without pointers, laid out alike on
 * every platform, so that it can be part of a world. Following one needs no library. */
#pragma once

#include <stddef.h>

#include "formats/boulderdash/shapes.h"

/* Its shapes are followed by the grid that they are drawn over, and then by room to work in. */
typedef struct {
  uint64_t forbidden; /* a bit for each LwElement that the cave's settings rule out */
  int32_t writes_wrap;
  int32_t first_slime_seed; /* before the shapes are drawn */
  int32_t last_slime_seed;  /* after them, or -1 */
  uint32_t n_shapes;
  LwBdcffShape shapes[];
} LwCaveRecipe;

size_t lw_cave_recipe_size(uint32_t n_shapes, size_t n_cells);

static inline LwBdcffElement *lw_cave_recipe_first_grid(LwCaveRecipe *recipe) {
  return (LwBdcffElement *)(recipe->shapes + recipe->n_shapes);
}

/* Gives @cave, whose main generator has just been started, the cells and the generators that
 * building it with that seed would. It returns false if building would fail. */
bool lw_cave_recipe_follow(LwCaveRecipe *recipe, LwCave *cave);
