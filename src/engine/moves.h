/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inputs as text: tokens separated by spaces, each with an optional count, as in `r12 z . l3`. */
#pragma once

#include "engine/game.h"

#define LW_MAX_MOVES 1000000

/* An array of LwInput. */
GByteArray *lw_moves_parse(const LwGame *game, const char *text, GError **error);
char *lw_moves_to_text(const LwGame *game, const LwInput *inputs, guint count);
