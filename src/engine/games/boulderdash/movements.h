/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inputs as BDCFF writes them, and the games that a BDCFF cave has recorded. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/rules.h"

extern const LwMove lw_cave_moves[];

gboolean lw_cave_read_move(const char *word, GByteArray *inputs, GError **error);
/* The inputs of a replay, with the wait that GDash allows after them. */
GByteArray *lw_cave_read_movements(const char *movements);
GArray *lw_cave_recordings(const LwLevel *level);
