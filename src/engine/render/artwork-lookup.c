/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-lookup.h"

LwArtwork *lw_artwork_for_level(const LwGame *game, const LwLevel *level, LwLevelHome home) {
  return lw_artwork_new(game->artwork, NULL);
}

GPtrArray *lw_game_check_at_home(const LwGame *game, const LwLevel *level, LwLevelHome home) {
  return lw_game_check(game, level);
}
