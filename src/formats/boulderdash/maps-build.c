/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cave that a `maps` level plays as. */
#include "formats/boulderdash/maps-outline.h"

#define ONE_IN(n) (1000000 / (n))

const LwCaveRules lw_maps_rules = {
    .scheduling = LW_SCHEDULING_MS,
    .frame_ms = 150,
    .hatching_ticks = 21,
    .zero_needs_none = TRUE,
    .diamond_points = 10,
    .extra_diamond_points = 15,
    .second_points = 1,
    .push_chance = ONE_IN(4),
    .first_player_is_active = TRUE,
    .short_explosions = TRUE,
    .scans_border = TRUE,
    .magic_wall_time = 20,
    .amoeba_time = 60,
    .amoeba_limit = 200,
    .amoeba_slow_chance = ONE_IN(32),
    .amoeba_fast_chance = ONE_IN(4),
    .amoeba_timer_at_once = TRUE,
    .slime_is_random = TRUE,
    .slime_chance = ONE_IN(8),
};

/* Ice-blue diamonds and sunset butterflies in brown earth. */
const LwCaveLook lw_usual_look = {
    .butterflies = {{0xf38, 0xf47, 0xf56, 0xf75, 0xf94, 0xfb4, 0xfd5, 0xfe8, 0xfd5, 0xfb4, 0xf94,
                     0xf75, 0xf56, 0xf47, 0xe3a, 0xd3c},
                    16,
                    LW_CYCLE_UP},
    .diamonds = {{0x17d, 0x29e, 0x3af, 0x4cf, 0x6df, 0x9ef, 0xcff, 0xfff, 0xcff, 0x9ef, 0x6df,
                  0x4cf, 0x3af, 0x29e, 0x17d, 0x16c},
                 16,
                 LW_CYCLE_UP},
    .dirt = 0x853,
};

LwCaveLook lw_maps_look(const LwLevel *level) {
  return lw_maps_outline(level)->look;
}

LwCave *lw_maps_build(const LwLevel *level, guint32 seed) {
  LwCave *cave = lw_cave_new(level->width, level->height, seed);
  cave->rules = lw_maps_rules;
  cave->rules.time = (int)lw_value_get(level->properties, "time")->number;
  cave->rules.diamonds_required = (int)lw_value_get(level->properties, "require")->number;
  cave->look = lw_maps_look(level);
  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      int element = lw_element_for_symbol(LW_DIALECT_MAPS, lw_grid_get(&level->grids[0], x, y));
      cave->cells[y * level->width + x] = element < 0 ? LW_BD_EMPTY : element;
    }
  }
  return cave;
}
