/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/boulderdash/recipe.h"

/* This is what the `cells`, `spare` and `marks` of an LwBdcffGrid take. */
#define WORK_BYTES_A_CELL (sizeof(LwBdcffElement) + sizeof(uint32_t) + sizeof(uint8_t))

size_t lw_cave_recipe_size(uint32_t n_shapes, size_t n_cells) {
  return sizeof(LwCaveRecipe) + n_shapes * sizeof(LwBdcffShape) +
         n_cells * (sizeof(LwBdcffElement) + WORK_BYTES_A_CELL);
}

bool lw_cave_recipe_follow(LwCaveRecipe *recipe, LwCave *cave) {
  size_t n_cells = (size_t)cave->width * cave->height;
  LwBdcffElement *first = lw_cave_recipe_first_grid(recipe);
  /* The steps that shapes take do not depend on the seed, and were counted when they were read. */
  LwBdcffGrid grid = {.width = cave->width,
                      .height = cave->height,
                      .writes_wrap = recipe->writes_wrap,
                      .line_shift = cave->rules.line_shift,
                      .cells = first + n_cells,
                      .spare = first + 2 * n_cells,
                      .marks = (uint8_t *)(first + 3 * n_cells),
                      .steps_left = INT64_MAX};
  __builtin_memcpy(grid.cells, first, n_cells * sizeof *first);

  cave->slime_random = lw_c64_random_start(recipe->first_slime_seed);
  for (uint32_t i = 0; i < recipe->n_shapes; i++)
    lw_bdcff_draw_shape(&grid, &recipe->shapes[i], cave);
  if (recipe->last_slime_seed != -1)
    cave->slime_random = lw_c64_random_start(recipe->last_slime_seed);

  bool is_sound = true;
  for (size_t i = 0; i < n_cells; i++) {
    bool is_allowed = grid.cells[i] < LW_BDCFF_NONE && !(recipe->forbidden >> grid.cells[i] & 1);
    cave->cells[i] = is_allowed ? (uint8_t)grid.cells[i] : LW_BD_EMPTY;
    is_sound &= is_allowed;
  }

  __builtin_memset(grid.cells, 0, n_cells * WORK_BYTES_A_CELL);
  return is_sound;
}
