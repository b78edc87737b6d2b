/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/boulderdash/boulderdash.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"

LwDialect lw_cave_dialect(const LwLevel *level) {
  return level->difficulty > 0 ? LW_DIALECT_BDCFF : LW_DIALECT_MAPS;
}

LwCave *lw_cave_build(const LwLevel *level, guint32 seed, GError **error) {
  return lw_cave_dialect(level) == LW_DIALECT_BDCFF ? lw_bdcff_build(level, seed, error)
                                                    : lw_maps_build(level, seed);
}
