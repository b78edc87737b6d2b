/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The walk through a world, as the hooks of an LwRules table. The table needs LW_HW_PLAY_HOOKS,
 * and a `world_new` that ends in lw_hw_play_new(). */
#pragma once

#include <glib/gi18n.h>

#include "engine/games/hworld/hworld.h"
#include "engine/play/rules.h"

/* Play starts on @first, the map of @level, which is linked or not. If its world has no nodes, as a
 * layout's has not, the drawing functions get a NULL node and any exit wins. */
gpointer lw_hw_play_new(const LwLevel *level, const LwMap *first, const LwSetup *setup);
void lw_hw_play_free(gpointer any_play);
gsize lw_hw_state_size(gconstpointer any_play);
char *lw_hw_read_log(gconstpointer any_play, gconstpointer any_state);
void lw_hw_draw_play(gconstpointer any_play, gconstpointer any_state, double blend,
                     LwDrawing *drawing);
void lw_hw_draw_health(gconstpointer any_play, gconstpointer any_state, LwDrawing *drawing);

extern const LwMechanics lw_hw_mechanics;

#define LW_HW_PLAY_HOOKS                                                                         \
  .moves = lw_walking_moves,                                                                     \
  .keys_help = N_("{move} move, attack and take exits · {button} waits"), .least_play_tile = 32, \
  .cell_centre = 0.5, .world_free = lw_hw_play_free, .mechanics = &lw_hw_mechanics,              \
  .turns = &(const LwTurns) {                                                                    \
    .read_log = lw_hw_read_log                                                                   \
  }
