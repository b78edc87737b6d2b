/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave as somebody plays it: the automaton, with what is needed to show it and to tell of it.
 * These are the functions of the game table. @fixed is an LwCaveWorld. */
#pragma once

#include "engine/games/boulderdash/automaton.h"

gpointer lw_cave_play_new(const LwLevel *level, const LwSetup *setup, GError **error);
gsize lw_cave_play_size(gconstpointer fixed);
void lw_cave_play_start(gconstpointer fixed, gpointer play, gconstpointer before);
void lw_cave_play_step(gconstpointer fixed, gpointer play, LwInput input);
void lw_cave_play_status(gconstpointer fixed, gconstpointer play, LwStatus *status);
void lw_cave_play_draw(gconstpointer fixed, gconstpointer play, double blend, LwPainter *painter);
