/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "engine/games/boulderdash/boulderdash.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"

LwDialect lw_cave_dialect(const LwLevel *level) {
  return level->difficulty > 0 ? LW_DIALECT_BDCFF : LW_DIALECT_MAPS;
}

gboolean lw_cave_varies_with_seed(const LwCave *cave) {
  LwTwister unused;
  lw_twister_start(&unused, cave->random.words[0]);
  return memcmp(&unused, &cave->random, sizeof unused) != 0;
}

LwCave *lw_cave_build(const LwLevel *level, guint32 seed, GError **error) {
  return lw_cave_dialect(level) == LW_DIALECT_BDCFF ? lw_bdcff_build(level, seed, error)
                                                    : lw_maps_build(level, seed);
}
