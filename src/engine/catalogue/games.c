/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes games.inc into an array. It holds nothing else, so that a test can link a longer list. */
#include "engine/catalogue/catalogue.h"

#define LW_GAME(game) extern const LwGame game;
#include "games.inc"
#undef LW_GAME

const LwGame *const *lw_games(void) {
  static const LwGame *const games[] = {
#define LW_GAME(game) &(game),
#include "games.inc"
#undef LW_GAME
      NULL,
  };
  return games;
}
