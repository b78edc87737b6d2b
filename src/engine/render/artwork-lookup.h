/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which set of bitmaps a level is drawn with. */
#pragma once

#include "engine/game.h"

/* Where a level is kept. Either may be NULL. */
typedef struct {
  const char *level_path;
  const char *adventure_path;
} LwLevelHome;

LwArtwork *lw_artwork_for_level(const LwGame *game, const LwLevel *level, LwLevelHome home);

/* lw_game_check(), with the problems that depend on the files around the level. */
GPtrArray *lw_game_check_at_home(const LwGame *game, const LwLevel *level, LwLevelHome home);
