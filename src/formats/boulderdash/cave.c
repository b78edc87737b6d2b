/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/boulderdash/cave.h"

#include <string.h>

/* In the order of LwElement. A `_` stands where a dialect has no letter. */
static const char *const dialects[] = {
    [LW_DIALECT_MAPS] = " .wWmg__s___-/r_d_i_t_oOqQbBcCa_X_P",
    [LW_DIALECT_BDCFF] = " .wWMxvesF_G__rRdD____oOqQbBcCaHX_P",
};

int lw_element_for_symbol(LwDialect dialect, LwSymbol symbol) {
  const char *found =
      symbol > 0 && symbol < 128 && symbol != '_' ? strchr(dialects[dialect], symbol) : NULL;
  return found ? (int)(found - dialects[dialect]) : -1;
}

char lw_element_symbol(LwDialect dialect, LwElement element) {
  if (element > LW_BD_START || dialects[dialect][element] == '_')
    return '\0';
  return dialects[dialect][element];
}

LwCave *lw_cave_new(int width, int height, guint32 seed) {
  LwCave *cave = g_malloc0(sizeof *cave + (gsize)width * height);
  cave->width = width;
  cave->height = height;
  lw_twister_start(&cave->random, seed);
  return cave;
}

int lw_cave_count(const LwCave *cave, LwElement first, LwElement last) {
  int count = 0;
  for (int i = 0; i < cave->width * cave->height; i++)
    count += cave->cells[i] >= first && cave->cells[i] <= last;
  return count;
}

void lw_cave_append_rows(GString *text, const LwCave *cave, LwDialect dialect) {
  for (int y = 0; y < cave->height; y++) {
    for (int x = 0; x < cave->width; x++)
      g_string_append_c(text, lw_element_symbol(dialect, cave->cells[y * cave->width + x]));
    g_string_append_c(text, '\n');
  }
}
